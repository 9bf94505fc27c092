// The rules in small pictures, for those who do not read.

import { html, listOf, movedTo, svg } from "../base/dom.js";
import { range } from "../base/lists.js";
import { described } from "../pegs/board.js";
import { twistsOn } from "../pegs/twists.js";
import { placesAll } from "../pegs/words.js";
import { icon } from "./icons.js";
import { RADIUS } from "./piece.js";
import { ballDrawing, dowel, latestMark } from "./toy.js";
import { PITCH } from "./toy-layout.js";

/** @import { Toy } from "../engine/questions.js" */
/** @import { Twist } from "../pegs/twists.js" */
/** @import { Icon } from "./icons.js" */

/** A few pegs with these colours on them, under a sign. The first ball may be an earlier move.
 * @param {Toy} toy
 * @param {number[][]} stacks
 * @param {Icon} sign */
function vignette(toy, stacks, sign, followsMove = false) {
  const tallest = Math.max(3, ...stacks.map(({ length }) => length));
  const [floor, width] = [tallest * PITCH + 12, 30 + 70 * stacks.length];
  const pegs = stacks.flatMap((stack, index) => {
    const [x, height] = [50 + 70 * index, (tallest - index) * PITCH + 8];
    const balls = stack.map((colour, level) => {
      const mark = followsMove && index + level === 0 && latestMark();
      return movedTo({ x, y: floor - RADIUS - level * PITCH }, ballDrawing(toy, colour), mark);
    });
    return [dowel(x, floor - height, floor + 8), ...balls];
  });
  const base = { x: 5, y: floor, width: width - 10, height: 22, rx: 10, class: "wood" };
  const viewBox = `0 0 ${width} ${floor + 24}`;
  const picture = svg("svg", { viewBox, "aria-hidden": true }, pegs, svg("rect", base));
  return html("span", { class: "vignette" }, picture, icon(sign));
}

/** @param {Toy} toy
 * @param {Twist} twist
 * @param {number[]} values */
export const twistPicture = (toy, twist, values) =>
  vignette(toy, twist.stacks(toy, values), twist.sign ?? "close", twist.followsMove);

/** @param {Twist} twist
 * @param {string[]} names */
export const twistTitle = ({ title, seat }, names) =>
  seat === undefined ? title : `${names[seat]}: ${title.toLowerCase()}`;

/** @param {Toy} toy
 * @param {string[]} names */
export function howToPictures(toy, names) {
  const { tallest, widest, countsPegs } = described(toy);
  const [most, other] = [toy.counts.length, Math.max(1, toy.counts.length - 1)];
  const stack = range(1, Math.min(3, Math.max(...toy.counts), tallest)).map(() => most);
  const full = [
    [most, other, other],
    [most, 1],
  ];
  const twists = twistsOn(toy).map(({ twist, values }) => [
    twistPicture(toy, twist, values),
    twistTitle(twist, names),
  ]);
  const ending = `${countsPegs ? "In a tie, the" : "The"} last ${placesAll(toy) ? "ball" : "move"} ${toy.normal ? "wins" : "loses"}`;
  return listOf("ul", { class: "how-to" }, [
    [vignette(toy, [stack, []], "done"), "One colour, one peg"],
    widest > 1 && most > 1 && [vignette(toy, [[most], [other]], "done"), "Two colours, two pegs"],
    ...twists,
    [vignette(toy, full, toy.normal ? "cup" : "sad"), ending],
  ]);
}
