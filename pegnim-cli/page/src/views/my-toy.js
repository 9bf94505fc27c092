// The view in which the user's own toy is described, and set up as it stands on their table.

import { counted, isSame, sentences } from "../base/lists.js";
import { playerNames, restarted } from "../base/turns.js";
import { ask } from "../engine/ask.js";
import { thought } from "../engine/thinker.js";
import { stackOn } from "../pegs/board.js";
import { liveToy } from "../pictures/live-toy.js";
import { withToy } from "../state/change.js";
import { FRESH } from "../state/state.js";
import { say, startAfresh, update } from "../state/store.js";
import { button, desk, statusLine, toolbar } from "../ui/controls.js";
import { handlingOf, toyKeys } from "../ui/hand.js";
import { openGame } from "../ui/players.js";
import { keepingCard } from "./keeping.js";
import { toySettings } from "./toy-settings.js";

/** @import { Board, Toy } from "../engine/questions.js" */
/** @import { Edit } from "../pegs/sizes.js" */
/** @import { Handling } from "../pictures/live-toy.js" */
/** @import { State } from "../state/state.js" */
/** @import { Screen } from "../ui/controls.js" */

/** @param {Toy} toy
 * @param {Board} table */
function bestMoveOn(toy, table) {
  const names = ["The player to move", "The other player"];
  const { winner, standing } = ask("game", { toy, board: table, names });
  if (winner !== null) return { move: [], text: `This game is over. ${standing}` };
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
  const sceneWith = (/** @type {Board} */ board) => ({ toy, board, isFree: true });
  const chosen = picked === "off" ? undefined : picked;
  const free = handlingOf(table, sceneWith, (table) => ({ table }), chosen);
  const takeOff = (/** @type {number} */ peg) =>
    free.isLoose(peg) ? free.shift(peg, undefined) : say("bad", `Peg ${peg} is empty.`);
  return picked === "off" ? { ...free, tap: takeOff } : free;
}

/** Changes My toy. What that drops can be undone, and a game that is begun stays as it is.
 * @param {State} state
 * @param {Edit} edit
 * @param {Partial<State>} [more] */
function changeToy(state, edit, more) {
  const { changes, loss } = withToy(state, edit);
  const offersGame = state.play.toy !== undefined;
  const words = sentences(loss, offersGame && "This is for the next game.");
  const all = { ...changes, ...more, notice: { words, offersGame } };
  if (loss) startAfresh(all, words);
  else update(all);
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
  const playOn = () => openGame(state, { toy: hasBalls ? toy : undefined, start: table, seat: 0 });
  const flipOff = () => update({ picked: picked === "off" ? undefined : "off" });
  const clear = () => startAfresh({ table: [] }, "The balls are off the pegs.");
  const stage = [
    statusLine(
      "toy",
      state.remark ?? (best ? { tone: "hint", text: best.text } : { tone: "plain", text: prompt }),
      accept && button("done", "Play it", accept, { class: "main" }),
    ),
    liveToy({ toy, board: table, isFree: true, picked, ghosts: best?.move }, handling),
    toolbar(
      button("off", "Take off", hasBalls && flipOff, { "aria-pressed": picked === "off" }),
      button("close", "Clear", hasBalls && clear),
      button("hint", "Best move", advise, { id: "done", class: "main calm" }),
      button("right", "Play on", hasMoves && playOn),
    ),
  ];
  const { play } = state;
  const next = playerNames({ ...play, ...restarted(play) });
  const names = play.seat === 0 ? next : next.reverse();
  const reset = () => changeToy(state, { toy: FRESH.toy, loss: "The toy is reset." });
  const cards = [
    keepingCard(state),
    ...toySettings(state, toy, names, (edit, more) => changeToy(state, edit, more)),
    button("again", "Reset the toy", !isSame(toy, FRESH.toy) && reset),
  ];
  const heading = {
    title: "My toy",
    words: "Make this toy look like yours, with the twists that you play.",
    goal: "In a real game? Set it up for the best move.",
  };
  return {
    content: desk(heading, stage, cards),
    keys: {
      ...toyKeys(toy, handling),
      enter: accept || advise,
      "?": advise,
      backspace: undo,
      "<": undo,
    },
  };
}
