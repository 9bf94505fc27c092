// A pile of marbles as it is drawn, and what the engine says of it.

import { counted, listed, range } from "../base/lists.js";
import { ask } from "../engine/ask.js";

/** @import { MarbleRules, Pile } from "../engine/questions.js" */

export const LARGEST_TAKE = 6;
export const LARGEST_PILE = 99;

/** @param {MarbleRules} rules
 * @param {Pile} pile */
export const prospectOf = (rules, pile) => ask("pile", { rules, ...pile });

/** @param {number} total
 * @param {number[]} takes
 * @returns {Pile} */
export const pileAfter = (total, takes) =>
  takes.reduce(
    ({ left, mine, theirs }, take) => ({ left: left - take, mine: theirs, theirs: mine + take }),
    { left: total, mine: 0, theirs: 0 },
  );

/** A pile in a game with an odd total, for a mover who holds `mine`.
 * @param {number} left
 * @param {number} mine */
export const oddPile = (left, mine) => ({ left, mine, theirs: (left + mine + 1) % 2 });

/** @param {MarbleRules} rules
 * @returns {[how: string, goal: string]} */
export function marbleRulesText({ most, odd }) {
  const takes = most > 3 ? `1 to ${most}` : listed(range(1, most));
  return [
    `Take turns to take ${takes} marble${most > 1 ? "s" : ""} from the pile.`,
    `When it is empty, whoever holds an ${odd ? "odd" : "even"} number wins.`,
  ];
}

/** Who can force a win from the start, in words.
 * @param {MarbleRules & {total: number}} game */
export function favouriteText(game) {
  const { outcome } = prospectOf(game, pileAfter(game.total, []));
  const who =
    outcome === "draw" ? "nobody" : `whoever goes ${outcome === "win" ? "first" : "second"}`;
  return `With ${counted(game.total, "marble")}, ${who} can force a win.`;
}
