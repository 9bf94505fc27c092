// Everything that the page knows at one moment.

import { range, sure } from "../base/lists.js";
import { ask, FACTS } from "../engine/ask.js";
import { plainToy } from "../pegs/board.js";
import { withSeatsSwapped } from "../pegs/twists.js";

/** @import { Match, Players, Seat } from "../base/turns.js" */
/** @import { Board, MarbleRules, Move, Toy } from "../engine/questions.js" */

export const VIEWS = /** @type {const} */ (["play", "toy", "learn", "marbles", "sheets"]);

/** @typedef {typeof VIEWS[number]} View */
/** @typedef {{text: string, tone: "plain" | "hint" | "good" | "bad"}} Remark */
/** @typedef {object} Kept What the address holds. A `hand` is a move that is still being made.
 * @property {View} view
 * @property {boolean} isPupil Whether that is the only view, and gives no help and no answers.
 * @property {Toy} toy My toy: what is taught, and what the next game and the next sheet start from.
 * @property {Match<Move> & {toy?: Toy, start: Board, hand: Move, values: boolean, review: boolean}} play
 * It has its own `toy` once it is begun. With `review`, it is reviewed even if it is not finished.
 * @property {Board} table The game as it stands on the user's table.
 * @property {{seat: Seat, drill: number, otherDrill: number, hand: Move, checked: boolean}} learn
 * `otherDrill` is how far the other seat's puzzles have got.
 * @property {Match<number> & MarbleRules & {total: number, pattern: boolean}} marbles
 * @property {MarbleRules & {game: "pegs" | "marbles", toy?: Toy, seat: Seat, isInvestigation: boolean, seed: number, key: boolean}} sheet
 * One for Peg Nim has its own `toy` once it has been seen. */
/** @typedef {object} Passing What a reload may forget.
 * @property {number | "off"} [picked] The colour that a tap on a peg drops, or taking balls off.
 * @property {Remark} [remark] The answer to the last thing done.
 * @property {{words?: string, putAway?: Partial<State>, offersGame?: boolean}} [notice] A message
 * about the page as a whole. It may offer to bring a state back, and to start a game on My toy.
 * @property {string} [reveal] A selector for what the last thing done has changed.
 * @property {boolean} [lacksSettings] Whether a sheet's bare number has been typed.
 * @property {{label: string, words: string, isByHand?: boolean}} [copied] What a button has copied.
 * @property {View} [otherLink] The view that is to share its other link, not its usual one.
 * @property {string} [projected] A link whose QR code is on show.
 * @property {boolean} [isRoundOver] Whether the last of a round of puzzles has just been left.
 * @property {string} [draft] A score sheet that has not been reviewed yet.
 * @property {Record<number, number[]>} [lostPlaces] Which of a colour's balls were tapped as lost.
 * @property {boolean} [advising] Whether a hint or an answer has just been asked for.
 * @property {number} [luck] The seed of the computer's next move.
 * @property {number} [painting] The colour whose palette is open.
 * @property {{field: string, text: string}} [complaint] What is wrong with what was typed.
 * @property {Record<number, number>} [examples] Which position each rule of thumb shows. */
/** @typedef {Kept & Passing & {isOwn: boolean}} State Whether My toy is the user's, or a link's. */

/** @type {Match<never>} */
const UNPLAYED = { level: sure(FACTS.levels[0]), seat: 0, names: ["", ""], moves: [], undone: 0 };

/** An address says how it differs from this, so that it means the same on any copy of the page.
 * @type {Kept} */
export const STOCK = {
  view: "play",
  isPupil: false,
  toy: plainToy(range(1, 5)),
  play: { ...UNPLAYED, start: [], hand: [], values: false, review: false },
  table: [],
  learn: { seat: 0, drill: 1, otherDrill: 1, hand: [], checked: false },
  marbles: { ...UNPLAYED, total: 11, most: 2, odd: true, pattern: false },
  sheet: { game: "pegs", seat: 0, isInvestigation: false, seed: 1, most: 2, odd: true, key: true },
};

/** The saved game that this page was made for. The standard one is empty.
 * @type {string} */
export const OPENING = JSON.parse(sure(document.getElementById("opening")?.textContent));

/** My toy as these players have it, or theirs as My toy. Its handicaps for the first player are for
 * whoever has the `seat`, so they stay with a person, whoever starts.
 * @param {Toy} toy
 * @param {Players} players */
export const seated = (toy, { seat }) => (seat === 1 ? withSeatsSwapped(toy) : toy);

/** The game in Play, with the moves that have been taken back.
 * @param {Pick<Kept, "toy" | "play">} state */
export const gameIn = ({ toy, play }) => ({
  toy: play.toy ?? seated(toy, play),
  board: play.start,
  moves: play.moves,
});

/** @returns {Kept} */
function openingState() {
  const { toy, board, moves } = ask("read", { text: OPENING || "pegs 5", toy: null });
  const seat = sure(ask("game", { toy, board, moves }).movers.at(-1));
  const isBegun = board.length + moves.length > 0;
  const play = { ...STOCK.play, toy: isBegun ? toy : undefined, start: board, moves, seat };
  return { ...STOCK, toy: seated(toy, play), play, table: board };
}

/** The game that this page was made for, with the person to move. */
export const FRESH = openingState();
