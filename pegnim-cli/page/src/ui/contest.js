// What a game of either kind does alike: whose turn it is, undo and redo, and who has won.

import { sure } from "../base/lists.js";
import { isComputer, movesMade, playerName } from "../base/turns.js";
import { playersPicture } from "../pictures/players.js";
import { startAfresh, update } from "../state/store.js";
import { turnToStage } from "./attention.js";
import { button, statusLine } from "./controls.js";

/** @import { Match, Players, Seat } from "../base/turns.js" */
/** @import { Remark, State } from "../state/state.js" */
/** @template M
 * @typedef {ReturnType<typeof contestOf<M>>} Contest */

/** A copied game calls the person “You”, and so may a score sheet.
 * @param {string} name */
const isYou = (name) => name.toLowerCase() === "you";

/** @template M
 * @param {object} game
 * @param {Match<M>} game.match
 * @param {Seat[]} game.movers Who is to move at the start, and after each of the moves.
 * @param {boolean} game.isOver Whether the moves that stand have ended it.
 * @param {boolean} game.isFinished Whether it has been played to its end.
 * @param {(changes: Partial<Match<M>>) => Partial<State>} game.changed The state with changes to it.
 * @param {(changes: Partial<Match<M>>) => Partial<State>} game.restart With no moves made. */
export function contestOf(game) {
  const { match, movers, isOver, changed } = game;
  const [all, made] = [match.moves.length, movesMade(match).length];
  const seat = sure(movers[made]);
  const [name, isPersons] = [playerName(match, seat), !isOver && !isComputer(match, seat)];
  const isComputers = !isOver && !isPersons && match.undone === 0;
  const persons = isYou(name) ? "Your turn." : `${name} to move.`;
  const computers = isComputers
    ? "Computer’s turn…"
    : "Undo to try another move, or Redo to go on.";

  /** Undoes or redoes as far as a person's turn, if there is one.
   * @param {-1 | 1} direction */
  function step(direction) {
    for (let to = made + direction; to >= 0 && to <= all; to += direction) {
      if (to === all || !isComputer(match, sure(movers[to])))
        return () => update(changed({ undone: all - to }));
    }
    return undefined;
  }
  const prompt = isPersons ? persons : computers;
  return { ...game, seat, isPersons, isComputers, prompt, undo: step(-1), redo: step(1) };
}

/** The status line of a game under way, with the face of the player to move.
 * @param {{seat: Seat, match: Players}} contest
 * @param {Remark} remark
 * @param {Element} [picture] In place of the face. */
export function turnLine({ seat, match }, remark, picture) {
  const face = picture ?? (isComputer(match, seat) ? "computer" : "person");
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
  return statusLine(playersPicture(players, { ...result, fillers }), result, next, "ended");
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
