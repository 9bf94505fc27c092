// Questions that the engine answers at once.

import { sure } from "../base/lists.js";
import { startEngine } from "./instance.js";

/** @import { QuickQuestions, Reply } from "./questions.js" */

const encodedEngine = atob(sure(document.getElementById("engine")?.textContent));
export const ENGINE_CODE = new Uint8Array(encodedEngine.length);
for (let at = 0; at < encodedEngine.length; at++) ENGINE_CODE[at] = encodedEngine.charCodeAt(at);

const quickEngine = await startEngine(ENGINE_CODE);

/** The answer, or a sentence on why there is none.
 * @template {keyof QuickQuestions} Q
 * @param {Q} name
 * @param {QuickQuestions[Q][0]} about
 * @returns {Reply<QuickQuestions[Q][1]>} */
export const attempt = (name, about) => JSON.parse(quickEngine(JSON.stringify({ [name]: about })));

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
