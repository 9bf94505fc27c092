// The toy: a frame of pegs and a tray of balls.

import { figure, movedTo, svg } from "../base/dom.js";
import { counted, range } from "../base/lists.js";
import {
  ballsOwned,
  ballsShown,
  colourName,
  coloursOf,
  countOf,
  described,
  heightOf,
  optionsOf,
  pegsOf,
  stackOn,
  swatchOf,
} from "../pegs/board.js";
import { piece, RADIUS, sphere, transformTo } from "./piece.js";
import { flagDrawing } from "./players.js";
import { toyLayout } from "./toy-layout.js";

/** @import { Child } from "../base/dom.js" */
/** @import { Move, Scene, Toy } from "../engine/questions.js" */
/** @import { Box, Layout } from "./toy-layout.js" */
/** @typedef {ReturnType<typeof optionsOf>} Left */
/** @typedef {Scene & Marks} Tableau */
/** @typedef {object} Marks
 * @property {number} [latest] How many of the last balls to mark as just played.
 * @property {Move} [ghosts] A move to show without making it.
 * @property {number[]} [idle] The colours that cannot be played now.
 * @property {number | "off"} [picked] */

/** @param {Toy} toy
 * @param {number} colour */
export const ballDrawing = (toy, colour) =>
  sphere(swatchOf(toy, colour), swatchOf(toy, colour).letter);

/** It points at a ball that has just been played. */
export const latestMark = () => svg("path", { d: `M${RADIUS + 5} 0l7-5v10z`, class: "latest" });

/** A ball by itself, to stand beside words.
 * @param {Child[]} drawing */
export const ballIcon = (drawing) =>
  svg("svg", { viewBox: "-26 -26 52 52", class: "ball", "aria-hidden": true }, drawing);

/** What a screen reader is told of a peg, and of a colour.
 * @param {Tableau} scene */
export function labelsOf(scene) {
  const { toy } = scene;
  const { stockOf, roomOn, barredColours, barredPegs } = optionsOf(scene);
  const barred = (/** @type {boolean} */ isBarred) => (isBarred ? " (barred)" : "");
  const pegLabel = (/** @type {number} */ peg) => {
    const names = stackOn(ballsShown(scene), peg).map(({ colour }) => colourName(toy, colour));
    const room = roomOn(peg) ? counted(roomOn(peg), "free space") : "full";
    return `Peg ${peg}: ${[...names, room].join(", ")}${barred(barredPegs.includes(peg))}`;
  };
  const colourLabel = (/** @type {number} */ colour) =>
    `${colourName(toy, colour)}: ${counted(stockOf(colour), "ball")} left${barred(barredColours.includes(colour))}`;
  return { pegLabel, colourLabel };
}

/** @param {number} x Of its middle.
 * @param {number} y Of its top.
 * @param {number} foot */
export const dowel = (x, y, foot, r = 7) =>
  svg("rect", { x: x - r, y, width: 2 * r, height: foot - y, rx: r, class: "dowel" });

/** A block of wood, with its shadow and some grain.
 * @param {Box} box */
export const plank = (box) => [
  svg("rect", { ...box, y: box.y + 7, rx: 18, class: "edge" }),
  svg("rect", { ...box, rx: 18, class: "wood" }),
  svg("rect", { ...box, rx: 18, class: "grain" }),
];

/** @param {Tableau} scene
 * @param {Left} left
 * @param {Layout} layout */
