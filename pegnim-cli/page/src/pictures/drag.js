// Dragging a ball across the toy's picture.

import { svg } from "../base/dom.js";
import { releaseAt, transformTo } from "./piece.js";

/** @import { Child, On } from "../base/dom.js" */

/** A pointer that strays less than this many pixels is tapping. */
const TAP_SLACK = 8;

/** @param {PointerEvent} event */
const pegUnder = (event) =>
  document.elementFromPoint(event.clientX, event.clientY)?.closest("[data-peg]");

/** Listeners that let a ball be dragged off an element.
 * @param {() => Child[]} draw
 * @param {string} source A selector for the piece that is taken up.
 * @param {(peg: number | undefined) => void} onDrop
 * @returns {On} */
export const dragging = (draw, source, onDrop) => ({
  // Browsers differ on `touch-action` inside an SVG, but all hold the page still for this.
  touchmove: (event) => event.preventDefault(),
  pointerdown(down) {
    const picture = down.target instanceof SVGElement && down.target.ownerSVGElement;
    if (!picture || !down.isPrimary || down.button !== 0) return;
    const carried = svg("g", { class: "carried" }, draw());
    const taken = picture.querySelector(source);
    const listening = new AbortController();

    const spotUnder = (/** @type {PointerEvent} */ { clientX, clientY }) => {
      const toPicture = picture.getScreenCTM()?.inverse();
      const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(toPicture);
      return { x, y, scale: 1.1 };
    };
    const aimAt = (/** @type {Element | null | undefined} */ target) => {
      for (const peg of picture.querySelectorAll("[data-peg]")) {
        peg.classList.toggle("aimed", peg === target);
      }
    };
    const follow = (/** @type {PointerEvent} */ event) => {
      const strayed = Math.hypot(event.clientX - down.clientX, event.clientY - down.clientY);
      if (!event.isPrimary || (strayed < TAP_SLACK && !carried.isConnected)) return;
      taken?.classList.add("taken");
      carried.style.transform = transformTo(spotUnder(event));
      picture.append(carried);
      aimAt(pegUnder(event));
    };
    const end = (/** @type {PointerEvent} */ event) => {
      if (!event.isPrimary) return;
      const wasDragged = carried.isConnected && event.type === "pointerup";
      listening.abort();
      carried.remove();
      taken?.classList.remove("taken");
      aimAt(undefined);
      const peg = Number(pegUnder(event)?.getAttribute("data-peg")) || undefined;
      if (wasDragged) releaseAt(spotUnder(event), () => onDrop(peg));
    };
    addEventListener("pointermove", follow, { signal: listening.signal });
    addEventListener("pointerup", end, { signal: listening.signal });
    addEventListener("pointercancel", end, { signal: listening.signal });
  },
});
