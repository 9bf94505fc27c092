// The card with what each move is worth.

import { div, html } from "../base/dom.js";
import { counted, range } from "../base/lists.js";
import { FACTS } from "../engine/ask.js";
import { harderThought } from "../engine/thinker.js";
import { described, verdictText } from "../pegs/board.js";
import { icon } from "../pictures/icons.js";
import { update } from "../state/store.js";
import { reveal } from "../ui/attention.js";
import { aside, card, pressable } from "../ui/controls.js";

/** @import { Scene } from "../engine/questions.js" */
/** @import { Turn } from "../ui/hand.js" */

export const VALUES_TITLE = "What each move is worth";

/** The moves by their values. Where those take a search, the outcomes that are known so far stand in.
 * @param {Scene} scene */
export function valuesOf(scene) {
  const batches = described(scene.toy).decider === "position" ? [] : range(0, FACTS.batches - 1);
  const known = batches.flatMap((batch) => harderThought("outcomes", { scene, batch }) ?? []);
  const whole = harderThought("values", scene);
  const groups = /** @type {const} */ (["win", "loss"]).flatMap((outcome) => {
    const moves = known.filter((it) => it[1] === outcome).map(([play]) => play);
    return moves.length > 0
      ? { verdict: { outcome, plies: null }, count: moves.length, moves }
      : [];
  });
  return { groups: whole ?? groups, isWhole: whole !== undefined };
}

/** Every move under its value. Pressing one takes it in hand.
 * @param {Turn} turn
 * @param {ReturnType<typeof valuesOf>} values
 * @param {boolean} isPersons */
export function valuesCard({ scene, holding }, { groups, isWhole }, isPersons) {
  const lists = groups.map(({ verdict, count, moves }, index) => {
    const [wins, value] = [verdict.outcome === "win", verdictText(verdict)];
    const buttons = moves.map(({ balls, text }) => {
      const click = () => {
        if (isPersons) update(holding(balls));
        reveal(".stage");
      };
      return pressable(click, { "aria-disabled": !isPersons }, text);
    });
    const title = [
      icon(wins ? "done" : "close"),
      html("b", {}, value),
      `${counted(count, "way")} to play`,
    ];
    const attributes = {
      open: index === 0,
      class: wins ? "wins" : "loses",
      "data-key": `${scene.moves?.length} ${value}`,
    };
    const rest = count > moves.length && `and ${count - moves.length} more`;
    const chips = div("chips", buttons, rest);
    return html("details", attributes, html("summary", {}, title), chips);
  });
  const key =
    "With best play on both sides. The number counts the moves to the end, by both players. A tick over a peg means that a winning move goes on that way.";
  return card(VALUES_TITLE, lists, aside(isWhole ? key : "Not all are known yet."));
}
