// A position with its names forgotten: heaps of grey balls, and pegs with free spaces.

import { figure, movedTo, svg } from "../base/dom.js";
import { range } from "../base/lists.js";
import { RADIUS, sphere } from "./piece.js";
import { dowel } from "./toy.js";
import { PITCH } from "./toy-layout.js";

/** @import { Position } from "../engine/questions.js" */

const ANY_COLOUR = { fill: "#9aa3ad", ink: "#000000" };
const COLUMN = 60;

/** @param {Position} position
 * @param {number} tallest The most balls or spaces to leave room for, one above another. */
export function positionPicture({ balls, frame }, tallest) {
  const floor = tallest * PITCH + 14;
  const gap = 50;
  const width = Math.max(9, balls.length + frame.length) * COLUMN + gap + 30;
  const left = (width - (balls.length + frame.length) * COLUMN - gap) / 2;
  const right = left + balls.length * COLUMN + gap;
  const heights = (/** @type {number} */ count) =>
    range(1, count).map((level) => floor + RADIUS - level * PITCH);
  const numeral = (/** @type {number} */ x, /** @type {number} */ count) =>
    svg("text", { x, y: floor + 56, class: "count" }, count);

  const heaps = balls.flatMap((count, index) => {
    const x = left + (index + 0.5) * COLUMN;
    return [...heights(count).map((y) => movedTo({ x, y }, sphere(ANY_COLOUR))), numeral(x, count)];
  });
  const pegs = frame.flatMap((count, index) => {
    const x = right + (index + 0.5) * COLUMN;
    return [
      ...heights(count).map((cy) => svg("circle", { cx: x, cy, r: RADIUS - 3, class: "space" })),
      dowel(x, floor - count * PITCH - 6, floor + 6, 6),
      numeral(x, count),
    ];
  });
  const base = { x: right - 6, y: floor, width: frame.length * COLUMN + 12, height: 18, rx: 8 };
  const label = `Balls left in each colour: ${balls.join(", ")}. Free spaces on each peg: ${frame.join(", ")}.`;
  const wood = svg("rect", { ...base, class: "wood" });
  return figure({ width, height: floor + 64 }, label, { class: "position" }, heaps, pegs, wood);
}
