// The rules in small pictures, for those who do not read.

import { html, listOf, svg } from "../base/dom.js";
import { range } from "../base/lists.js";
import { described } from "../pegs/board.js";
import { formOn, TWISTS } from "../pegs/twists.js";
import { icon } from "./icons.js";
import { RADIUS } from "./piece.js";
import { ballDrawing } from "./toy.js";
import { PITCH } from "./toy-layout.js";

/** @import { Toy } from "../engine/questions.js" */
/** @import { Form, Twist } from "../pegs/twists.js" */
/** @import { Icon } from "./icons.js" */

/** A few pegs with these colours on them, under a sign.
 * @param {Toy} toy
 * @param {number[][]} stacks
 * @param {Icon} sign */
function vignette(toy, stacks, sign) {
  const tallest = Math.max(3, ...stacks.map(({ length }) => length));
  const [floor, width] = [tallest * PITCH + 12, 30 + 70 * stacks.length];
  const pegs = stacks.flatMap((stack, index) => {
    const [x, height] = [50 + 70 * index, (tallest - index) * PITCH + 8];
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
  const base = { x: 5, y: floor, width: width - 10, height: 22, rx: 10, class: "wood" };
  const viewBox = `0 0 ${width} ${floor + 24}`;
  const picture = svg("svg", { viewBox, "aria-hidden": true }, pegs, svg("rect", base));
  return html("span", { class: "vignette" }, picture, icon(sign));
}

/** @param {Toy} toy
 * @param {Twist} twist
 * @param {Form} form */
export const twistPicture = (toy, twist, form) =>
  vignette(toy, form.stacks, twist.allows ? "done" : "close");

/** @param {Toy} toy */
export function howToPictures(toy) {
  const { tallest, widest, hasColourRules } = described(toy);
  const [most, other] = [toy.order.length, Math.max(1, toy.order.length - 1)];
  const stack = range(1, Math.min(3, most, tallest)).map(() => most);
  const full = [
    [most, other, other],
    [most, 1],
  ];
  const twists = TWISTS.map((twist) => {
    const form = formOn(toy, twist);
    return form && [twistPicture(toy, twist, form), twist.title];
  });
  const ending = `The last ${hasColourRules ? "move" : "ball"} ${toy.normal ? "wins" : "loses"}`;
  return listOf("ul", { class: "how-to" }, [
    [vignette(toy, [stack, []], "done"), "One colour, one peg"],
    widest > 1 && [vignette(toy, [[most], [other]], "done"), "Two colours, two pegs"],
    ...twists,
    [vignette(toy, full, toy.normal ? "cup" : "sad"), ending],
  ]);
}
