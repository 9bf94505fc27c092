// Everything that the page knows at one moment.

import { DATA } from "../base/data.js";
import { sure } from "../base/lists.js";
import { NUMBERS } from "../pegs/board.js";

/** @import { Match, Seat } from "../base/turns.js" */
/** @import { MarbleRules } from "../marbles/pile.js" */
/** @import { Board, Move, Toy } from "../pegs/board.js" */

export const VIEWS = /** @type {const} */ (["play", "toy", "learn", "marbles", "sheets"]);

/** @typedef {typeof VIEWS[number]} View */
/** @typedef {{text: string, tone: "plain" | "hint" | "good" | "bad"}} Remark */
/** @typedef {object} Kept What the address holds. A `hand` is a move that is still being made.
 * @property {View} view
 * @property {Toy} toy
 * @property {string[]} names
 * @property {Match<Move> & {start: Board, hand: Move, values: boolean}} play
 * @property {Board} table The game as it stands on the user's table.
 * @property {{seat: Seat, drill: number, hand: Move, checked: boolean}} learn
 * @property {Match<number> & MarbleRules & {total: number, pattern: boolean}} marbles
 * @property {MarbleRules & {game: "pegs" | "marbles", seed: number}} sheet */
/** @typedef {object} Passing What a reload may forget.
 * @property {number | "off"} [picked] The colour that a tap on a peg drops, or taking balls off.
 * @property {Remark} [remark] The answer to the last thing done.
 * @property {string} [notice] A message about the page as a whole.
 * @property {string} [toCopy] Text that the clipboard would not take.
 * @property {boolean} [advising] Whether the best move on the table has just been asked for.
 * @property {number} [painting] The colour whose palette is open.
 * @property {{field: string, text: string}} [complaint] What is wrong with what was typed.
 * @property {Record<string, number>} [examples] Which position each rule of thumb shows. */
/** @typedef {Kept & Passing} State */

const WEAKEST = sure(DATA.levels[0]);

/** An address says how it differs from this, so that it means the same on any copy of the page.
 * @type {Kept} */
export const STOCK = {
  view: "play",
  toy: {
    colours: DATA.stockColours.slice(0, DATA.pegs),
    order: NUMBERS,
    lost: NUMBERS.map(() => 0),
    normal: false,
  },
  names: ["", ""],
  play: { level: WEAKEST, seat: 0, start: [], moves: [], undone: 0, hand: [], values: false },
  table: [],
  learn: { seat: 0, drill: 1, hand: [], checked: false },
  marbles: {
    ...{ level: WEAKEST, seat: 0, moves: [], undone: 0 },
    ...{ total: 11, most: 2, odd: true, pattern: false },
  },
  sheet: { game: "pegs", seed: 1, most: 2, odd: true },
};

/** The game that this page was made for, with the person to move.
 * @type {Kept} */
export const FRESH = {
  ...STOCK,
  toy: DATA.game.toy,
  play: {
    ...STOCK.play,
    start: DATA.game.start,
    moves: DATA.game.moves,
    seat: DATA.game.moves.length % 2 === 0 ? 0 : 1,
  },
  table: DATA.game.start,
};
