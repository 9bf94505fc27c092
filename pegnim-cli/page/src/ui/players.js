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
import { attempt, FACTS } from "../engine/ask.js";
import { icon } from "../pictures/icons.js";
import { playersPicture } from "../pictures/players.js";
import { startAfresh, update } from "../state/store.js";
import { turnToStage } from "./attention.js";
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
/** @import { Match, Players, Seat, Turns } from "../base/turns.js" */
/** @import { Remark, State } from "../state/state.js" */
/** @import { Action } from "./controls.js" */
/** @template M
 * @typedef {object} Contest A game of either kind, and the state with changes to it.
 * @property {Match<M>} match
 * @property {Seat[]} movers Who is to move at the start, and after each move.
 * @property {boolean} isFinished Whether it has been played to its end.
 * @property {(changes: Partial<Match<M>>) => Partial<State>} changed
 * @property {(changes: Partial<Match<M>>) => Partial<State>} restart With no moves made. */

export const PUT_AWAY = "The last game is put away.";

/** @template M
 * @param {State} state
 * @param {Contest<M>} contest */
function nameBoxes(state, { match, isFinished, changed }) {
  const { names } = match;
  // A finished game keeps the names that it had.
  const playedBy = isFinished ? (match.playedBy ?? names) : undefined;
  const boxes = SEATS.map((seat) => {
    const rename = (/** @type {string} */ typed) => {
      const renamed = names.map((old, at) => (at === seat ? typed : old));
      const { error: text } = attempt("names", renamed);
      update(
        text ? { complaint: { field: "names", text } } : changed({ playedBy, names: renamed }),
      );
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
export function playerControls(state, contest) {
  const { match, changed, restart } = contest;
  const level = match.nextLevel ?? match.level;
  const setLevel = (/** @type {string} */ level) => {
    const changes = withLevel(contest, level);
    beginGame(Boolean(changes.moves) && match.undone > 0, changed(changes));
  };
  const setSeat = (/** @type {Seat} */ seat) => {
    const names = level === FRIEND ? [...match.names].reverse() : match.names;
    beginGame(match.moves.length > 0, restart({ seat, names }));
    turnToStage();
  };
  const levels = [...FACTS.levels, FRIEND, ...(state.view === "play" ? [PRACTICE] : [])];
  const starter = (/** @type {Seat} */ seat) =>
    seat === 0 ? [icon("person"), "You"] : [icon("computer"), "Computer"];
  return [
    !state.isPupil && chooser("Play against", level, levels, levelLabel, setLevel, "levels"),
    level !== match.level && aside("That is for the next game."),
    level === PRACTICE &&
      !state.isPupil &&
      aside("It makes no mistakes, and brings up every rule of thumb that Learn has."),
    ...(level === FRIEND
      ? [
          ...nameBoxes(state, contest),
          button(
            "swap",
            "Swap who starts",
            match.names.some(Boolean) && (() => setSeat(match.seat ? 0 : 1)),
          ),
        ]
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

/** Goes to Play with this game, or a new one on My toy, in place of the one that is there.
 * @param {State} state
 * @param {Partial<State["play"]>} game
 * @param {Partial<State>} more */
export function openGame({ play: old }, game, more = {}) {
  const play = {
    ...old,
    ...restarted(old),
    toy: undefined,
    start: [],
    hand: [],
    review: false,
    ...game,
  };
  const notice = old.moves.length > 0 ? PUT_AWAY : undefined;
  startAfresh({ notice, ...more, view: "play", play });
  turnToStage();
}

/** Undoes or redoes as far as a person's turn.
 * @template M
 * @param {Contest<M>} contest
 * @param {-1 | 1} direction
 * @returns {Action} */
export function stepping(contest, direction) {
  const undone = undoneAfterStep(contest, direction);
  return undone !== undefined && (() => update(contest.changed({ undone })));
}

/** The status line of a game under way, with the face of the player to move.
 * @param {Turns} turns
 * @param {Remark} remark
 * @param {Element} [picture] In place of the face. */
export function turnLine(turns, remark, picture) {
  const seat = seatToMove(turns);
  const face = picture ?? (isComputer(turns.match, seat) ? "computer" : "person");
  return statusLine(face, remark, undefined, remark.tone === "plain" ? `seat-${seat}` : "");
}

/** The status line of a finished game.
 * @param {Players} players
 * @param {Remark & {winner?: Seat}} result
 * @param {Partial<State>} again
 * @param {(Seat | null)[]} [fillers] */
export function resultLine(players, result, again, fillers) {
  const playAgain = () => {
    startAfresh(again);
    turnToStage();
  };
  const next = button("again", "Play again", playAgain, { class: "main" });
  return statusLine(
    playersPicture(players, { winner: result.winner, fillers }),
    result,
    next,
    "ended",
  );
}

/** A copied game calls the person “You”, and so may a score sheet.
 * @param {string} name */
const isYou = (name) => name.toLowerCase() === "you";

/** @param {Turns} turns */
export function turnText(turns) {
  const [{ match }, seat] = [turns, seatToMove(turns)];
  const name = playerName(match, seat);
  if (!isComputer(match, seat)) return isYou(name) ? "Your turn." : `${name} to move.`;
  return match.undone > 0 ? "Undo to try another move, or Redo to go on." : "Computer’s turn…";
}

/** @param {Players} players
 * @param {Seat} winner
 * @param {string} why
 * @returns {Remark & {winner: Seat}} */
export function resultRemark(players, winner, why) {
  const name = playerName(players, winner);
  const text = `${name} ${isYou(name) ? "win" : "wins"}! ${why}`;
  return { tone: isComputer(players, winner) ? "plain" : "good", text, winner };
}
