// The current state, kept in step with the address, the browser's history and the device's memory.

import { finishTyping } from "../base/dom.js";
import { isSame } from "../base/lists.js";
import { addressOf, stateAt } from "./address.js";
import { leaveEntry, markHere, writeHistory } from "./history.js";
import { keepChange, progressOf, recall } from "./memory.js";
import { stockState, withToy } from "./state.js";

/** @import { Mark } from "./history.js" */
/** @import { Remark, State, View } from "./state.js" */

export const UNKEPT =
  "This browser will not remember your toy or your lessons. To keep them, bookmark this page: its address holds them.";

/** The state with the user's toy and progress as they are now, where it has the user's own. If its
 * game does not fit that toy, it keeps the one that it has.
 * @param {State} state
 * @returns {State} */
function upToDate(state) {
  const { own, isBlank } = recall();
  if (isBlank || !state.owns.toy) return state;
  const { changes, loss } = withToy(state, own.toy);
  const notice = "This game is on an earlier toy. Yours is kept, under My toy.";
  if (loss) return { ...state, notice, owns: { ...state.owns, toy: false } };
  const isBehind = state.owns.lesson && !isSame(progressOf(state), progressOf(own));
  return {
    ...state,
    ...(!isSame(state.toy, own.toy) && changes),
    ...(isBehind && { learn: own.learn }),
  };
}

/** What an address shows. A link shows its own game, and takes from the memory only what it neither
 * says nor shows.
 * @param {string} hash
 * @param {Mark | undefined} mark */
function arrival(hash, mark) {
  const { own } = recall();
  const state = stateAt(hash, own);
  const { view, sheet, toy } = state;
  const stock = stockState(toy.order.length);
  const showsNoToy = view === "marbles" || (view === "sheets" && sheet.game === "marbles");
  const [shown, reached, none] = [state, own, stock].map(progressOf);
  const owns = mark?.owns ?? {
    toy: isSame(toy, own.toy) || (showsNoToy && isSame(toy, stock.toy)),
    lesson: isSame(shown, reached) || (view !== "learn" && isSame(shown, none)),
  };
  return upToDate({ ...state, owns });
}

let current = arrival(location.hash, markHere());

/** Back and Forward within a thread change only the view, so as not to undo what was done in another. */
let thread = markHere()?.thread ?? Math.random();

/** @type {(state: State) => void} */
let onChange = () => {};

/** @param {State} state
 * @param {boolean} isNewEntry */
function settle(state, isNewEntry = false) {
  current = state;
  writeHistory(addressOf(state), { thread, owns: state.owns }, isNewEntry);
  onChange(state);
}

/** What was said about one action does not outlast the next. */
const UNSAID = {
  remark: undefined,
  notice: undefined,
  putAway: undefined,
  copied: undefined,
  complaint: undefined,
  advising: false,
};

/** The state after the user's changes, which are remembered if they should be.
 * @param {Partial<State>} changes */
function changed(changes) {
  const { notice, putAway } = current;
  // An offer to undo outlasts a tap that does nothing.
  const isIdle = putAway && addressOf({ ...current, ...changes }) === addressOf(current);
  const state = { ...current, ...UNSAID, ...(isIdle && { notice, putAway }), ...changes };
  return keepChange(current, state) ? { ...state, notice: state.notice ?? UNKEPT } : state;
}

/** Changes the state in place, as a move does: Back does not step through such changes.
 * @param {Partial<State>} changes */
export const update = (changes) => settle(changed(changes));

/** A change that is the computer's, so that the offer to undo the user's last one stays.
 * @param {Partial<State>} changes */
export const proceed = (changes) =>
  update({ notice: current.notice, putAway: current.putAway, ...changes });

/** Shows the same state again, as when the engine has answered. */
export const redraw = () => onChange(current);

/** @param {Remark["tone"]} tone
 * @param {string} text */
export const say = (tone, text) => update({ remark: { tone, text } });

/** @param {View} view
 * @param {Partial<State>} changes */
export const openView = (view, changes = {}) =>
  settle(changed({ ...changes, picked: undefined, view }), true);

/** Makes a change that puts something away, as a new game does, so that Back returns to it. With a
 * `notice`, it says so and offers to undo it.
 * @param {Partial<State>} changes */
export function startAfresh(changes) {
  const putAway = changes.notice ? { ...current, ...UNSAID } : undefined;
  const state = changed({ picked: undefined, putAway, ...changes });
  if (state.owns.toy && !isSame(state.toy, current.toy)) {
    // Back then shows the toy that was, and does not bring it up to date.
    writeHistory(addressOf(current), { thread, owns: { ...current.owns, toy: false } }, false);
  }
  if (addressOf(state) !== addressOf(current)) thread = Math.random();
  settle(state, true);
}

function followAddress() {
  const [hash, mark] = [location.hash, markHere()];
  leaveEntry();
  finishTyping();
  const state = arrival(hash, mark);
  const isSameThread = mark?.thread === thread;
  thread = mark?.thread ?? Math.random();
  settle(isSameThread ? { ...current, ...UNSAID, picked: undefined, view: state.view } : state);
}

/** Calls `show` now and after every change.
 * @param {(state: State) => void} show */
export function watchState(show) {
  onChange = show;
  addEventListener("hashchange", followAddress);
  addEventListener("pagehide", finishTyping);
  addEventListener("visibilitychange", finishTyping);
  addEventListener("storage", () => settle(upToDate(current)));
  settle(current);
}
