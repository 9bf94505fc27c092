// The toy, and which balls may go where. Colours and pegs are numbered by the balls they hold.

import { DATA } from "../base/data.js";
import { counted, range, sure } from "../base/lists.js";

/** @typedef {{colour: number, peg: number}} Ball A ball on a peg. */
/** @typedef {Ball[]} Board The balls on the frame, in the order they landed. */
/** @typedef {Ball[]} Move */
/** @typedef {number[]} Shape Counts, largest first, none of them zero. */
/** @typedef {{balls: Shape, frame: Shape}} Position */
/** @typedef {object} Toy
 * @property {string[]} colours Each colour's name, from the one with 1 ball up.
 * @property {number[]} order The pegs from left to right.
 * @property {number[]} lost The balls lost of each colour.
 * @property {boolean} normal Whether the last to move wins. */

/** The numbers of the pegs, which are also those of the colours. */
export const NUMBERS = range(1, DATA.pegs);

/** @param {Toy} toy
 * @param {number} colour */
export const colourName = (toy, colour) => sure(toy.colours[colour - 1]);

/** @param {Toy} toy
 * @param {number} colour */
export const ballsOwned = (toy, colour) => colour - sure(toy.lost[colour - 1]);

/** @param {Toy} toy
 * @param {Board} board
 * @param {number} colour */
export const ballsLeft = (toy, board, colour) =>
  ballsOwned(toy, colour) - board.filter((ball) => ball.colour === colour).length;

/** The balls on a peg, from the bottom up.
 * @param {Board} board
 * @param {number} peg */
export const stackOn = (board, peg) => board.filter((ball) => ball.peg === peg);

/** @param {Board} board
 * @param {number} peg */
export const roomOn = (board, peg) => peg - stackOn(board, peg).length;

/** @param {number[]} counts
 * @returns {Shape} */
const shapeOf = (counts) => counts.filter((count) => count > 0).sort((a, b) => b - a);

/** @param {Toy} toy
 * @param {Board} board
 * @returns {Position} */
export const positionOf = (toy, board) => ({
  balls: shapeOf(NUMBERS.map((colour) => ballsLeft(toy, board, colour))),
  frame: shapeOf(NUMBERS.map((peg) => roomOn(board, peg))),
});

/** A toy never has more balls than spaces, so a ball that is left can be played.
 * @param {Toy} toy
 * @param {Board} board */
export const isOver = (toy, board) => positionOf(toy, board).balls.length === 0;

/** Every legal move, in the order that the libraries list them.
 * @param {Toy} toy
 * @param {Board} board
 * @returns {Move[]} */
export function legalMoves(toy, board) {
  const room = (/** @type {Ball} */ { colour, peg }) =>
    Math.min(ballsLeft(toy, board, colour), roomOn(board, peg));
  const spots = NUMBERS.flatMap((colour) => NUMBERS.map((peg) => ({ colour, peg })));
  const open = spots.filter((spot) => room(spot) > 0);
  const stacks = NUMBERS.flatMap((count) =>
    open.filter((spot) => room(spot) >= count).map((spot) => range(1, count).map(() => spot)),
  );
  const pairs = open.flatMap((one) =>
    open.filter((two) => two.colour > one.colour && two.peg !== one.peg).map((two) => [one, two]),
  );
  return [...stacks, ...pairs];
}

/** Why a ball cannot join the move that is being made, or nothing if it can.
 * @param {Toy} toy
 * @param {Board} board
 * @param {Move} move
 * @param {Ball} ball */
export function refusal(toy, board, move, { colour, peg }) {
  const now = [...board, ...move];
  if (ballsLeft(toy, now, colour) < 1) return `No ${colourName(toy, colour)} ball is left.`;
  if (roomOn(now, peg) < 1) return `Peg ${peg} is full.`;
  const [first, second] = move;
  if (!first) return undefined;
  if (second && second.peg !== first.peg) return "With two colours, a move is just two balls.";
  if (colour === first.colour) {
    return peg === first.peg ? undefined : "Balls of one colour must all go on the same peg.";
  }
  if (second) return `After ${counted(move.length, "ball")} of one colour, no other may follow.`;
  return peg === first.peg ? "Two colours must go on two different pegs." : undefined;
}

/** @param {Toy} toy
 * @param {Board} board
 * @param {Move} move */
export const isLegal = (toy, board, move) =>
  move.length > 0 && move.every((ball, index) => !refusal(toy, board, move.slice(0, index), ball));

/** Whether the toy has these balls, and room for them.
 * @param {Toy} toy
 * @param {Board} board */
export const fitsToy = (toy, board) =>
  NUMBERS.every((each) => ballsLeft(toy, board, each) >= 0 && roomOn(board, each) >= 0);

/** A move as `pegnim` writes it: `3 green on 4`, or `red on 1, blue on 5`.
 * @param {Toy} toy
 * @param {Move} move */
export function moveText(toy, move) {
  const spot = (/** @type {Ball} */ ball) => `${colourName(toy, ball.colour)} on ${ball.peg}`;
  const spots = [...new Set([...move].sort((a, b) => a.colour - b.colour).map(spot))];
  return spots.length === 1 ? `${move.length} ${spots[0]}` : spots.join(", ");
}
