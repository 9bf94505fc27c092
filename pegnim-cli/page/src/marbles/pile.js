// The marble game: its takes, their looked-up outcomes, and the computer's choice among them.

import { DATA } from "../base/data.js";
import { seesThrough } from "../base/levels.js";
import { least, listed, range, sum, sure } from "../base/lists.js";

/** @typedef {{most: number, odd: boolean}} MarbleRules Take 1 to `most`; odd wins, or even. */
/** @typedef {{left: number, mine: number, theirs: number}} Pile As the player to move sees it. */
/** @typedef {-1 | 0 | 1} Outcome A loss, a draw or a win. */

export const LARGEST_TAKE = Math.max(...DATA.marbles.map(({ most }) => most));

/** @param {MarbleRules} rules */
export const marbleTable = ({ most, odd }) =>
  sure(DATA.marbles.find((table) => table.most === most && table.odd === odd));

/** For the player to move.
 * @param {MarbleRules} rules
 * @param {Pile} pile
 * @returns {Outcome} */
export function outcomeOf(rules, { left, mine, theirs }) {
  const letter = marbleTable(rules).outcomes.charAt(4 * left + 2 * (mine % 2) + (theirs % 2));
  return letter === "w" ? 1 : letter === "l" ? -1 : 0;
}

/** @param {MarbleRules} rules
 * @param {Pile} pile */
export const legalTakes = ({ most }, { left }) => range(1, Math.min(most, left));

/** @param {Pile} pile
 * @param {number} take
 * @returns {Pile} */
export const afterTake = ({ left, mine, theirs }, take) => ({
  left: left - take,
  mine: theirs,
  theirs: mine + take,
});

/** @param {number} total
 * @param {number[]} takes */
export const pileAfter = (total, takes) =>
  takes.reduce(afterTake, { left: total, mine: 0, theirs: 0 });

/** A pile in a game with an odd total, for a mover who holds `mine`.
 * @param {number} left
 * @param {number} mine */
export const oddPile = (left, mine) => ({ left, mine, theirs: (left + mine + 1) % 2 });

/** The outcome of a take for the player who makes it: -1, 0 or 1.
 * @param {MarbleRules} rules
 * @param {Pile} pile
 * @param {number} take */
export const takeValue = (rules, pile, take) => 0 - outcomeOf(rules, afterTake(pile, take));

/** @param {MarbleRules} rules
 * @param {Pile} pile */
export const winningTakes = (rules, pile) =>
  legalTakes(rules, pile).filter((take) => takeValue(rules, pile, take) === 1);

/** The smallest of the takes with the best outcome, in a game that is not over.
 * @param {MarbleRules} rules
 * @param {Pile} pile */
export const perfectTake = (rules, pile) =>
  sure(least(legalTakes(rules, pile), (take) => -takeValue(rules, pile, take))[0]);

/** A win on the spot; or else what gives the other player's takes the best mean value.
 * @param {MarbleRules} rules
 * @param {Pile} pile */
function gentleTakes(rules, pile) {
  if (winningTakes(rules, pile).includes(pile.left)) return [pile.left];
  return least(legalTakes(rules, pile), (take) => {
    const next = afterTake(pile, take);
    const values = legalTakes(rules, next).map((reply) => takeValue(rules, next, reply));
    return values.length === 0 ? -outcomeOf(rules, next) : -sum(values) / values.length;
  });
}

/** The takes among which a level picks at random, as in `pegnim marbles play`.
 * @param {string} level
 * @param {MarbleRules} rules
 * @param {Pile} pile */
export function opponentTakes(level, rules, pile) {
  if (level === "gentle") return gentleTakes(rules, pile);
  const isPerfect = seesThrough(level, pile.left, pile.left + pile.mine + pile.theirs);
  return isPerfect ? [perfectTake(rules, pile)] : legalTakes(rules, pile);
}

/** @param {MarbleRules} rules */
export function marbleRulesText({ most, odd }) {
  const takes = most > 3 ? `1 to ${most}` : listed(range(1, most));
  return [
    `Take turns to take ${takes} marble${most > 1 ? "s" : ""} from the pile.`,
    `When it is empty, whoever holds an ${odd ? "odd" : "even"} number wins.`,
  ];
}
