// Choosing who plays, beginning a game, and saying who has won, in either game.

import { html } from "../base/dom.js";
import { capital } from "../base/lists.js";
import {
  FRIEND,
  isComputer,
  PRACTICE,
  playerName,
  restarted,
  SEATS,
  seatToMove,
  undoneAfterStep,
  withLevel,
} from "../base/turns.js";
import { ask, attempt, FACTS } from "../engine/ask.js";
import { icon } from "../pictures/icons.js";
import { resultPicture } from "../pictures/result.js";
import { isPlayedOut } from "../state/state.js";
import { startAfresh, update } from "../state/store.js";
import { showStage, turnToStage } from "./attention.js";
import {
  aside,
  button,
  chooser,
  complaintAbout,
  starRow,
  statusLine,
  textBox,
} from "./controls.js";

/** @import { Child } from "../base/dom.js" */
/** @import { Match, Players, Seat } from "../base/turns.js" */
/** @import { Remark, State } from "../state/state.js" */
/** @import { Action } from "./controls.js" */
/** @template M
 * @typedef {object} Contest A game of either kind, and the state with changes to it.
 * @property {Match<M>} match
 * @property {boolean} isFinished Whether it has been played to its end.
 * @property {(changes: Partial<Match<M>>) => Partial<State>} changed
 * @property {(changes: Partial<Match<M>>) => Partial<State>} restart With no moves made. */

export const PUT_AWAY = "The last game is put away.";

/** @param {State} state */
function nameBoxes(state) {
  const { names, play, marbles } = state;
  // A finished game keeps the names that it had.
  const records = {
    ...(isPlayedOut(state) && { play: { ...play, names: play.names ?? names } }),
    ...(ask("marbles", marbles).isOver && {
      marbles: { ...marbles, names: marbles.names ?? names },
    }),
  };
  const boxes = SEATS.map((seat) => {
    const rename = (/** @type {string} */ typed) => {
      const renamed = names.map((old, at) => (at === seat ? typed : old));
      const { error: text } = attempt("names", renamed);
      update(text ? { complaint: { field: "names", text } } : { ...records, names: renamed });
    };
    const more = { placeholder: `Player ${seat + 1}` };
    return html(
      "label",
      {},
      seat === 0 ? "Goes first" : "Goes second",
      textBox(names[seat] ?? "", rename, more, "input"),
    );
  });
  return [html("div", { class: "names" }, boxes), complaintAbout(state.complaint, "names")];
}

/** @param {string} level */
function levelLabel(level) {
  if (level === FRIEND) return [icon("friend"), "A friend"];
  const stars = FACTS.levels.indexOf(level) + 1;
  return [level === PRACTICE ? icon("learn") : starRow(stars), capital(level)];
}

/** @template M
 * @param {State} state
 * @param {Contest<M>} contest
 * @returns {Child[]} */
export function playerControls(state, { match, isFinished, changed, restart }) {
  const level = match.nextLevel ?? match.level;
  const setLevel = (/** @type {string} */ level) => {
    const changes = withLevel(match, level, isFinished);
    beginGame(Boolean(changes.moves) && match.undone > 0, changed(changes));
  };
  const setSeat = (/** @type {Seat} */ seat) => {
    beginGame(match.moves.length > 0, restart({ seat }));
    showStage();
  };
  const levels = [...FACTS.levels, FRIEND, ...(state.view === "play" ? [PRACTICE] : [])];
  const starter = (/** @type {Seat} */ seat) =>
    seat === 0 ? [icon("person"), "You"] : [icon("computer"), "Computer"];
  return [
    chooser("Play against", level, levels, levelLabel, setLevel, "levels"),
    level !== match.level && aside("That is for the next game."),
    level === PRACTICE &&
      aside("It makes no mistakes, and brings up every rule of thumb that Learn has."),
    ...(level === FRIEND
      ? nameBoxes(state)
      : [chooser("Who goes first", match.seat, SEATS, starter, setSeat)]),
  ];
}

/** Begins another game. If that ends one, it says so and offers to undo it.
 * @param {boolean} endsOne
 * @param {Partial<State>} changes */
export function beginGame(endsOne, changes) {
  if (endsOne) startAfresh({ ...changes, notice: PUT_AWAY });
  else update(changes);
}

/** @param {boolean} endsOne
 * @param {Partial<State>} changes */
export const newGameButton = (endsOne, changes) =>
  button("again", "New game", () => {
    beginGame(endsOne, changes);
    turnToStage();
  });

/** Goes to Play with this game, in place of the one that is there.
 * @param {State} state
 * @param {Partial<State["play"]>} game
 * @param {Partial<State>} more */
export function openGame({ play: old }, game, more = {}) {
  const play = { ...old, ...restarted(old), hand: [], review: false, ...game };
  const notice = old.moves.length > 0 ? PUT_AWAY : undefined;
  startAfresh({ notice, ...more, view: "play", play });
  showStage();
}

/** Undoes or redoes as far as a person's turn.
 * @template M
 * @param {Contest<M>} contest
 * @param {-1 | 1} direction
 * @returns {Action} */
export function stepping({ match, changed }, direction) {
  const undone = undoneAfterStep(match, direction);
  return undone !== undefined && (() => update(changed({ undone })));
}

/** The status line of a game under way, with the face of the player to move.
 * @param {Match<unknown>} match
 * @param {Remark} remark */
export function turnLine(match, remark) {
  const seat = seatToMove(match);
  const look = remark.tone === "plain" ? `seat-${seat}` : "";
  return statusLine(isComputer(match, seat) ? "computer" : "person", remark, undefined, look);
}

/** The status line of a finished game.
 * @param {Players} players
 * @param {string[]} names
 * @param {Remark & {winner?: Seat}} result
 * @param {Partial<State>} again */
export function resultLine(players, names, result, again) {
  const both = SEATS.map((seat) => ({
    name: playerName(players, names, seat),
    isComputer: isComputer(players, seat),
  }));
  const playAgain = () => {
    startAfresh(again);
    turnToStage();
  };
  const next = button("again", "Play again", playAgain, { class: "main" });
  return statusLine(resultPicture(both, result.winner), result, next, "ended");
}

/** @param {Match<unknown>} match
 * @param {string[]} names */
export function turnText(match, names) {
  const seat = seatToMove(match);
  if (match.level === FRIEND) return `${playerName(match, names, seat)} to move.`;
  if (!isComputer(match, seat)) return "Your turn.";
  return match.undone > 0 ? "Undo to try another move, or Redo to go on." : "Computer’s turn…";
}

/** @param {Players} players
 * @param {string[]} names
 * @param {Seat} winner
 * @param {string} why
 * @returns {Remark & {winner: Seat}} */
export function resultRemark(players, names, winner, why) {
  const verb = players.level !== FRIEND && winner === players.seat ? "win" : "wins";
  const text = `${playerName(players, names, winner)} ${verb}! ${why}`;
  return { tone: isComputer(players, winner) ? "plain" : "good", text, winner };
}
