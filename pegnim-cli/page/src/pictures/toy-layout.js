// Where everything is in the toy's picture. The tray of balls is beside the frame, or below it.

import { range, sum, sure } from "../base/lists.js";
import { coloursOf, countOf, heightOf } from "../pegs/board.js";
import { RADIUS } from "./piece.js";

/** @import { Toy } from "../engine/questions.js" */
/** @typedef {{x: number, y: number, width: number, height: number}} Box */
/** @typedef {ReturnType<typeof toyLayout>} Layout */

export const PITCH = 2 * RADIUS;
const PEG_GAP = 78;
/** Any narrower, and a tray below the frame would stack its colours in a tower. */
const NARROWEST = 190;
const BASE_HEIGHT = 50;
const MARGIN = 8;
const RIM = 9;
const GROOVE_GAP = 7;

/** The colours of each row of a tray this wide.
 * @param {number} colours
 * @param {(colour: number) => number} length
 * @param {number} width */
function trayRows(colours, length, width) {
  /** @type {number[][]} */
  const rows = [];
  for (const colour of range(1, colours)) {
    const row = rows.at(-1);
    if (row && sum([...row, colour].map(length)) + row.length * GROOVE_GAP <= width)
      row.push(colour);
    else rows.push([colour]);
  }
  return rows;
}

/** @param {Toy} toy
 * @param {boolean} isWide
 * @param {number} headroom The space above the tallest peg. */
export function toyLayout(toy, isWide, headroom) {
  const { order, counts, heights } = toy;
  const scale = isWide ? 0.9 : 0.82;
  const step = PITCH * scale + 1;
  const depth = step + 8;
  const length = (/** @type {number} */ colour) => countOf(toy, colour) * step + 8;
  const [frame, longest] = [order.length * PEG_GAP + 34, Math.max(...coloursOf(toy).map(length))];
  const width = Math.max(longest + 2 * RIM, isWide ? 0 : Math.max(frame, NARROWEST));
  const rows = trayRows(counts.length, length, isWide ? 0 : width - 2 * RIM);
  const height = rows.length * (depth + GROOVE_GAP) - GROOVE_GAP + 2 * RIM;

  const floor = Math.max(
    headroom + Math.max(...heights) * PITCH,
    isWide ? height - BASE_HEIGHT : 0,
  );
  const base = { x: MARGIN, y: floor, width: isWide ? frame : width, height: BASE_HEIGHT };
  const tray = isWide
    ? { x: frame + 40, y: floor + BASE_HEIGHT - height, width, height }
    : { ...base, y: floor + BASE_HEIGHT + 16, height };

  /** @param {number} colour */
  function groove(colour) {
    const index = rows.findIndex((row) => row.includes(colour));
    const row = sure(rows[index]);
    const spans = row.map((each) => length(each) + GROOVE_GAP);
    const indent = isWide ? RIM : (tray.width - sum(spans) + GROOVE_GAP) / 2;
    return {
      x: tray.x + indent + sum(spans.slice(0, row.indexOf(colour))),
      y: tray.y + RIM + index * (depth + GROOVE_GAP),
      width: length(colour),
      height: depth,
    };
  }

  const pegX = (/** @type {number} */ peg) =>
    base.x + base.width / 2 + (order.indexOf(peg) - (order.length - 1) / 2) * PEG_GAP;
  const pegTop = (/** @type {number} */ peg) => floor - heightOf(toy, peg) * PITCH - 7;
  return {
    width: tray.x + tray.width + MARGIN,
    height: tray.y + tray.height + 14,
    base,
    tray,
    groove,
    pegX,
    pegTop,
    /** Where a peg's sign or flag goes.
     * @param {number} peg */
    overPeg: (peg) => ({ x: pegX(peg), y: pegTop(peg) - 21 }),
    /** All that counts as a peg, for a finger.
     * @param {number} peg */
    column: (peg) => ({
      x: pegX(peg) - PEG_GAP / 2,
      y: 2,
      width: PEG_GAP,
      height: floor + BASE_HEIGHT,
    }),
    /** @param {number} peg
     * @param {number} level From 0, at the bottom. */
    onPeg: (peg, level) => ({
      x: pegX(peg),
      y: floor - RADIUS - level * PITCH,
      scale: 1,
      door: pegTop(peg) - RADIUS,
    }),
    /** @param {number} colour
     * @param {number} place From 0, on the left. */
    inTray(colour, place) {
      const { x, y, height } = groove(colour);
      return { x: x + 4 + (place + 0.5) * step, y: y + height / 2, scale };
    },
  };
}
