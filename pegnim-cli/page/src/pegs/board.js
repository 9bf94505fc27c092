// What there is to draw of a toy and a board. The engine says what may be done with them.

import { range, sure } from "../base/lists.js";
import { ask } from "../engine/ask.js";

/** @import { Board, Scene, Toy, Verdict } from "../engine/questions.js" */

/** @param {Toy} toy */
export const described = (toy) => ask("toy", toy);

/** The toy with these balls in each colour and pegs of these heights, and nothing else of its own.
 * @param {number[]} counts */
export const plainToy = (counts, heights = counts) =>
  described({ counts, heights, colours: [], order: [], lost: [], normal: false, rules: [] }).toy;

/** @param {Toy} toy */
export const coloursOf = (toy) => range(1, toy.counts.length);

/** By number. The toy's `order` has them as they stand.
 * @param {Toy} toy */
export const pegsOf = (toy) => range(1, toy.heights.length);

/** @param {Toy} toy
 * @param {number} colour */
export const swatchOf = (toy, colour) => sure(described(toy).colours[colour - 1]);

/** @param {Toy} toy
 * @param {number} colour */
export const colourName = (toy, colour) => sure(toy.colours[colour - 1]);

/** A colour's balls, the lost ones too.
 * @param {Toy} toy
 * @param {number} colour */
export const countOf = (toy, colour) => sure(toy.counts[colour - 1]);

/** @param {Toy} toy
 * @param {number} colour */
export const ballsOwned = (toy, colour) => countOf(toy, colour) - sure(toy.lost[colour - 1]);

/** @param {Toy} toy
 * @param {number} peg */
export const heightOf = (toy, peg) => sure(toy.heights[peg - 1]);

/** The balls on the frame, with the hand last.
 * @param {Scene} scene */
export const ballsShown = ({ board, moves = [], hand = [] }) => [
  ...board,
  ...moves.flat(),
  ...hand,
];

/** What a scene allows, and what it leaves: the balls of a colour, and the free spaces on a peg.
 * @param {Scene} scene */
export function optionsOf({ toy, board, moves, hand, isFree }) {
  const options = ask("scene", { toy, board, moves, hand, isFree });
  return {
    ...options,
    stockOf: (/** @type {number} */ colour) => sure(options.stock[colour - 1]),
    roomOn: (/** @type {number} */ peg) => sure(options.room[peg - 1]),
  };
}

/** The balls on a peg, from the bottom up.
 * @param {Board} board
 * @param {number} peg */
export const stackOn = (board, peg) => board.filter((ball) => ball.peg === peg);

/** @param {Verdict} verdict */
export const verdictText = ({ outcome, plies }) => (plies ? `${outcome} in ${plies}` : outcome);