function woodwork({ toy, picked }, { roomOn }, layout) {
  const { base, tray } = layout;
  const pegs = pegsOf(toy).flatMap((peg) => {
    const [x, y, holds] = [layout.pegX(peg), layout.pegTop(peg), heightOf(toy, peg)];
    const spaces = range(holds - roomOn(peg), holds - 1).map((level) =>
      svg("circle", { cx: x, cy: layout.onPeg(peg, level).y, r: RADIUS - 4, class: "space" }),
    );
    return [...spaces, dowel(x, y, base.y + 10)];
  });
  const numerals = pegsOf(toy).map((peg) =>
    svg("text", { x: layout.pegX(peg), y: base.y + 35, class: "numeral" }, peg),
  );
  const grooves = coloursOf(toy).flatMap((colour) => {
    const box = layout.groove(colour);
    const look = picked === colour ? "groove picked" : "groove";
    const crosses = range(ballsOwned(toy, colour), countOf(toy, colour) - 1).map((place) => {
      const { x, y } = layout.inTray(colour, place);
      return svg("path", { d: `M${x - 8} ${y - 8}l16 16m0-16l-16 16`, class: "lost" });
    });
    return [svg("rect", { ...box, rx: box.height / 2, class: look }), ...crosses];
  });
  return [svg("g", {}, pegs), ...plank(base), ...numerals, ...plank(tray), svg("g", {}, grooves)];
}

/** @param {Tableau} scene
 * @param {Left} left
 * @param {Layout} layout */
function ballPieces(scene, { stockOf }, layout) {
  const { toy, hand = [], latest = 0, ghosts = [], idle = [], picked } = scene;
  const placed = ballsShown(scene);
  const played = placed.length - hand.length;
  const inTray = coloursOf(toy).flatMap((colour) => {
    const left = stockOf(colour);
    return range(1, left).map((place) => {
      const look =
        picked === colour && place === left ? "lifted" : idle.includes(colour) ? "idle" : "";
      return piece(`${colour}`, layout.inTray(colour, place - 1), look, ballDrawing(toy, colour));
    });
  });
  const onPegs = [...placed, ...ghosts].map(({ colour, peg }, index, all) => {
    const spot = layout.onPeg(peg, stackOn(all.slice(0, index), peg).length);
    const drawing = ballDrawing(toy, colour);
    if (index >= placed.length) {
      const style = `transform: ${transformTo(spot)}`;
      const ring = svg("circle", { r: RADIUS, class: "ring" });
      return svg("g", { class: "ghost", style }, svg("g", {}, drawing), ring);
    }
    if (index >= played) drawing.push(svg("circle", { r: RADIUS + 3, class: "ring" }));
    else if (index >= played - latest) drawing.push(latestMark());
    return piece(`${colour}`, spot, "", drawing);
  });
  return svg("g", { class: "pieces" }, inTray, onPegs);
}

/** No-entry signs on what this move may not use, and a flag for whoever has filled each peg.
 * @param {Left} left
 * @param {Layout} layout */
function houseSigns({ barredColours, barredPegs, fillers }, layout) {
  const noEntry = () =>
    svg("g", { class: "no-entry" }, svg("circle", { r: 17 }), svg("path", { d: "M-9 0H9" }));
  return [
    ...barredPegs.map((peg) => movedTo(layout.overPeg(peg), noEntry())),
    ...barredColours.map((colour) => movedTo(layout.inTray(colour, 0), noEntry())),
    ...fillers.map(
      (seat, at) => seat !== null && movedTo(layout.overPeg(at + 1), flagDrawing(seat)),
    ),
  ];
}

/** All that is only to be looked at.
 * @param {Tableau} scene
 * @param {Layout} layout */
export function toyDrawing(scene, layout) {
  const left = optionsOf(scene);
  const parts = [svg("g", {}, woodwork(scene, left, layout)), ballPieces(scene, left, layout)];
  return svg("g", { "aria-hidden": true }, parts, houseSigns(left, layout));
}

/** A picture that cannot be played on.
 * @param {Tableau} scene */
export function toyPicture(scene) {
  const { toy, moves = [] } = scene;
  const hasSigns = moves.length > 0 && described(toy).decider === "turn";
  const layout = toyLayout(toy, false, hasSigns ? 48 : 12);
  const { pegLabel, colourLabel } = labelsOf({ ...scene, hand: [] });
  const parts = [...toy.order.map(pegLabel), ...coloursOf(toy).map(colourLabel)];
  return figure(layout, parts.join(". "), { class: "toy" }, toyDrawing(scene, layout));
}
