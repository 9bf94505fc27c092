// The computer's choice among the looked-up values, level by level as in `pegnim play`.

import { seesThrough } from "../base/levels.js";
import { grouped, least, sum, sure } from "../base/lists.js";
import { NUMBERS, positionOf } from "./board.js";
import { choicesOn, placeOf, preference } from "./values.js";

/** @import { Board, Toy } from "./board.js" */
/** @import { Choice } from "./values.js" */

/** The choices whose replies score least. Moves that leave one position are scored once.
 * @param {Toy} toy
 * @param {Board} board
 * @param {Choice[]} choices
 * @param {(winning: number, all: number) => number} score */
function byReplies(toy, board, choices, score) {
  const alike = grouped(choices, ({ leaves }) => placeOf(leaves));
  return least(alike, ([, [choice]]) => {
    const replies = choicesOn(toy, [...board, ...sure(choice).move]);
    return score(replies.filter(({ verdict }) => verdict.wins).length, replies.length);
  }).flatMap(([, equals]) => equals);
}

/** The quickest wins; or else, of the longest defences, those with the fewest winning replies.
 * @param {Toy} toy
 * @param {Board} board */
export function perfectChoices(toy, board) {
  const best = least(choicesOn(toy, board), preference);
  return best[0]?.verdict.wins ? best : byReplies(toy, board, best, (winning) => winning);
}

/** A win on the spot; or else what leaves the greatest share of winning replies.
 * @param {Toy} toy
 * @param {Board} board */
function gentleChoices(toy, board) {
  const choices = choicesOn(toy, board);
  const finishing = choices.filter(({ verdict }) => verdict.wins && verdict.plies <= 2);
  if (finishing.length > 0) return finishing;
  return byReplies(toy, board, choices, (winning, all) => (all === 0 ? 1 : -winning / all));
}

/** The moves among which a level picks at random.
 * @param {string} level
 * @param {Toy} toy
 * @param {Board} board */
export function opponentChoices(level, toy, board) {
  if (level === "gentle") return gentleChoices(toy, board);
  const isPerfect = seesThrough(level, sum(positionOf(toy, board).balls), sum(NUMBERS));
  return isPerfect ? perfectChoices(toy, board) : choicesOn(toy, board);
}
