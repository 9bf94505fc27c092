// Making a move on the toy, ball by ball.

import { ballsShown, colourName, described, optionsOf, verdictText } from "../pegs/board.js";
import { pointingHand } from "../pictures/live-toy.js";
import { say, update } from "../state/store.js";
import { focusOn } from "./attention.js";
import { button } from "./controls.js";

/** @import { Ball, Cues, Move, Scene, Toy } from "../engine/questions.js" */
/** @import { Handling } from "../pictures/live-toy.js" */
/** @import { State } from "../state/state.js" */
/** @import { Action } from "./controls.js" */
/** @typedef {(balls: Ball[]) => Partial<State>} Holding The state with other loose balls. */
/** @typedef {object} Turn
 * @property {Scene & {hand: Move}} scene
 * @property {State["picked"]} picked
 * @property {Cues} [cues] What moves are worth, if that is to be shown and is known.
 * @property {Holding} holding */

/** Why a ball cannot join the hand, if it cannot.
 * @param {Scene} scene
 * @param {Ball} ball */
const refusal = (scene, { colour, peg }) => optionsOf(scene).refusals[colour - 1]?.[peg - 1];

/** Whether a peg will not take a ball by itself, though there is one and room for it.
 * @param {Scene} scene
 * @param {Ball} ball */
function isBarred(scene, ball) {
  const placed = { toy: scene.toy, board: ballsShown(scene), isFree: true };
  const { stockOf, roomOn } = optionsOf(placed);
  return stockOf(ball.colour) > 0 && roomOn(ball.peg) > 0 && Boolean(refusal(placed, ball));
}

/** Why no ball of a colour can join the hand, if none can.
 * @param {Scene} scene
 * @param {number} colour */
function colourRefusal(scene, colour) {
  const refusals = optionsOf(scene).refusals[colour - 1] ?? [];
  if (refusals.includes(null)) return undefined;
  const [{ stockOf, roomOn }, name] = [optionsOf(scene), colourName(scene.toy, colour)];
  const done = scene.hand?.length ? " Press Done." : "";
  if (stockOf(colour) === 0) return `No ${name} ball is left.${done}`;
  if (done) return `No ${name} ball can join this move.${done}`;
  return `No peg will take ${name}. ${refusals.find((_, at) => roomOn(at + 1) > 0) ?? ""}`;
}

/** Putting balls on pegs, and moving those that are still loose.
 * @param {Ball[]} loose
 * @param {(loose: Ball[]) => Scene} sceneWith
 * @param {Holding} holding
 * @param {number | undefined} chosen The colour that a tap on a peg drops.
 * @param {Cues} [cues]
 * @returns {Handling} */
export function handlingOf(loose, sceneWith, holding, chosen, cues) {
  const scene = sceneWith(loose);
  /** @param {Ball[]} others
   * @param {number} colour
   * @param {number} peg */
  function add(others, colour, peg) {
    const why = refusal(sceneWith(others), { colour, peg });
    if (why) return say("bad", why);
    const balls = [...others, { colour, peg }];
    const picked = colourRefusal(sceneWith(balls), colour) ? undefined : colour;
    return update({ ...holding(balls), picked });
  }
  return {
    pick(colour) {
      const text = colourRefusal(scene, colour);
      update(text ? { picked: undefined, remark: { tone: "bad", text } } : { picked: colour });
    },
    isIdle: (colour) => Boolean(colourRefusal(scene, colour)),
    tap: (peg) =>
      chosen ? add(loose, chosen, peg) : say("bad", "First choose a ball, then a peg."),
    drop: (colour, peg) => add(loose, colour, peg),
    shift(from, to) {
      const index = loose.map(({ peg }) => peg).lastIndexOf(from);
      const [ball, rest] = [loose[index], loose.filter((_, at) => at !== index)];
      if (ball && to) add(rest, ball.colour, to);
      else update(holding(rest));
    },
    isLoose: (peg) => loose.some((ball) => ball.peg === peg),
    cue(peg) {
      if (!chosen) return undefined;
      const ball = { colour: chosen, peg };
      if (refusal(scene, ball)) return isBarred(scene, ball) ? "barred" : undefined;
      const verdict = cues?.additions[chosen - 1]?.[peg - 1];
      return verdict ? (verdict.outcome === "win" ? "wins" : "loses") : "open";
    },
  };
}

/** In a turn, only the hand is loose.
 * @param {Turn} turn */
export function turnHandling({ scene, picked, cues, holding }) {
  const chosen = typeof picked === "number" ? picked : scene.hand.at(-1)?.colour;
  return handlingOf(scene.hand, (hand) => ({ ...scene, hand }), holding, chosen, cues);
}

/** The toy when it is not to be played on.
 * @type {Handling} */
export const HANDS_OFF = {
  ...{ pick() {}, tap() {}, drop() {}, shift() {} },
  ...{ isIdle: () => true, isLoose: () => false, cue: () => undefined },
};

/** A colour's letter picks it, and a peg's number drops it there.
 * @param {Toy} toy
 * @param {Handling} handling
 * @returns {Record<string, Action>} */
export function toyKeys(toy, handling) {
  const pick = (/** @type {number} */ colour) => () => handling.pick(colour);
  const drop = (/** @type {number} */ peg) => () => {
    handling.tap(peg);
    focusOn("done");
  };
  return Object.fromEntries([
    ...described(toy).colours.map(({ letter }, at) => [letter.toLowerCase(), pick(at + 1)]),
    ...toy.order.map((peg) => [peg, drop(peg)]),
  ]);
}

/** What is in hand and what to do next, once the person has begun.
 * @param {Turn} turn */
export function handText({ scene, picked, cues }) {
  const { toy, hand } = scene;
  const isNewColour = typeof picked === "number" && picked !== hand.at(-1)?.colour;
  if (isNewColour) return `Now choose a peg for ${colourName(toy, picked)}.`;
  if (hand.length === 0) return undefined;
  const value = cues?.hand ? `: a ${verdictText(cues.hand)}` : "";
  const next = canAdd(scene) ? "Add more, or press" : "Press";
  return `${optionsOf(scene).hand}${value}. ${next} Done.`;
}

/** @param {Scene} scene */
const canAdd = (scene) => optionsOf(scene).refusals.flat().includes(null);

/** A hand points at it when there is nothing else to do, or the person has tried what cannot be.
 * @param {Turn} turn
 * @param {State["remark"]} remark
 * @param {Action} finish */
export function doneButton({ scene }, remark, finish) {
  const done = button("done", "Done", finish, { id: "done", class: "main" });
  if (finish && (remark || !canAdd(scene))) done.append(pointingHand());
  return done;
}
