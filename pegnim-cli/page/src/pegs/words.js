// The words for a toy's whole game.

import { sum } from "../base/lists.js";
import { described } from "./board.js";
import { otherRules, twistsOn } from "./twists.js";

/** @import { Toy } from "../engine/questions.js" */
/** @import { Twist } from "./twists.js" */

/** @param {string} text
 * @param {string[]} names The first player's and the second's, if they have any. */
const byName = (text, names) =>
  text.replace(/the (first|second) player/g, (all, seat) => {
    const name = names[seat === "first" ? 0 : 1] ?? all;
    return name === "You" ? "you" : name;
  });

/** @param {Toy} toy
 * @param {Twist} twist
 * @param {number[]} values
 * @param {string[]} names */
export const sentenceOf = (toy, twist, values, names) =>
  twist.sentence?.(toy, values) ??
  byName(described({ ...toy, rules: twist.rules(toy, values) }).sentences.join(" "), names);

/** How to move, with every rule but who wins.
 * @param {Toy} toy
 * @param {string[]} names */
export function rulesText(toy, names = []) {
  const unsaid = twistsOn(toy).filter(({ rules }) => !/^(max-|most-pegs)/.test(`${rules}`));
  return [
    `On your turn, put ${described(toy).moves}.`,
    ...unsaid.map(({ twist, values }) => sentenceOf(toy, twist, values, names)),
    ...otherRules(toy).map(({ sentence }) => byName(sentence, names)),
  ].join(" ");
}

/** Whether a game on this toy goes on until every ball is placed.
 * @param {Toy} toy */
export const placesAll = (toy) =>
  described(toy).decider === "position" && sum(toy.counts) - sum(toy.lost) <= sum(toy.heights);

/** @param {Toy} toy */
export function endingText(toy) {
  const result = toy.normal ? "wins" : "loses";
  if (described(toy).countsPegs)
    return `Whoever fills more pegs wins. In a tie, the last to move ${result}.`;
  return placesAll(toy)
    ? `Whoever places the last ball ${result}.`
    : `Whoever makes the last move ${result}, even if balls are left.`;
}
