// Everything that the page knows at one moment.

import { isSame, range, sure } from "../base/lists.js";
import { seatAfter } from "../base/turns.js";
import { ask, attempt, FACTS } from "../engine/ask.js";

/** @import { Match, Seat } from "../base/turns.js" */
/** @import { Board, MarbleRules, Move, Toy } from "../engine/questions.js" */

export const VIEWS = /** @type {const} */ (["play", "toy", "learn", "marbles", "sheets"]);

/** @typedef {typeof VIEWS[number]} View */
/** @typedef {{text: string, tone: "plain" | "hint" | "good" | "bad"}} Remark */
/** @typedef {object} Kept What the address holds. A `hand` is a move that is still being made.
 * @property {View} view
 * @property {Toy} toy
 * @property {string[]} names
 * @property {Match<Move> & {start: Board, hand: Move, values: boolean, review: boolean}} play
 * With `review`, it is reviewed even if it is not finished.
 * @property {Board} table The game as it stands on the user's table.
 * @property {{seat: Seat, drill: number, otherDrill: number, hand: Move, checked: boolean}} learn
 * `otherDrill` is how far the other seat's puzzles have got.
 * @property {Match<number> & MarbleRules & {total: number, pattern: boolean}} marbles
 * @property {MarbleRules & {game: "pegs" | "marbles", seat: Seat, seed: number, key: boolean}} sheet */
/** @typedef {object} Passing What a reload may forget.
 * @property {number | "off"} [picked] The colour that a tap on a peg drops, or taking balls off.
 * @property {Remark} [remark] The answer to the last thing done.
 * @property {string} [notice] A message about the page as a whole.
 * @property {Partial<State>} [putAway] What the notice offers to bring back.
 * @property {{label: string, words: string, isByHand?: boolean}} [copied] What a button has copied.
 * @property {View} [sharesAnswers] The view whose link is to give the answers away.
 * @property {boolean} [isRoundOver] Whether the last of a round of puzzles has just been left.
 * @property {string} [draft] A score sheet that has not been reviewed yet.
 * @property {Record<number, number[]>} [lostPlaces] Which of a colour's balls were tapped as lost.
 * @property {boolean} [advising] Whether a hint or an answer has just been asked for.
 * @property {number} [luck] The seed of the computer's next move.
 * @property {number} [painting] The colour whose palette is open.
 * @property {{field: string, text: string}} [complaint] What is wrong with what was typed.
 * @property {Record<number, number>} [examples] Which position each rule of thumb shows. */
/** @typedef {{toy: boolean, lesson: boolean}} Owned Which are the user's own, and not a link's. */
/** @typedef {Kept & Passing & {owns: Owned}} State */

/** @type {Match<never>} */
const UNPLAYED = { level: sure(FACTS.levels[0]), seat: 0, moves: [], undone: 0 };

/** An address says how it differs from this, so that it means the same on any copy of the page.
 * @param {number} pegs
 * @returns {Kept} */
export const stockState = (pegs) => ({
  view: "play",
  toy: {
    colours: FACTS.stockColours.slice(0, pegs),
    order: range(1, pegs),
    lost: range(1, pegs).map(() => 0),
    normal: false,
    rules: [],
  },
  names: ["", ""],
  play: { ...UNPLAYED, start: [], hand: [], values: false, review: false },
  table: [],
  learn: { seat: 0, drill: 1, otherDrill: 1, hand: [], checked: false },
  marbles: { ...UNPLAYED, total: 11, most: 2, odd: true, pattern: false },
  sheet: { game: "pegs", seat: 0, seed: 1, most: 2, odd: true, key: true },
});

/** The saved game that this page was made for. The standard one is empty.
 * @type {string} */
export const OPENING = JSON.parse(sure(document.getElementById("opening")?.textContent));

/** @returns {Kept} */
function openingState() {
  const { toy, start, moves } = ask("read", { text: OPENING || "pegs 5", toy: null });
  const stock = stockState(toy.order.length);
  const seat = seatAfter(moves.length);
  return { ...stock, toy, play: { ...stock.play, start, moves, seat }, table: start };
}

/** The game that this page was made for, with the person to move. */
export const FRESH = openingState();

/** Whether a game has been played to its end, though some of it may have been taken back since.
 * @param {Pick<Kept, "toy" | "play">} state */
export const isPlayedOut = ({ toy, play: { start, moves } }) =>
  moves.length > 0 && ask("game", { toy, start, moves }).winner !== null;

/** The changes that go with another toy, and a sentence on what it cannot hold, which is cleared.
 * A finished game cannot be held under other rules.
 * @param {Kept} state
 * @param {Toy} wanted
 * @param {(colour: number) => number} renumbered What each colour has become. */
export function withToy(state, wanted, renumbered = (colour) => colour) {
  const { toy: old, play, learn } = state;
  const { toy } = ask("toy", wanted);
  const moved = (/** @type {Board} */ balls) =>
    balls.map(({ colour, peg }) => ({ colour: renumbered(colour), peg }));
  const [start, moves] = [moved(play.start), play.moves.map(moved)];
  const gameOf = (/** @type {Toy} */ { lost, normal, rules }) => [lost, normal, rules];
  const keepsPlay =
    toy.order.length === old.order.length &&
    (isSame(gameOf(toy), gameOf(old)) || !isPlayedOut(state)) &&
    attempt("game", { toy, start, moves }).answer;
  /** @type {Board} */
  const table = [];
  for (const ball of moved(state.table))
    if (attempt("scene", { toy, board: [...table, ball] }).answer) table.push(ball);
  const losses = [
    !keepsPlay && start.length + moves.length > 0 && "The game in Play is put away.",
    table.length < state.table.length && "Balls that no longer fit are off the pegs.",
  ];
  const cleared = { start: [], moves: [], undone: 0, review: false };
  return {
    changes: {
      toy,
      play: { ...play, hand: [], ...(keepsPlay ? { start, moves } : cleared) },
      table,
      learn: { ...learn, hand: [], checked: false },
      picked: undefined,
    },
    loss: losses.filter(Boolean).join(" ") || undefined,
  };
}
