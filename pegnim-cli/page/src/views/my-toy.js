// The view in which the user's own toy is described, and set up as it stands on their table.

import { counted } from "../base/lists.js";
import { ask } from "../engine/ask.js";
import { thought } from "../engine/thinker.js";
import { stackOn } from "../pegs/board.js";
import { liveToy } from "../pictures/live-toy.js";
import { say, startAfresh, update } from "../state/store.js";
import { button, desk, opening, statusLine, toolbar } from "../ui/controls.js";
import { handlingOf, toyKeys } from "../ui/hand.js";
import { openGame } from "../ui/players.js";
import { keepingCard } from "./keeping.js";
import { toySettings } from "./toy-settings.js";

/** @import { Board, Move, Toy } from "../engine/questions.js" */
/** @import { Handling } from "../pictures/live-toy.js" */
/** @import { State } from "../state/state.js" */
/** @import { Screen } from "../ui/controls.js" */

/** @param {Toy} toy
 * @param {Board} table
 * @returns {{move: Move, text: string}} */
function bestMoveOn(toy, table) {
  const { isOver, blockage } = ask("scene", { toy, board: table });
  if (blockage) return { move: [], text: `The player to move is blocked: ${blockage}` };
  if (isOver) return { move: [], text: "No ball is left, so this game is over." };
  const best = thought("best", { toy, board: table });
  if (!best) return { move: [], text: "Looking for the best move…" };
  const { play, verdict, why } = best;
  const outcome =
    verdict.outcome === "win" && verdict.plies
      ? `You win in ${counted(verdict.plies, "move")}, counting theirs. `
      : "";
  return { move: play.balls, text: `Play ${play.text}. ${outcome}${why}` };
}

/** Here every ball is loose: it may go on any peg that takes it, and come off again.
 * @param {State} state
 * @returns {Handling} */
function settingUp({ toy, table, picked }) {
  const sceneWith = (/** @type {Board} */ board) => ({ toy, board, hand: [] });
  const chosen = picked === "off" ? undefined : picked;
  const free = handlingOf(table, sceneWith, (table) => ({ table }), chosen);
  const takeOff = (/** @type {number} */ peg) =>
    free.isLoose(peg) ? free.shift(peg, undefined) : say("bad", `Peg ${peg} is empty.`);
  return picked === "off" ? { ...free, tap: takeOff } : free;
}

/** @param {State} state
 * @returns {Screen} */
export function toyScreen(state) {
  const { toy, table, picked, advising } = state;
  const best = advising ? bestMoveOn(toy, table) : undefined;
  const advised = best?.move ?? [];
  const accept = advised.length > 0 && (() => update({ table: [...table, ...advised] }));
  const free = settingUp(state);
  const tap = (/** @type {number} */ peg) =>
    accept && stackOn(advised, peg).length > 0 ? accept() : free.tap(peg);
  const handling = { ...free, tap };
  const prompt =
    picked === "off"
      ? "Tap a peg to take its top ball off."
      : "Put the balls where they are on your toy, then press Best move.";
  const [hasBalls, hasMoves] = [table.length > 0, !ask("scene", { toy, board: table }).isOver];
  const undo = hasBalls && (() => update({ table: table.slice(0, -1) }));
  const advise = () => update({ advising: true, picked: undefined });
  const playOn = () => openGame(state, { start: table, seat: 0 });
  const clear = () => startAfresh({ table: [], notice: "The balls are off the pegs." });
  const stage = [
    statusLine(
      "toy",
      state.remark ?? (best ? { tone: "hint", text: best.text } : { tone: "plain", text: prompt }),
      accept && button("done", "Play it", accept, { class: "main" }),
    ),
    liveToy({ toy, board: table, picked, ghosts: best?.move }, handling),
    toolbar(
      button(
        "off",
        "Take off",
        hasBalls && (() => update({ picked: picked === "off" ? undefined : "off" })),
        { "aria-pressed": picked === "off" },
      ),
      button("close", "Clear", hasBalls && clear),
      button("hint", "Best move", advise, { id: "done", class: "main calm" }),
      button("right", "Play on", hasMoves && playOn),
    ),
  ];
  return {
    content: [
      opening(
        "My toy",
        "Make this toy look like yours. In the middle of a real game?",
        "Set it up here to see the best move.",
      ),
      desk(stage, [keepingCard(state), ...toySettings(state)]),
    ],
    keys: {
      ...toyKeys(toy, handling),
      enter: accept || advise,
      "?": advise,
      backspace: undo,
      "<": undo,
    },
  };
}
