// The controls for the marble game's rules and its pile.

import { div, html } from "../base/dom.js";
import { range } from "../base/lists.js";
import { LARGEST_PILE, LARGEST_TAKE } from "../marbles/pile.js";
import { complain } from "../state/store.js";
import { chooser, complaintAbout, iconButton, textBox } from "../ui/controls.js";

/** @import { MarbleRules } from "../engine/questions.js" */
/** @import { State } from "../state/state.js" */

/** @param {boolean} isOdd */
const parityLabel = (isOdd) => (isOdd ? "Odd" : "Even");

/** @param {MarbleRules} rules
 * @param {(changes: Partial<MarbleRules>) => void} change */
export const marbleRuleControls = ({ most, odd }, change) => [
  chooser("Take up to", most, range(1, LARGEST_TAKE), String, (most) => change({ most })),
  chooser("The winner holds", odd, [true, false], parityLabel, (odd) => change({ odd })),
];

/** @param {State} state
 * @param {(total: number) => void} setTotal */
export function pileControl({ marbles: { total }, complaint }, setTotal) {
  const fits = (/** @type {number} */ size) => size >= 1 && size <= LARGEST_PILE;
  const accept = (/** @type {string} */ typed) => {
    const size = /^\d+$/.test(typed.trim()) ? Number(typed) : 0;
    if (fits(size)) setTotal(size);
    else complain("pile", `A pile is a whole number from 1 to ${LARGEST_PILE}.`);
  };
  return div(
    "stepper",
    html("label", { for: "pile" }, "Marbles in the pile"),
    iconButton("less", "One marble fewer", fits(total - 1) && (() => setTotal(total - 1))),
    textBox(total, accept, { id: "pile", inputmode: "numeric" }),
    iconButton("more", "One marble more", fits(total + 1) && (() => setTotal(total + 1))),
    complaintAbout(complaint, "pile"),
  );
}
