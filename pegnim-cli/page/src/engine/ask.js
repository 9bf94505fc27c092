// Questions that the engine answers at once.

import { sure } from "../base/lists.js";
import { startEngine } from "./instance.js";

/** @import { QuickQuestions, Reply } from "./questions.js" */

const encodedEngine = atob(sure(document.getElementById("engine")?.textContent));
export const ENGINE_CODE = new Uint8Array(encodedEngine.length);
for (let at = 0; at < encodedEngine.length; at++) ENGINE_CODE[at] = encodedEngine.charCodeAt(at);

let quickEngine = await startEngine(ENGINE_CODE);

/** Drawing asks the same few questions many times. @type {Map<string, Reply<unknown>>} */
const replies = new Map();
const MOST_REPLIES = 500;

/** @param {string} question
 * @returns {Reply<unknown>} */
function replyTo(question) {
  try {
    return JSON.parse(quickEngine(question));
  } catch (breakdown) {
    // An engine that stops in the middle of one question can answer no other.
    startEngine(ENGINE_CODE).then((fresh) => {
      quickEngine = fresh;
    });
    throw breakdown;
  }
}

/** The answer, or a sentence on why there is none. It is shared, and must not be changed.
 * @template {keyof QuickQuestions} Q
 * @param {Q} name
 * @param {QuickQuestions[Q][0]} about */
export function attempt(name, about) {
  const question = JSON.stringify({ [name]: about });
  if (replies.size > MOST_REPLIES) replies.clear();
  if (!replies.has(question)) replies.set(question, replyTo(question));
  return /** @type {Reply<QuickQuestions[Q][1]>} */ (replies.get(question));
}

/** The answer to a question about something that is known to be sound.
 * @template {keyof QuickQuestions} Q
 * @param {Q} name
 * @param {QuickQuestions[Q][0]} about
 * @returns {QuickQuestions[Q][1]} */
export function ask(name, about) {
  const reply = attempt(name, about);
  if (reply.error !== undefined) throw new Error(reply.error);
  return reply.answer;
}

export const FACTS = ask("facts", null);
