// Questions that may take a while. A view asks them as it draws, and is drawn again when the worker
// has answered. It asks the most pressing first, and work on any other is stopped.

import { sure } from "../base/lists.js";
import { ENGINE_CODE } from "./ask.js";
import { startEngine } from "./instance.js";

/** @import { Reply, SlowQuestions } from "./questions.js" */

/** An unwanted answer gets this many milliseconds, as a new worker must solve everything again. */
const GRACE = 150;
/** While a run of like questions is answered, drawings are this many milliseconds apart, as one takes longer than many an answer. */
const GAP = 80;
const MOST_REMEMBERED = 200;
const BREAKDOWN =
  "The computer could not finish thinking: the browser gave it too little memory. Reload the page, or try a smaller game.";

const WORKER_URL = URL.createObjectURL(
  new Blob([sure(document.getElementById("worker")?.textContent)], { type: "text/javascript" }),
);

export function newWorker() {
  const worker = new Worker(WORKER_URL);
  worker.postMessage(ENGINE_CODE);
  return worker;
}

/** By question, the one last used last.
 * @type {Map<string, Reply<unknown>>} */
const remembered = new Map();
/** What the view on show has asked: the questions still open, most pressing first, when, and an error.
 * @type {{open: string[], at: number, error?: string}} */
let asked = { open: [], at: 0 };
/** @type {Worker | undefined} */
let thinker;
/** @type {string | undefined} */
let inHand;
/** Whether no worker will start, so that the page must do the thinking itself. */
let isAlone = false;
/** What it then thinks with. @type {((question: string) => string) | undefined} */
let ownEngine;
let graceTimer = 0;
let drawTimer = 0;
let onAnswer = () => {};

/** The answer, if it has come.
 * @template {keyof SlowQuestions} Q
 * @param {Q} name
 * @param {SlowQuestions[Q][0]} about
 * @param {boolean} mayAsk */
export function thought(name, about, mayAsk = true) {
  const question = JSON.stringify({ [name]: about });
  const reply = remembered.get(question);
  if (reply) remember(question, reply);
  else if (mayAsk) asked.open.push(question);
  asked.error ??= reply?.error;
  return /** @type {SlowQuestions[Q][1] | undefined} */ (reply?.answer);
}

/** The same, but it is not asked once an easier question before it has failed.
 * @type {typeof thought} */
export const harderThought = (name, about) => thought(name, about, !asked.error);

/** Makes a view, and sets the worker on what it asks. `redraw` is called as answers come.
 * @template V
 * @param {() => V} view
 * @param {() => void} redraw */
export function withThinking(view, redraw) {
  clearTimeout(drawTimer);
  [asked, onAnswer] = [{ open: [], at: performance.now() }, redraw];
  const made = view();
  goOnThinking();
  return { made, isThinking: asked.open.length > 0, error: asked.error, isAlone };
}

/** @param {string} question
 * @param {Reply<unknown>} reply */
function remember(question, reply) {
  remembered.delete(question);
  remembered.set(question, reply);
  if (remembered.size > MOST_REMEMBERED) remembered.delete(sure(remembered.keys().next().value));
}

function goOnThinking() {
  if (inHand !== undefined && inHand !== asked.open[0]) {
    graceTimer ||= setTimeout(() => {
      stopThinking(true);
      goOnThinking();
    }, GRACE);
  } else if (inHand !== undefined) {
    clearTimeout(graceTimer);
    graceTimer = 0;
  } else if (asked.open.length > 0) {
    inHand = asked.open[0];
    send(sure(inHand));
  }
}

/** @param {string} question */
function send(question) {
  if (isAlone) return thinkAlone(question);
  try {
    thinker ??= newWorker();
  } catch {
    return thinkAlone(question);
  }
  thinker.onmessage = ({ data }) => takeReply(data && JSON.parse(data));
  // It reports its own failures, so this is one to start.
  thinker.onerror = () => thinkAlone(question);
  return thinker.postMessage(question);
}

/** @param {string} question */
async function thinkAlone(question) {
  isAlone = true;
  /** @type {Reply<unknown> | undefined} */
  let reply;
  try {
    ownEngine ??= await startEngine(ENGINE_CODE);
    await new Promise((resume) => setTimeout(resume));
    if (inHand === question) reply = JSON.parse(ownEngine(question));
  } catch {
    ownEngine = undefined;
  }
  if (inHand === question) takeReply(reply);
}

/** @param {Reply<unknown> | undefined} reply Nothing, if the engine broke down. */
function takeReply(reply) {
  remember(sure(inHand), reply ?? { error: BREAKDOWN });
  asked.open = asked.open.filter((question) => question !== inHand);
  // Before a question of another kind, the view may have a more pressing one.
  const isRun = asked.open[0]?.split(":")[0] === inHand?.split(":")[0];
  stopThinking(!reply);
  if (!isRun || isAlone || reply?.answer === undefined) return onAnswer();
  clearTimeout(drawTimer);
  drawTimer = setTimeout(onAnswer, asked.at + GAP - performance.now());
  return goOnThinking();
}

/** @param {boolean} isForGood Whether to end the worker too. */
function stopThinking(isForGood) {
  clearTimeout(graceTimer);
  [inHand, graceTimer] = [undefined, 0];
  if (!isForGood || !thinker) return;
  [thinker.onmessage, thinker.onerror] = [null, null];
  thinker.terminate();
  thinker = undefined;
}
