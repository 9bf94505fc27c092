// The values of positions and moves, looked up in the solver's tables.

import { DATA } from "../base/data.js";
import { sure } from "../base/lists.js";
import { legalMoves, positionOf } from "./board.js";

/** @import { Board, Move, Position, Toy } from "./board.js" */
/** @typedef {{wins: boolean, plies: number}} Verdict For the player to move, or who moves. */
/** @typedef {{move: Move, leaves: Position, verdict: Verdict}} Choice */

const SHAPE_INDEX = new Map(DATA.shapes.map((shape, index) => [shape.join(), index]));

/** A position's place in the tables.
 * @param {Position} position */
export const placeOf = ({ balls, frame }) =>
  sure(SHAPE_INDEX.get(balls.join())) * DATA.shapes.length + sure(SHAPE_INDEX.get(frame.join()));

/** @param {number} place
 * @returns {Position} */
export const positionAt = (place) => ({
  balls: sure(DATA.shapes[Math.floor(place / DATA.shapes.length)]),
  frame: sure(DATA.shapes[place % DATA.shapes.length]),
});

/** @param {Toy} toy
 * @param {Position} position
 * @returns {Verdict} */
export function verdictOf(toy, position) {
  const letter = DATA.values[toy.normal ? "normal" : "misere"].charAt(placeOf(position));
  return { wins: letter >= "a", plies: letter.toLowerCase().charCodeAt(0) - "a".charCodeAt(0) };
}

/** @param {Toy} toy
 * @param {Board} board
 * @param {Move} move
 * @returns {Choice} */
export function choiceOf(toy, board, move) {
  const leaves = positionOf(toy, [...board, ...move]);
  const { wins, plies } = verdictOf(toy, leaves);
  return { move, leaves, verdict: { wins: !wins, plies: plies + 1 } };
}

/** Least for the quickest win, or else for the longest defence.
 * @param {Choice} choice */
export const preference = ({ verdict }) => (verdict.wins ? verdict.plies : 1000 - verdict.plies);

/** Every legal move, the best first.
 * @param {Toy} toy
 * @param {Board} board */
export const choicesOn = (toy, board) =>
  legalMoves(toy, board)
    .map((move) => choiceOf(toy, board, move))
    .sort((a, b) => preference(a) - preference(b));

/** @param {Toy} toy
 * @param {Board} board */
export const winningChoices = (toy, board) =>
  choicesOn(toy, board).filter(({ verdict }) => verdict.wins);

/** @param {Verdict} verdict */
export const verdictText = ({ wins, plies }) => `${wins ? "win" : "loss"} in ${plies}`;
