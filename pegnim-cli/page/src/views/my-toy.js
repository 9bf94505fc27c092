// The view in which the user's own toy is described, and set up as it stands on their table.

import { html } from "../base/dom.js";
import { counted, least, sure } from "../base/lists.js";
import { isOver, moveText, refusal, stackOn } from "../pegs/board.js";
import { explainedWin, hintOn } from "../pegs/strategy.js";
import { preference, winningChoices } from "../pegs/values.js";
import { liveToy } from "../pictures/live-toy.js";
import { say, startAfresh, update } from "../state/store.js";
import { button, desk, opening, statusLine, toolbar } from "../ui/controls.js";
import { pickColour, toyKeys } from "../ui/hand.js";
import { toySettings } from "./toy-settings.js";

/** @import { Board, Move, Toy } from "../pegs/board.js" */
/** @import { Handling } from "../pictures/live-toy.js" */
/** @import { State } from "../state/state.js" */
/** @import { Screen } from "../ui/controls.js" */

/** @param {Toy} toy
 * @param {Board} table
 * @returns {{move: Move, text: string}} */
function bestMoveOn(toy, table) {
  if (isOver(toy, table)) return { move: [], text: "No ball is left, so this game is over." };
  const quickest = least(winningChoices(toy, table), preference);
  if (quickest.length === 0) return hintOn(toy, table);
  const { choice, reason } = explainedWin(toy, quickest);
  const outcome = `You win in ${counted(choice.verdict.plies, "move")}, counting theirs.`;
  return { move: choice.move, text: `Play ${moveText(toy, choice.move)}. ${outcome} ${reason}` };
}

/** Here any ball may go on any peg with room, and come off again.
 * @param {State} state
 * @returns {Handling} */
function settingUp({ toy, table, picked }) {
  /** @param {Board} board
   * @param {number} colour
   * @param {number} peg */
  function put(board, colour, peg) {
    const fault = refusal(toy, board, [], { colour, peg });
    if (fault) say("bad", fault);
    else update({ table: [...board, { colour, peg }], picked: colour });
  }
  /** @type {Handling["shift"]} */
  function shift(from, to) {
    const index = table.map(({ peg }) => peg).lastIndexOf(from);
    const rest = table.filter((_, at) => at !== index);
    if (index < 0) say("bad", `Peg ${from} is empty.`);
    else if (to) put(rest, sure(table[index]).colour, to);
    else update({ table: rest });
  }
  return {
    pick: (colour) => pickColour(toy, table, colour),
    tap(peg) {
      if (picked === "off") shift(peg, undefined);
      else if (picked) put(table, picked, peg);
      else say("bad", "First choose a ball, then a peg.");
    },
    drop: (colour, peg) => put(table, colour, peg),
    shift,
    isLoose: (peg) => stackOn(table, peg).length > 0,
    cue: (peg) =>
      typeof picked === "number" && !refusal(toy, table, [], { colour: picked, peg })
        ? "open"
        : undefined,
    beckons: false,
  };
}

/** @param {State} state
 * @returns {Screen} */
export function toyScreen(state) {
  const { toy, table, picked, play, advising } = state;
  const handling = settingUp(state);
  const best = advising ? bestMoveOn(toy, table) : undefined;
  const prompt =
    picked === "off"
      ? "Tap a peg to take its top ball off."
      : "Put the balls where they are on your toy, then press Best move.";
  const [hasBalls, hasMoves] = [table.length > 0, !isOver(toy, table)];
  const undo = hasBalls && (() => update({ table: table.slice(0, -1) }));
  const advise = () => update({ advising: true, picked: undefined });
  const playOn = () =>
    startAfresh({
      view: "play",
      play: { ...play, start: table, moves: [], undone: 0, hand: [], seat: 0 },
    });
  const stage = [
    statusLine(
      "toy",
      state.remark ?? (best ? { tone: "hint", text: best.text } : { tone: "plain", text: prompt }),
    ),
    liveToy({ toy, board: table, picked, ghosts: best?.move }, handling),
    toolbar(
      button(
        "off",
        "Take off",
        hasBalls && (() => update({ picked: picked === "off" ? undefined : "off" })),
        { "aria-pressed": picked === "off" },
      ),
      button("close", "Clear", hasBalls && (() => startAfresh({ table: [] }))),
      button("hint", "Best move", advise, { id: "done", class: "main calm" }),
      button("right", "Play on", hasMoves && playOn),
    ),
  ];
  return {
    content: [
      opening(
        "My toy",
        "Make this toy look like yours. In the middle of a real game? ",
        html("strong", {}, "Set it up here to see the best move."),
      ),
      desk(stage, toySettings(state)),
    ],
    keys: { ...toyKeys(toy, handling), enter: advise, "?": advise, backspace: undo, "<": undo },
  };
}
