// Choosing who plays, and beginning a game of either kind.

import { div, html } from "../base/dom.js";
import { capital, sentences } from "../base/lists.js";
import { FRIEND, isComputer, movesMade, PRACTICE, restarted, SEATS } from "../base/turns.js";
import { attempt, FACTS } from "../engine/ask.js";
import { icon } from "../pictures/icons.js";
import { complain, startAfresh, update } from "../state/store.js";
import { turnToStage } from "./attention.js";
import { aside, button, chooser, complaintAbout, starRow, textBox } from "./controls.js";

/** @import { Seat } from "../base/turns.js" */
/** @import { State } from "../state/state.js" */
/** @import { Contest } from "./contest.js" */

const PUT_AWAY = "The last game is put away.";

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
      const { error } = attempt("names", renamed);
      if (error) complain("names", error);
      else update(changed({ playedBy, names: renamed }));
    };
    const box = textBox(names[seat] ?? "", rename, { placeholder: `Player ${seat + 1}` }, "input");
    return html("label", {}, seat === 0 ? "Goes first" : "Goes second", box);
  });
  return [div("names", boxes), complaintAbout(state.complaint, "names")];
}

/** @param {string} level */
function levelLabel(level) {
  if (level === FRIEND) return [icon("friend"), "A friend"];
  const stars = FACTS.levels.indexOf(level) + 1;
  return [level === PRACTICE ? icon("learn") : starRow(stars), capital(level)];
}

/** @template M
 * @param {State} state
 * @param {Contest<M>} contest */
export function playerControls(state, contest) {
  const { match, isFinished, changed, restart } = contest;
  const level = match.nextLevel ?? match.level;
  // A finished game is a record, so there the level waits for the next. In any other, a computer
  // that is now to move does so.
  const setLevel = (/** @type {string} */ level) => {
    if (isFinished) update(changed({ nextLevel: level }));
    else if (!isComputer({ ...match, level }, contest.seat)) update(changed({ level }));
    else beginGame(match.undone > 0, changed({ level, moves: movesMade(match), undone: 0 }));
  };
  const setSeat = (/** @type {Seat} */ seat) => {
    const names = level === FRIEND ? [...match.names].reverse() : match.names;
    beginGame(match.moves.length > 0, restart({ seat, names }));
    turnToStage();
  };
  const swap = match.names.some(Boolean) && (() => setSeat(match.seat ? 0 : 1));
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
      ? [...nameBoxes(state, contest), button("swap", "Swap who starts", swap)]
      : [chooser("Who goes first", match.seat, SEATS, starter, setSeat)]),
  ];
}

/** Begins another game. If that ends one, it says so and offers to undo it.
 * @param {boolean} endsOne
 * @param {Partial<State>} changes */
export function beginGame(endsOne, changes) {
  if (endsOne) startAfresh(changes, PUT_AWAY);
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
  const unset = { toy: undefined, start: [], hand: [], review: false };
  const play = { ...old, ...restarted(old), ...unset, ...game };
  const loss = sentences(more.notice?.words, old.moves.length > 0 && PUT_AWAY);
  startAfresh({ ...more, view: "play", play }, loss);
  turnToStage();
}
