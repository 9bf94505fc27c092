// The marble games on offer, and the words for them.

import { counted, listed, range } from "../base/lists.js";
import { ask } from "../engine/ask.js";

/** @import { MarbleRules, Marbles } from "../engine/questions.js" */

export const LARGEST_TAKE = 6;
export const LARGEST_PILE = 99;
export const HOLDINGS = ["Holding even", "Holding odd"];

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
 * @param {Marbles} game */
export function favouriteText(game) {
  const { favourite } = ask("marbles", game);
  const who =
    favourite === null ? "nobody" : `whoever goes ${favourite === 0 ? "first" : "second"}`;
  return `With ${counted(game.total, "marble")}, ${who} can force a win.`;
}
