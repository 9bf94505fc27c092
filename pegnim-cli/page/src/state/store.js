// The current state, kept in step with the address, the browser's history and the device's memory.

import { finishTyping } from "../base/dom.js";
import { isSame, sentences } from "../base/lists.js";
import { addressOf, stateAt } from "./address.js";
import { withToy } from "./change.js";
import { flushHistory, leaveEntry, markHere, writeHistory } from "./history.js";
import { keepChange, progressOf, progressOn, recall } from "./memory.js";
import { FRESH, STOCK } from "./state.js";

/** @import { Mark } from "./history.js" */
/** @import { Remark, State, View } from "./state.js" */

export const UNKEPT =
  "This browser will not remember your toy or your lessons. To keep them, bookmark this page: its address holds them.";

/** The state with the user's toy as it is now, if it has the user's own, and with their place in its
 * lessons, unless it `keepsPlace`.
 * @param {State} state
 * @returns {State} */
function upToDate(state, keepsPlace = false) {
  const { toy } = recall();
  if (toy && state.isOwn && !isSame(toy, state.toy)) {
    const { changes, loss } = withToy(state, { toy });
    return { ...state, ...changes, notice: state.notice?.words ? state.notice : { words: loss } };
  }
  const progress = progressOn(state.toy);
  const isBehind =
    progress && !keepsPlace && !state.isPupil && !isSame(progress, progressOf(state.learn));
  return isBehind ? { ...state, learn: { ...STOCK.learn, ...progress } } : state;
}

/** What an address shows. A link shows its own game, and takes from the memory only what it does
 * not say.
 * @param {string} hash
 * @param {Mark | undefined} mark */
function arrival(hash, mark) {
  const home = upToDate({ ...FRESH, isOwn: true });
  const state = stateAt(hash, home);
  const { view, sheet, toy, learn } = state;
  const showsNoToy = view === "marbles" || (view === "sheets" && sheet.game === "marbles");
  const isHome = isSame(toy, home.toy) || (showsNoToy && isSame(toy, STOCK.toy));
  const isOwn = !state.isPupil && (mark?.isOwn ?? isHome);
  const keepsPlace = view === "learn" && !isSame(learn, STOCK.learn);
  return upToDate(
    { ...state, isOwn, draft: mark?.draft, lacksSettings: mark?.lacksSettings },
    keepsPlace,
  );
}

let current = arrival(location.hash, markHere());

/** Back and Forward within a thread change only the view, so as not to undo what was done in another. */
let thread = markHere()?.thread ?? Math.random();

/** @type {(state: State) => void} */
let onChange = () => {};

/** @param {State} state
 * @param {boolean} isNewEntry */
function settle(state, isNewEntry = false) {
  const { view, toy, sheet, isOwn, draft, lacksSettings } = state;
  const isSeen = view === "sheets" && sheet.game === "pegs" && !sheet.toy;
  current = isSeen ? { ...state, sheet: { ...sheet, toy } } : state;
  writeHistory(addressOf(current), { thread, isOwn, draft, lacksSettings }, isNewEntry);
  onChange(current);
}

/** What was said about one action does not outlast the next. */
const UNSAID = {
  remark: undefined,
  notice: undefined,
  reveal: undefined,
  copied: undefined,
  projected: undefined,
  complaint: undefined,
  advising: false,
};

/** The state after the user's changes, which are remembered if they should be.
 * @param {Partial<State>} changes */
function changed(changes) {
  // An offer to undo outlasts a tap that does nothing.
  const isIdle =
    current.notice?.putAway && addressOf({ ...current, ...changes }) === addressOf(current);
  const state = { ...current, ...UNSAID, ...(isIdle && { notice: current.notice }), ...changes };
  if (!keepChange(current, state)) return state;
  return { ...state, notice: { ...state.notice, words: sentences(state.notice?.words, UNKEPT) } };
}

/** Changes the state in place, as a move does: Back does not step through such changes.
 * @param {Partial<State>} changes */
export const update = (changes) => settle(changed(changes));

/** A change that is the computer's, so that the offer to undo the user's last one stays, and so
 * does a QR code that a class is reading.
 * @param {Partial<State>} changes */
export const proceed = (changes) =>
  update({ notice: current.notice, projected: current.projected, ...changes });

/** Shows the same state again, as when the engine has answered. */
export const redraw = () => onChange(current);

/** @param {Remark["tone"]} tone
 * @param {string} text */
export const say = (tone, text) => update({ remark: { tone, text } });

/** @param {string} field
 * @param {string} text What is wrong with what was typed there. */
export const complain = (field, text) => update({ complaint: { field, text } });

/** @param {View} view
 * @param {Partial<State>} changes */
export const openView = (view, changes = {}) =>
  settle(changed({ ...changes, picked: undefined, view }), true);

/** Makes a change that puts something away, as a new game does, so that Back returns to it. With a
 * `loss`, it says so and offers to undo it.
 * @param {Partial<State>} changes
 * @param {string} [loss] */
export function startAfresh(changes, loss) {
  const notice = { ...changes.notice, words: loss, putAway: { ...current, ...UNSAID } };
  const state = changed({ picked: undefined, ...changes, ...(loss && { notice }) });
  if (state.isOwn && !isSame(state.toy, current.toy)) {
    // Back then shows the toy that was, and does not bring it up to date.
    writeHistory(addressOf(current), { thread, isOwn: false }, false);
  }
  if (addressOf(state) !== addressOf(current)) thread = Math.random();
  settle(state, true);
}

function followAddress() {
  const [hash, mark] = [location.hash, markHere()];
  leaveEntry();
  finishTyping();
  // What is being typed belongs to no one entry.
  const state = { ...arrival(hash, mark), draft: current.draft };
  const isSameThread = mark?.thread === thread;
  thread = mark?.thread ?? Math.random();
  settle(isSameThread ? { ...current, ...UNSAID, picked: undefined, view: state.view } : state);
}

/** Calls `show` now and after every change.
 * @param {(state: State) => void} show */
export function watchState(show) {
  onChange = show;
  addEventListener("hashchange", followAddress);
  for (const leaving of ["pagehide", "visibilitychange"]) {
    addEventListener(leaving, finishTyping);
    addEventListener(leaving, flushHistory);
  }
  addEventListener("storage", () => settle(upToDate(current)));
  settle(current);
}
