// What there is to draw of a toy and a board. The engine says what may be done with them.

import { range, sure } from "../base/lists.js";
import { ask } from "../engine/ask.js";

/** @import { Board, Description, Scene, Toy, Verdict } from "../engine/questions.js" */
/** @typedef {ReturnType<typeof leftBy>} Left */

/** @type {WeakMap<Toy, Description>} */
const descriptions = new WeakMap();

/** @param {Toy} toy */
export function described(toy) {
  if (!descriptions.has(toy)) descriptions.set(toy, ask("toy", toy));
  return sure(descriptions.get(toy));
}

/** The numbers of the pegs, which are also those of the colours.
 * @param {Toy} toy */
export const numbersOf = (toy) => range(1, toy.order.length);

/** @param {Toy} toy
 * @param {number} colour */
export const swatchOf = (toy, colour) => sure(described(toy).colours[colour - 1]);

/** @param {Toy} toy
 * @param {number} colour */
export const colourName = (toy, colour) => sure(toy.colours[colour - 1]);

/** @param {Toy} toy
 * @param {number} colour */
export const ballsOwned = (toy, colour) => colour - sure(toy.lost[colour - 1]);

/** What a board and its hand leave: the balls of a colour, and the free spaces on a peg.
 * @param {Scene} scene */
export function leftBy(scene) {
  const { stock, room } = ask("scene", scene);
  return {
    stockOf: (/** @type {number} */ colour) => sure(stock[colour - 1]),
    roomOn: (/** @type {number} */ peg) => sure(room[peg - 1]),
  };
}

/** The balls on a peg, from the bottom up.
 * @param {Board} board
 * @param {number} peg */
export const stackOn = (board, peg) => board.filter((ball) => ball.peg === peg);

/** @param {Verdict} verdict */
export const verdictText = ({ outcome, plies }) => (plies ? `${outcome} in ${plies}` : outcome);
