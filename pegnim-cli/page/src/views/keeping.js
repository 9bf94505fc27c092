// The card that says whether the toy on show will be remembered.

import { div, html } from "../base/dom.js";
import { isSame } from "../base/lists.js";
import { withToy } from "../state/change.js";
import { keep, recall } from "../state/memory.js";
import { FRESH, STOCK } from "../state/state.js";
import { startAfresh, UNKEPT, update } from "../state/store.js";
import { aside, button, card } from "../ui/controls.js";

/** @import { State } from "../state/state.js" */

const UNREADABLE =
  "What this device remembers is damaged, or from a later version of this page. It is left as it is, so changes here are not kept.";

/** @param {State} state */
export function keepingCard(state) {
  const { toy = FRESH.toy, trouble } = recall();
  if (trouble === "refused") return html("p", { class: "caution" }, UNKEPT);
  if (!trouble && state.isOwn)
    return aside("This device remembers your toy, its twists and your lessons.");
  const { changes, loss } = withToy(state, { toy });
  const adopt = () => {
    keep(state, { toy: true, lesson: !isSame(state.learn, STOCK.learn), insists: true });
    // Going back to the old toy is a change like any other, and so is remembered.
    const putAway = { ...state, ...changes, isOwn: true };
    update({ notice: { words: "This toy is now yours.", putAway }, isOwn: true });
  };
  const goHome = () => startAfresh({ ...changes, isOwn: true }, loss);
  return card(
    "This toy is not kept",
    aside(
      trouble
        ? UNREADABLE
        : "It is from a link or an earlier game. Your own is kept as you left it.",
    ),
    div(
      "row",
      !trouble && button("undo", "Use my own toy", goHome),
      button("done", "Keep this one", adopt),
    ),
  );
}
