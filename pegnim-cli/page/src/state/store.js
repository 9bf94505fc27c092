// The current state, kept in step with the address and the browser's history.

import { addressOf, stateAt } from "./address.js";

/** @import { Remark, State } from "./state.js" */

let current = stateAt(location.hash);

/** @type {(state: State) => void} */
let onChange = () => {};

/** @param {State} state
 * @param {"pushState" | "replaceState"} method */
function settle(state, method) {
  current = state;
  try {
    if (addressOf(state) !== location.hash) history[method](null, "", addressOf(state));
  } catch {
    // Safari refuses a long burst of changes. The next one brings the address up to date.
  }
  onChange(state);
}

/** What was said about one action does not outlast the next. */
const UNSAID = {
  remark: undefined,
  notice: undefined,
  toCopy: undefined,
  complaint: undefined,
  advising: false,
};

/** Changes the state in place, as a move does: Back does not step through such changes.
 * @param {Partial<State>} changes */
export const update = (changes) => settle({ ...current, ...UNSAID, ...changes }, "replaceState");

/** Changes the view or starts afresh, so that Back returns to what was there.
 * @param {Partial<State>} changes */
export const goTo = (changes) =>
  settle({ ...current, ...UNSAID, picked: undefined, ...changes }, "pushState");

/** @param {Remark["tone"]} tone
 * @param {string} text */
export const say = (tone, text) => update({ remark: { tone, text } });

/** Calls `show` now and after every change.
 * @param {(state: State) => void} show */
export function watchState(show) {
  onChange = show;
  addEventListener("hashchange", () => settle(stateAt(location.hash), "replaceState"));
  settle(current, "replaceState");
}
