// What every printed sheet has around its own body: a heading, the rules, and its code.

import { div, html } from "../base/dom.js";
import { qrPicture } from "../pictures/qr.js";

/** @import { Child } from "../base/dom.js" */
/** @typedef {object} Worksheet
 * @property {string} game
 * @property {string} title
 * @property {string} rules
 * @property {string} task
 * @property {string} keyNote
 * @property {boolean} isReady Whether the engine has given all its answers.
 * @property {(isKey: boolean) => Child[]} body
 * @property {() => Child[]} [legend] */

/** @param {Worksheet} worksheet
 * @param {string | false} code It gives the key, so a pupil's view has none.
 * @param {string | false} link To the pupil's view, if others can open it.
 * @param {boolean} isKey */
export function paper(worksheet, code, link, isKey) {
  const { game, title, rules, task, keyNote, isReady, body, legend } = worksheet;
  const heading = div(
    "heading",
    html("h2", {}, `${game}: ${isKey ? "answer key" : title}`),
    !isKey && html("span", { class: "pupil" }, "Name"),
    html("p", {}, `${rules} `, html("strong", {}, isKey ? keyNote : task)),
  );
  const stamp = code && html("span", { class: "code" }, `Sheet ${code}`);
  return html(
    "section",
    { class: isKey ? "paper key" : "paper" },
    div("top", heading, link && !isKey && qrPicture(link)),
    isReady ? body(isKey) : html("p", {}, "Finding exercises…"),
    html("p", { class: "foot" }, legend?.(), stamp),
  );
}
