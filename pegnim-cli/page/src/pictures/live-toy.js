// The toy as something to play on, by tap, drag or key.

import { figure, movedTo, svg } from "../base/dom.js";
import { sure } from "../base/lists.js";
import { ballsShown, coloursOf, optionsOf, pegsOf, stackOn } from "../pegs/board.js";
import { dragging } from "./drag.js";
import { ballDrawing, labelsOf, toyDrawing } from "./toy.js";
import { toyLayout } from "./toy-layout.js";

/** @import { Attributes, On } from "../base/dom.js" */
/** @import { Spot } from "./piece.js" */
/** @import { Tableau } from "./toy.js" */
/** @import { Layout } from "./toy-layout.js" */
/** @typedef {"open" | "barred" | "wins" | "loses"} Cue What dropping the picked ball on a peg would do. */
/** @typedef {object} Handling
 * @property {(colour: number) => void} pick
 * @property {(peg: number) => void} tap
 * @property {(colour: number, peg: number) => void} drop A ball from the tray.
 * @property {(from: number, to: number | undefined) => void} shift The top ball of a peg.
 * @property {(colour: number) => boolean} isIdle Whether none of a colour can be played now.
 * @property {(peg: number) => boolean} isLoose Whether a peg's top ball may be shifted.
 * @property {(peg: number) => Cue | undefined} cue
 * @property {boolean} [beckons] Whether to show a newcomer where to begin. */

/** Where the tray fits beside the frame. */
export const WIDE_SCREEN = matchMedia(
  "(min-width: 640px), (max-height: 500px) and (orientation: landscape)",
);

const LABEL = "The toy: choose a colour, then a peg";
const CUE_PATHS = {
  open: "M0-7V7M-6 1l6 6 6-6",
  barred: "M-7 0H7",
  wins: "M-7 0l5 5 9-10",
  loses: "M-5-5 5 5M5-5-5 5",
};
const POINTING_HAND =
  "M0 4a4 4 0 0 1 8 0v13c3-3 7-2 8 1 3-2 6-1 7 2 4-1 7 1 7 5v8c0 8-5 14-13 14h-3c-5 0-8-2-11-6l-10-13c-2-4 3-7 6-4l1 2z";

const handDrawing = () => svg("path", { d: POINTING_HAND, class: "beckon" });

/** The same hand, to lay over a button. */
export const pointingHand = () =>
  svg("svg", { viewBox: "-10 -2 42 52", class: "pointer", "aria-hidden": true }, handDrawing());

/** @type {Record<string, number>} */
const ARROW_STEPS = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 };

/** A part of the picture that acts as a button. The arrow keys go round these.
 * @param {Attributes} attributes
 * @param {() => void} press
 * @param {On} more */
function hotSpot(attributes, press, more) {
  const keydown = (/** @type {KeyboardEvent} */ event) => {
    const all = [.../** @type {NodeListOf<SVGElement>} */ (document.querySelectorAll(".hot"))];
    const step = ARROW_STEPS[event.key];
    if (step)
      all.at((all.findIndex((each) => each.matches(":focus")) + step) % all.length)?.focus();
    else if (event.key === "Enter" || event.key === " ") press();
    else return;
    event.preventDefault();
  };
  const on = { ...more, click: press, keydown };
  return svg("rect", { ...attributes, class: "hot", role: "button", tabindex: 0, on });
}

/** @param {Tableau} scene
 * @param {Handling} handling
 * @param {Layout} layout */
function hotSpots(scene, handling, layout) {
  const { toy, picked } = scene;
  const [{ stockOf }, { pegLabel, colourLabel }] = [optionsOf(scene), labelsOf(scene)];
  /** @type {(colour: number, from: Spot, onDrop: (peg: number | undefined) => void) => On} */
  const dragBall = (colour, { x, y }, onDrop) =>
    dragging(() => ballDrawing(toy, colour), `[data-key="${colour} ${x} ${y}"]`, onDrop);
  const colours = coloursOf(toy).map((colour) => {
    const { x, y, width, height } = layout.groove(colour);
    const box = { x: x - 3, y: y - 3, width: width + 6, height: height + 6, rx: 29 };
    const states = { "aria-label": colourLabel(colour), "aria-pressed": picked === colour };
    const attributes = { ...box, ...states, "data-colour": colour };
    const pick = () => handling.pick(colour);
    const drag = dragBall(colour, layout.inTray(colour, stockOf(colour) - 1), (peg) =>
      peg ? handling.drop(colour, peg) : pick(),
    );
    return hotSpot(attributes, pick, handling.isIdle(colour) ? {} : drag);
  });
  const pegs = toy.order.map((peg) => {
    const stack = stackOn(ballsShown(scene), peg);
    const top = handling.isLoose(peg) && sure(stack.at(-1)).colour;
    const shift = (/** @type {number | undefined} */ to) => to !== peg && handling.shift(peg, to);
    const drag = top ? dragBall(top, layout.onPeg(peg, stack.length - 1), shift) : {};
    const attributes = {
      ...layout.column(peg),
      rx: 18,
      "data-peg": peg,
      "aria-label": pegLabel(peg),
    };
    return hotSpot(attributes, () => handling.tap(peg), drag);
  });
  return svg("g", {}, colours, pegs);
}

/** Arrows over the pegs that would take the picked ball, and a hand that points at the tray.
 * @param {Tableau} scene
 * @param {Handling} handling
 * @param {Layout} layout */
function signs(scene, handling, layout) {
  const [{ toy }, { stockOf, barredPegs }] = [scene, optionsOf(scene)];
  const cues = pegsOf(toy).map((peg) => {
    const cue = !barredPegs.includes(peg) && handling.cue(peg);
    const sign = cue && [svg("circle", { r: 15 }), svg("path", { d: CUE_PATHS[cue] })];
    return sign && movedTo(layout.overPeg(peg), svg("g", { class: `cue ${cue}` }, sign));
  });
  const playable = coloursOf(toy).filter((colour) => !handling.isIdle(colour));
  const colour = handling.beckons && playable.at(-1);
  const spot = colour && layout.inTray(colour, stockOf(colour) - 1);
  const hand = spot ? movedTo({ ...spot, y: spot.y + 4 }, handDrawing()) : undefined;
  return svg("g", { class: "signs", "aria-hidden": true }, cues, hand);
}

/** @param {Tableau} scene
 * @param {Handling} handling */
export function liveToy(scene, handling) {
  const layout = toyLayout(scene.toy, WIDE_SCREEN.matches, 48);
  // Balls travel within one layout, not from one to another.
  const key = `toy ${layout.width} ${layout.height}`;
  const more = { class: "toy live", role: "group", "data-key": key };
  const idle = coloursOf(scene.toy).filter(handling.isIdle);
  const parts = [toyDrawing({ ...scene, idle }, layout), hotSpots(scene, handling, layout)];
  return figure(layout, LABEL, more, parts, signs(scene, handling, layout));
}
