// The rules of thumb, and advice that follows them.

import { DATA } from "../base/data.js";
import { sure } from "../base/lists.js";
import { moveText } from "./board.js";
import { perfectChoices } from "./opponent.js";
import { placeOf, winningChoices } from "./values.js";

/** @import { Rule } from "../base/data.js" */
/** @import { Seat } from "../base/turns.js" */
/** @import { Board, Position, Toy } from "./board.js" */
/** @import { Choice } from "./values.js" */
/** @typedef {ReturnType<typeof lessonFor>} Lesson */

/** The rules of thumb for this toy's game, if the page has them.
 * @param {Toy} toy */
export const strategyFor = (toy) =>
  DATA.strategies.find(
    ({ lost, normal }) => normal === toy.normal && lost.join() === toy.lost.join(),
  );

/** The rules of thumb to teach: this toy's, or else the page's own game's; and this seat's, or
 * else the other's. `toy` is the toy that they are for.
 * @param {Toy} toy
 * @param {Seat} wanted */
export function lessonFor(toy, wanted) {
  const { lost, normal, seats, smallest } = strategyFor(toy) ?? sure(DATA.strategies[0]);
  /** @type {Seat} */
  const seat = seats[wanted].length > 0 ? wanted : wanted === 0 ? 1 : 0;
  return { toy: { ...toy, lost, normal }, seat, rules: seats[seat], seats, smallest };
}

/** The first of these rules that a position matches, in the words that fit it.
 * @param {Rule[]} rules
 * @param {Position} position */
export function ruleMatching(rules, position) {
  const place = placeOf(position);
  for (const [index, rule] of rules.entries()) {
    const way = rule.ways.find(({ places }) => places.includes(place));
    if (way) return { rule, number: index + 1, text: way.text };
  }
  return undefined;
}

/** Why the page has no rules of thumb for this toy's game.
 * @param {Toy} toy */
export function noStrategyText(toy) {
  const hasEnding = DATA.strategies.some(({ lost }) => lost.join() === toy.lost.join());
  const ending = `the last to move ${toy.normal ? "wins" : "loses"}`;
  return `The rules of thumb do not apply when ${hasEnding ? ending : "these balls are lost"}.`;
}

/** The first of these winning moves that follows a rule of thumb, or else the first, and why.
 * @param {Toy} toy
 * @param {Choice[]} wins */
export function explainedWin(toy, wins) {
  const strategy = strategyFor(toy);
  for (const rules of strategy?.seats ?? []) {
    for (const choice of wins) {
      const match = ruleMatching(rules, choice.leaves);
      if (match) return { choice, reason: match.text };
    }
  }
  const reason = strategy ? "No rule of thumb covers this move." : noStrategyText(toy);
  return { choice: sure(wins[0]), reason };
}

/** What to play, in a game that is not over.
 * @param {Toy} toy
 * @param {Board} board */
export function hintOn(toy, board) {
  const wins = winningChoices(toy, board);
  if (wins.length === 0) {
    const { move } = sure(perfectChoices(toy, board)[0]);
    return { move, text: `No move is sure to win, but ${moveText(toy, move)} holds out longest.` };
  }
  const { choice, reason } = explainedWin(toy, wins);
  return { move: choice.move, text: `Play ${moveText(toy, choice.move)} to win. ${reason}` };
}
