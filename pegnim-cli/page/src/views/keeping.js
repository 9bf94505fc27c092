// The card that says whether the toy on show will be remembered.

import { html } from "../base/dom.js";
import { keep, recall } from "../state/memory.js";
import { withToy } from "../state/state.js";
import { startAfresh, UNKEPT, update } from "../state/store.js";
import { aside, button, buttonRow, card } from "../ui/controls.js";

/** @import { State } from "../state/state.js" */

const UNREADABLE =
  "What this device remembers is damaged, or from a later version of this page. It is left as it is, so changes here are not kept.";

/** @param {State} state */
export function keepingCard(state) {
  const { own, trouble } = recall();
  if (trouble === "refused") return html("p", { class: "caution" }, UNKEPT);
  if (!trouble && state.owns.toy)
    return aside("This device remembers your toy, its twists and your lessons.");
  const owns = { toy: true, lesson: state.owns.lesson };
  const adopt = () => {
    keep(state.toy, own);
    // Going back to the old toy is a change like any other, and so is remembered.
    const putAway = { ...state, ...withToy(state, own.toy).changes, owns };
    update({ notice: "This toy is now yours.", putAway, owns });
  };
  const goHome = () => {
    const { changes, loss } = withToy(state, own.toy);
    startAfresh({ ...changes, learn: own.learn, notice: loss, owns: { toy: true, lesson: true } });
  };
  return card(
    "This toy is not kept",
    aside(
      trouble
        ? UNREADABLE
        : "It is from a link or an earlier game. Your own is kept as you left it.",
    ),
    buttonRow(
      !trouble && button("undo", "Use my own toy", goHome),
      button("done", "Keep this one", adopt),
    ),
  );
}
