// The rules in three small pictures, for those who do not read.

import { html, svg } from "../base/dom.js";
import { NUMBERS } from "../pegs/board.js";
import { icon } from "./icons.js";
import { RADIUS } from "./piece.js";
import { ballDrawing } from "./toy.js";
import { PITCH } from "./toy-layout.js";

/** @import { Toy } from "../pegs/board.js" */
/** @import { Icon } from "./icons.js" */

/** Two pegs with these colours on them, under a sign.
 * @param {Toy} toy
 * @param {[number[], number[]]} stacks
 * @param {Icon} sign
 * @param {string} caption */
function vignette(toy, stacks, sign, caption) {
  const floor = 3 * PITCH + 12;
  const pegs = stacks.flatMap((stack, index) => {
    const [x, height] = [50 + 70 * index, (3 - index) * PITCH + 8];
    const balls = stack.map((colour, level) => {
      const transform = `translate(${x} ${floor - RADIUS - level * PITCH})`;
      return svg("g", { transform }, ballDrawing(toy, colour));
    });
    const y = floor - height;
    return [
      svg("rect", { x: x - 7, y, width: 14, height: height + 8, rx: 7, class: "dowel" }),
      ...balls,
    ];
  });
  const base = svg("rect", { x: 5, y: floor, width: 160, height: 22, rx: 10, class: "wood" });
  const picture = svg("svg", { viewBox: `0 0 170 ${floor + 24}`, "aria-hidden": true }, pegs, base);
  return html("li", {}, picture, icon(sign), caption);
}

/** @param {Toy} toy */
export function howToPictures(toy) {
  const [most, other] = [NUMBERS.length, Math.max(1, NUMBERS.length - 1)];
  return html(
    "ul",
    { class: "how-to" },
    vignette(toy, [[most, most, most], []], "done", "One colour, one peg"),
    vignette(toy, [[most], [other]], "done", "Two colours, two pegs"),
    vignette(
      toy,
      [
        [most, other, other],
        [most, 1],
      ],
      toy.normal ? "cup" : "sad",
      `The last ball ${toy.normal ? "wins" : "loses"}`,
    ),
  );
}
