// Copying text, and links.

import { html } from "../base/dom.js";
import { addressOf } from "../state/address.js";
import { STOCK } from "../state/state.js";
import { update } from "../state/store.js";
import { button, toggle } from "./controls.js";

/** @import { Child } from "../base/dom.js" */
/** @import { Icon } from "../pictures/icons.js" */
/** @import { Kept, State } from "../state/state.js" */

const ONLY_HERE =
  " It opens only on this device, because this page is a file here. To share it, put the file on a website and copy the link there; or send the file too, and have them add the link’s end, from “#” on, to its address.";

/** A button that copies, and under it what came of that. Where the browser refuses, the text is
 * shown to be copied by hand.
 * @param {State} state
 * @param {Icon} picture
 * @param {string} label
 * @param {string} text
 * @param {string} done
 * @returns {Child[]} */
export function copyButton({ copied }, picture, label, text, done) {
  async function copy() {
    try {
      await navigator.clipboard.writeText(text);
      update({ copied: { label, words: done }, reveal: ".copied" });
    } catch {
      update({
        copied: { label, words: "Select this text and copy it:", isByHand: true },
        reveal: ".copied",
      });
    }
  }
  const box = html("textarea", { readonly: true, rows: 4, "aria-label": "Text to copy" }, text);
  return [
    button(picture, label, copy),
    copied?.label === label &&
      html("div", { class: "copied", role: "alert" }, copied.words, copied.isByHand && box),
  ];
}

/** A button that copies a link to this part of the state alone.
 * @param {State} state
 * @param {Partial<Kept>} part */
export function linkButton(state, part) {
  const address = addressOf({ ...STOCK, ...part });
  const done = `The link is copied.${location.protocol === "file:" ? ONLY_HERE : ""}`;
  return copyButton(state, "link", "Copy link", new URL(address, location.href).href, done);
}

/** A switch for whether a link gives the answers away. A pupil's does not.
 * @param {State} state
 * @param {string} label */
export function answersToggle({ view, sharesAnswers }, label) {
  const flip = (/** @type {boolean} */ isOn) => update({ sharesAnswers: isOn ? view : undefined });
  return toggle(label, sharesAnswers === view, flip);
}
