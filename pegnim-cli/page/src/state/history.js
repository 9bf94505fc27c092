// Writing to the browser's history at a pace that every browser allows. WebKit refuses more than
// 100 calls in 10 seconds.

import { isSame } from "../base/lists.js";

/** @import { State } from "./state.js" */
/** @typedef {Pick<State, "isOwn" | "draft" | "lacksSettings"> & {thread: number}} Mark
 * What an entry holds beside its address. Entries of one thread are views of one state. */

/** Once this many calls have been made within the span, each further one waits. In milliseconds. */
const [BURST, SPAN, PACE] = [50, 10_000, 250];

/** @type {number[]} */
let callTimes = [];
/** @type {{address: string, mark: Mark, isNew: boolean} | undefined} */
let unwritten;
let writeTimer = 0;
/** The address that the page last saw. A browser changes it a moment before it tells the page. */
let knownHash = location.hash;

/** The mark of the entry on show. A link that has just been followed has none.
 * @returns {Mark | undefined} */
export const markHere = () => history.state ?? undefined;

/** Gives the entry on show this address, or adds one.
 * @param {string} address
 * @param {Mark} mark
 * @param {boolean} isNew */
export function writeHistory(address, mark, isNew) {
  unwritten = { address, mark, isNew: isNew || Boolean(unwritten?.isNew) };
  callTimes = callTimes.filter((time) => time > performance.now() - SPAN);
  if (callTimes.length < BURST) flushHistory();
  else writeTimer ||= setTimeout(flushHistory, PACE);
}

/** Makes the call that is due, and tries again later if the browser refuses or ignores it. */
export function flushHistory() {
  clearTimeout(writeTimer);
  writeTimer = 0;
  if (!unwritten || location.hash !== knownHash) return;
  const { address, mark, isNew } = unwritten;
  const isWritten = () => location.hash === address && isSame(markHere(), mark);
  if (!isWritten()) {
    callTimes.push(performance.now());
    try {
      history[isNew && address !== location.hash ? "pushState" : "replaceState"](mark, "", address);
    } catch {
      // The check below sees to it.
    }
    knownHash = location.hash;
  }
  if (isWritten()) unwritten = undefined;
  else writeTimer = setTimeout(flushHistory, 4 * PACE);
}

/** Forgets what was due to an entry that the user has left. */
export function leaveEntry() {
  unwritten = undefined;
  knownHash = location.hash;
}
