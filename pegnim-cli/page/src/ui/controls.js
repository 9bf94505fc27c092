// The controls and panels that the views share.

import { div, html } from "../base/dom.js";
import { range } from "../base/lists.js";
import { icon } from "../pictures/icons.js";

/** @import { Attributes, Child, Content } from "../base/dom.js" */
/** @import { Icon } from "../pictures/icons.js" */
/** @import { Remark } from "../state/state.js" */
/** @typedef {(() => void) | false | undefined} Action Nothing, when it cannot be done now. */
/** @typedef {{title: string, words?: string, goal: string}} Heading A view's name, for screen
 * readers, and its first words. */
/** @typedef {object} Screen What a view shows and does.
 * @property {Child[]} content
 * @property {Record<string, Action>} [keys] Shortcuts, by key in lower case.
 * @property {{turn: string, move: Action} | false} [computer] When it is the computer's turn: words
 * that tell this turn from others, and its move once that is chosen.
 * @property {Action} [due] What to do at once, now that an answer has come.
 * @property {string} [look] A class for the view. */

/** In pixels. */
const SHORT_SCREEN = 540;
/** So many letters for each pixel of a screen's width fill about three lines. */
const LETTERS_A_PIXEL = 0.45;

/** Taps that come closer together than this many milliseconds are one double tap. */
const DOUBLE_TAP = 500;
let lastTap = Number.NEGATIVE_INFINITY;

/** For a button that a double tap must press only once.
 * @param {Action} action
 * @returns {Attributes} */
export function singly(action) {
  const click = (/** @type {MouseEvent} */ { detail, timeStamp }) => {
    const isByKey = detail === 0;
    if (!action || (!isByKey && timeStamp - lastTap < DOUBLE_TAP)) return;
    if (!isByKey) lastTap = timeStamp;
    action();
  };
  return { on: { click } };
}

/** A button with any content. One with no action is dimmed, but keeps the focus and its place.
 * @param {Action} action
 * @param {Attributes} more
 * @param {Content} content */
export function pressable(action, more, ...content) {
  const on = action ? { click: action } : {};
  return html("button", { type: "button", "aria-disabled": !action, on, ...more }, ...content);
}

/** @param {Icon} picture
 * @param {string} label
 * @param {Action} action
 * @param {Attributes} more */
export const button = (picture, label, action, more = {}) =>
  pressable(action, more, icon(picture), html("span", {}, label));

/** A button whose label is only for screen readers.
 * @param {Icon} picture
 * @param {string} label
 * @param {Action} action */
export const iconButton = (picture, label, action) =>
  button(picture, label, action, { class: "bare", title: label });

/** A row of options, of which one is chosen.
 * @template {string | number | boolean} V
 * @param {string} legend
 * @param {V} chosen
 * @param {readonly V[]} options
 * @param {(value: V) => Child | Child[]} label
 * @param {(value: V) => void} choose */
export function chooser(legend, chosen, options, label, choose, look = "") {
  const radios = options.map((value) => {
    const on = { change: () => choose(value) };
    const input = html("input", { type: "radio", name: legend, checked: value === chosen, on });
    return html("label", {}, input, html("span", {}, label(value)));
  });
  const title = html("legend", {}, legend);
  return html("fieldset", { class: `chooser ${look}` }, title, html("div", {}, radios));
}

/** @param {string} label
 * @param {boolean} isOn
 * @param {(isOn: boolean) => void} flip */
export function toggle(label, isOn, flip) {
  const on = { change: () => flip(!isOn) };
  const input = html("input", { type: "checkbox", role: "switch", checked: isOn, on });
  return html("label", { class: "toggle" }, label, input);
}

/** A box to type in, which reports when the typing is finished or, for an `input`, at every key.
 * @param {string | number} value
 * @param {(text: string) => void} accept
 * @param {Attributes} more
 * @param {"change" | "input"} when */
export function textBox(value, accept, more, when = "change") {
  const change = (/** @type {Event} */ { target }) => {
    if (target instanceof HTMLInputElement && target.value !== target.defaultValue)
      accept(target.value);
  };
  const on = { [when]: change };
  return html("input", { type: "text", autocomplete: "off", value, ...more, on });
}

/** What is wrong with what was typed in a field, if anything is.
 * @param {{field: string, text: string} | undefined} complaint
 * @param {string} field */
export const complaintAbout = (complaint, field) =>
  complaint?.field === field && html("p", { class: "complaint", role: "alert" }, complaint.text);

/** A paragraph in small print.
 * @param {Child[]} words */
export const aside = (...words) => html("p", { class: "aside" }, words);

/** Words that are only for screen readers.
 * @param {string} words */
export const spoken = (words) => html("span", { class: "unseen" }, words);

/** @param {string} title
 * @param {Content} content */
export const card = (title, ...content) =>
  html("section", { class: "card", "data-key": title }, html("h2", {}, title), ...content);

/** @param {Heading} heading */
export function opening({ title, words, goal }) {
  const paragraph = html("p", {}, words && `${words} `, html("strong", {}, goal));
  return div("opening", html("h1", { class: "unseen" }, title), paragraph);
}

/** @type {Record<Remark["tone"], Icon | undefined>} */
const TONE_ICONS = { plain: undefined, hint: "hint", good: "cup", bad: "warning" };

/** The line above a picture that says what is happening. Screen readers speak its changes.
 * @param {Icon | Element} face Or a whole picture.
 * @param {Remark} remark
 * @param {Child} [next] A button for what to do now. */
export const statusLine = (face, { tone, text }, next, look = "") =>
  html(
    "div",
    { class: `status ${tone} ${look}`, "data-key": "status" },
    face instanceof Element
      ? face
      : html("span", { class: "face" }, icon(TONE_ICONS[tone] ?? face)),
    html("p", { role: "status" }, text),
    next,
  );

/** @param {Child[]} buttons */
export const toolbar = (...buttons) =>
  html("div", { class: "toolbar", "data-key": "toolbar" }, buttons);

/** A view's first words, and then the picture and its controls, with cards beside them or below.
 * Where the words would crowd the picture, only the goal comes before it.
 * @param {Heading} heading
 * @param {Child[]} stage
 * @param {Child[]} cards */
export function desk(heading, stage, cards) {
  const { words = "" } = heading;
  const isCrowded = innerHeight <= SHORT_SCREEN || words.length > innerWidth * LETTERS_A_PIXEL;
  const moved = isCrowded && html("p", { class: "words" }, words);
  return [
    opening(isCrowded ? { ...heading, words: "" } : heading),
    div("desk", div("stage", stage), div("cards", moved, cards)),
  ];
}

/** @param {number} count */
export const starRow = (count) =>
  html(
    "span",
    { class: "stars" },
    range(1, count).map(() => icon("star")),
  );

/** Falling paper, for a win. */
export const confetti = () =>
  html(
    "div",
    { class: "confetti", "data-key": "confetti", "aria-hidden": true },
    range(1, 36).map((n) =>
      html("i", {
        style: `--across: ${(n * 37) % 100}%; --hue: ${n * 67}; --wait: ${(n * 53) % 900}ms`,
      }),
    ),
  );
