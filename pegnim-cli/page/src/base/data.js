// What `pegnim page` computed, and wrote into the file.

/** @import { Ball, Move, Shape, Toy } from "../pegs/board.js" */
/** @typedef {{fill: string, ink: string}} Paint A ball's colour, and that of its letter. */
/** @typedef {object} Rule A rule of thumb.
 * @property {number} balls
 * @property {string} text
 * @property {{text: string, places: number[]}[]} ways Its words for each way round, and the places
 * in the tables of the positions that they fit. */
/** @typedef {object} Strategy The rules of thumb of one game.
 * @property {number[]} lost
 * @property {boolean} normal
 * @property {[Rule[], Rule[]]} seats The first player has none if they cannot force a win.
 * @property {boolean} smallest Whether no fewer rules would do. */
/** @typedef {object} MarbleTable
 * @property {number} most The largest take.
 * @property {boolean} odd Whether an odd number wins.
 * @property {number} period
 * @property {string} outcomes `w`, `d` or `l` for the mover, at 4 × pile + 2 × the parity of their
 * hand + the parity of the other. */
/** @typedef {object} Data
 * @property {number} pegs
 * @property {{toy: Toy, start: Ball[], moves: Move[]}} game The game that the page opens with.
 * @property {string[]} stockColours For this toy, and then for larger ones.
 * @property {Record<string, Paint>} paints By name.
 * @property {Paint} plainPaint For any other name.
 * @property {string[]} reservedWords What a colour's name may not hold.
 * @property {Shape[]} shapes Every shape that a side can have.
 * @property {{misere: string, normal: string}} values A letter for each pair of shapes: small for
 * a win and capital for a loss, `a` for 0 plies, `b` for 1, and so on.
 * @property {Strategy[]} strategies
 * @property {string[]} levels The opponents, weakest first.
 * @property {number} largestPile
 * @property {MarbleTable[]} marbles */

/** @type {Data} */
export const DATA = JSON.parse(document.getElementById("data")?.textContent ?? "");
