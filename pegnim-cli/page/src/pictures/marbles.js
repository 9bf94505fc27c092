// The pile of marbles and the two hands. A hand lies in pairs, so that an odd one out shows.

import { figure, svg } from "../base/dom.js";
import { range, sure } from "../base/lists.js";
import { piece, RADIUS } from "./piece.js";
import { plank } from "./toy.js";

/** @import { Box } from "./toy-layout.js" */
/** @typedef {{name: string, held: number, isToMove?: boolean}} Hand */
/** @typedef {{hand: Hand, dish: Box, capacity: number, bunch: number} & Spacing} Heap */
/** @typedef {ReturnType<typeof spacingFor>} Spacing */

export const marbleDrawing = () => [
  svg("circle", { r: RADIUS, fill: "#2bb3d9", class: "body" }),
  svg("path", { d: "M-16 17C-22-6 10 4 16-17C22 8-10 0-16 17", fill: "#0b5fa8" }),
  svg("path", { d: "M-16 17C-2 20 20 8 16-17C14 6-4 6-16 17", fill: "#ffe27a" }),
  svg("circle", { r: RADIUS, class: "gloss" }),
];

/** The largest spacing at which a dish holds this many marbles, in bunches along each row.
 * @param {Box} dish
 * @param {number} capacity
 * @param {number} bunch */
function spacingFor(dish, capacity, bunch) {
  for (let step = 56; ; step -= 1) {
    const across = bunch * Math.floor((dish.width - 12) / (step * (bunch + 0.3)));
    const rows = Math.floor((dish.height - 10) / step);
    if (across * rows < capacity) continue;
    const evenly = Math.ceil(capacity / bunch / Math.ceil(capacity / across));
    return { step, across: bunch * evenly };
  }
}

/** @param {Heap} heap
 * @param {number} size The widest that a marble is drawn. */
function marblesIn({ hand, dish, capacity, bunch, step, across }, size) {
  const offset = (/** @type {number} */ at) => step * (at + 0.3 * Math.floor(at / bunch));
  const left = dish.x + (dish.width - offset(across - 1)) / 2;
  const top = dish.y + (dish.height - step * (Math.ceil(capacity / across) - 1)) / 2;
  const scale = Math.min(size, step) / (2 * RADIUS + 3);
  return range(0, hand.held - 1).map((at) => {
    const [x, y] = [left + offset(at % across), top + step * Math.floor(at / across)];
    return piece("marble", { x, y, scale }, "", marbleDrawing());
  });
}

/** @param {number} left
 * @param {Hand[]} hands
 * @param {{pile: number, hand: number}} room The most marbles that each must have room for. */
export function marblesPicture(left, hands, room, look = "toy", width = 440) {
  const half = (width - 30) / 2;
  const trays = [
    { x: 8, y: 4, width: width - 16, height: 190 },
    ...[8, half + 22].map((x) => ({ x, y: 214, width: half, height: 180 })),
  ];
  const parts = [{ name: "Pile", held: left }, ...hands].map((/** @type {Hand} */ hand, index) => {
    const tray = sure(trays[index]);
    const dish = {
      x: tray.x + 9,
      y: tray.y + 42,
      width: tray.width - 18,
      height: tray.height - 51,
    };
    const [capacity, bunch] = index === 0 ? [room.pile, 1] : [room.hand, 2];
    return { hand, tray, dish, capacity, bunch, ...spacingFor(dish, capacity, bunch) };
  });
  const size = Math.min(...parts.map(({ step }) => step)) * 1.25;

  const wood = parts.flatMap(({ hand, tray, dish }) => {
    const letters = [...hand.name];
    const most = Math.floor((tray.width - 70) / 14);
    const name = letters.length > most ? `${letters.slice(0, most - 1).join("")}…` : hand.name;
    const y = tray.y + 30;
    return [
      ...plank(tray),
      svg("rect", { ...dish, rx: 14, class: hand.isToMove ? "groove picked" : "groove" }),
      svg("text", { x: tray.x + 18, y, class: "numeral name" }, name),
      svg("text", { x: tray.x + tray.width - 18, y, class: "numeral held" }, hand.held),
    ];
  });
  const marbles = parts.flatMap((heap) => marblesIn(heap, size));
  const label = parts.map(({ hand }) => `${hand.name}: ${hand.held}`).join(". ");
  const key = `marbles ${width} ${room.pile} ${room.hand}`;
  const layers = [svg("g", {}, wood), svg("g", { class: "pieces" }, marbles)];
  return figure({ width, height: 408 }, label, { class: look, "data-key": key }, layers);
}
