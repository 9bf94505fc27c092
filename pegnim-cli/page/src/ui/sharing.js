// Copying text, and sharing links.

import { div, html } from "../base/dom.js";
import { qrPicture } from "../pictures/qr.js";
import { addressOf } from "../state/address.js";
import { STOCK } from "../state/state.js";
import { update } from "../state/store.js";
import { focusOn } from "./attention.js";
import { button, toggle } from "./controls.js";
import { IS_REACHABLE } from "./host.js";

/** @import { Icon } from "../pictures/icons.js" */
/** @import { Kept, State } from "../state/state.js" */

const ONLY_HERE = IS_REACHABLE
  ? ""
  : "It opens only on this device, because this page is not on a website. To share it, put the file on one and copy the link there; or send the file too, and have them add the link’s end, from “#” on, to its address.";

/** A button that copies, and under it what came of that. Where the browser refuses, the text is
 * shown to be copied by hand.
 * @param {State} state
 * @param {Icon} picture
 * @param {string} label
 * @param {string} text
 * @param {string} done
 * @param {string} note What to add either way. */
export function copyButton({ copied }, picture, label, text, done, note = "") {
  async function copy() {
    let copied = { label, words: `${done} ${note}`, isByHand: false };
    try {
      await navigator.clipboard.writeText(text);
    } catch {
      copied = { label, words: `${note} Select this text and copy it:`, isByHand: true };
    }
    update({ copied, reveal: ".copied" });
  }
  const box = html("textarea", { readonly: true, rows: 4, "aria-label": "Text to copy" }, text);
  return [
    button(picture, label, copy),
    copied?.label === label &&
      html("div", { class: "copied", role: "alert" }, copied.words, copied.isByHand && box),
  ];
}

/** The link to this part of the state alone.
 * @param {Partial<Kept>} part */
export const linkTo = (part) => location.href.split("#")[0] + addressOf({ ...STOCK, ...part });

/** A link's QR code, as large as the screen.
 * @param {string} link */
export function projected(link) {
  const close = () => {
    update({});
    focusOn("project");
  };
  const dialog = html(
    "div",
    { class: "projected", role: "dialog", "aria-label": "The link", "data-key": "projected" },
    qrPicture(link) ?? html("p", {}, "This link is too long for a QR code."),
    html(
      "div",
      {},
      html("p", {}, link),
      ONLY_HERE && html("p", { class: "caution" }, ONLY_HERE),
      button("close", "Close", close, { id: "close" }),
    ),
  );
  return { dialog, keys: { escape: close } };
}

/** The buttons that share a view, and a switch between its usual link and its other one. Of the
 * two, one is for pupils, who have no switch.
 * @param {State} state
 * @param {Partial<Kept>} usual
 * @param {[label: string, part: Partial<Kept>] | false} other */
export function sharing(state, usual, other) {
  const isOther = !state.isPupil && state.otherLink === state.view;
  const part = other && isOther ? other[1] : usual;
  const link = linkTo({ view: state.view, ...part });
  const note = `${part.isPupil ? "It is for pupils, and gives no help. " : ""}${ONLY_HERE}`;
  const project = () => {
    update({ projected: link });
    focusOn("close");
  };
  const flip = (/** @type {boolean} */ isOn) =>
    update({ otherLink: isOn ? state.view : undefined });
  const [copy, copied] = copyButton(state, "link", "Copy link", link, "The link is copied.", note);
  return [
    div("row", copy, button("qr", "QR code", project, { id: "project" }), copied),
    other && !state.isPupil && toggle(other[0], isOther, flip),
  ];
}
