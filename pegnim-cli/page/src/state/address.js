// The state as the end of an address, like `#play?moves=d5d5d5d5.a1&level=hard&pegs=5`.
//
// A ball is a letter for its colour (`a` is the colour with 1 ball) and its peg. `pegs` comes last,
// so that a link that has been cut short is known for one.

import { DATA } from "../base/data.js";
import { counted, sum } from "../base/lists.js";
import { LARGEST_SEED } from "../base/random.js";
import { FRIEND, movesMade } from "../base/turns.js";
import { LARGEST_TAKE } from "../marbles/pile.js";
import { fitsToy, isLegal, NUMBERS } from "../pegs/board.js";
import { nameFault, tidyName } from "../pegs/colours.js";
import { drillNumber } from "../pegs/exercises.js";
import { lessonFor } from "../pegs/strategy.js";
import { FRESH, STOCK, VIEWS } from "./state.js";

/** @import { Seat } from "../base/turns.js" */
/** @import { Ball, Move, Toy } from "../pegs/board.js" */
/** @import { Kept, State } from "./state.js" */
/** @typedef {ReturnType<typeof fieldsOf>} Fields */

export const LONGEST_PLAYER_NAME = 20;
const COLOUR_CODES = "abcdef";

class DamagedLink extends Error {}

/** @param {unknown} holds
 * @returns {asserts holds} */
function demand(holds, fault = "This link is damaged") {
  if (!holds) throw new DamagedLink(fault);
}

/** @param {Ball[]} balls */
const ballsCode = (balls) =>
  balls.map(({ colour, peg }) => `${COLOUR_CODES[colour - 1]}${peg}`).join("");

/** @param {Kept} state */
function fieldsOf({ toy, names, play, table, learn, marbles, sheet }) {
  const flag = (/** @type {boolean} */ on) => (on ? "yes" : "no");
  return {
    colours: toy.colours.join(),
    order: toy.order.join(""),
    lost: toy.lost.join(""),
    normal: flag(toy.normal),
    first: names[0] ?? "",
    second: names[1] ?? "",
    start: ballsCode(play.start),
    moves: play.moves.map(ballsCode).join("."),
    undone: `${play.undone}`,
    hand: ballsCode(play.hand),
    level: play.level,
    seat: `${play.seat + 1}`,
    values: flag(play.values),
    table: ballsCode(table),
    rules: `${learn.seat + 1}`,
    drill: `${learn.drill}`,
    answer: ballsCode(learn.hand),
    checked: flag(learn.checked),
    pile: `${marbles.total}`,
    most: `${marbles.most}`,
    odd: flag(marbles.odd),
    takes: marbles.moves.join(""),
    "takes-undone": `${marbles.undone}`,
    "marbles-level": marbles.level,
    "marbles-seat": `${marbles.seat + 1}`,
    pattern: flag(marbles.pattern),
    sheet: `${sheet.seed}`,
    "sheet-game": `${sheet.game}`,
    "sheet-most": `${sheet.most}`,
    "sheet-odd": flag(sheet.odd),
  };
}

/** @param {Kept} state */
export function addressOf(state) {
  /** @type {Record<string, string>} */
  const stock = fieldsOf(STOCK);
  const changed = Object.entries(fieldsOf(state)).filter(([key, text]) => text !== stock[key]);
  const query = new URLSearchParams([...changed, ["pegs", `${DATA.pegs}`]]);
  return `#${state.view}?${query.toString().replaceAll("%2C", ",")}`;
}

/** @template {string} W
 * @param {string} text
 * @param {readonly W[]} words */
function readWord(text, words) {
  const word = words.find((each) => each === text);
  demand(word);
  return word;
}

/** @param {string} text
 * @param {number} lowest
 * @param {number} highest */
function readNumber(text, lowest, highest) {
  demand(/^\d+$/.test(text) && Number(text) >= lowest && Number(text) <= highest);
  return Number(text);
}

/** @param {string} text */
const readFlag = (text) => readWord(text, ["yes", "no"]) === "yes";

/** @param {string} text
 * @returns {Seat} */
const readSeat = (text) => (readNumber(text, 1, 2) === 1 ? 0 : 1);

/** @param {string} text */
const readLevel = (text) => readWord(text, [...DATA.levels, FRIEND]);

/** @param {string} text
 * @returns {Ball[]} */
function readBalls(text) {
  return (text.match(/..?/gs) ?? []).map((code) => ({
    colour: readNumber(`${COLOUR_CODES.indexOf(code.charAt(0)) + 1}`, 1, DATA.pegs),
    peg: readNumber(code.charAt(1), 1, DATA.pegs),
  }));
}

/** @param {string} text
 * @param {Toy} toy */
function readBoard(text, toy) {
  const board = readBalls(text);
  demand(fitsToy(toy, board));
  return board;
}

/** @param {Fields} fields
 * @returns {Toy} */
function readToy(fields) {
  const colours = fields.colours.split(",").map(tidyName);
  const order = [...fields.order].map((digit) => readNumber(digit, 1, DATA.pegs));
  const lost = [...fields.lost].map((digit, index) => readNumber(digit, 0, index + 1));
  demand([colours, order, lost].every(({ length }) => length === DATA.pegs));
  demand(colours.every((name, index) => !nameFault(name, colours.slice(0, index))));
  demand(NUMBERS.every((peg) => order.includes(peg)));
  return { colours, order, lost, normal: readFlag(fields.normal) };
}

/** @param {Fields} fields
 * @param {Toy} toy
 * @returns {Kept["play"]} */
function readPlay(fields, toy) {
  const start = readBoard(fields.start, toy);
  const moves = fields.moves === "" ? [] : fields.moves.split(".").map(readBalls);
  const play = {
    start,
    moves,
    undone: readNumber(fields.undone, 0, moves.length),
    hand: readBalls(fields.hand),
    level: readLevel(fields.level),
    seat: readSeat(fields.seat),
    values: readFlag(fields.values),
  };
  const after = (/** @type {Move[]} */ made) => [...start, ...made.flat()];
  demand(moves.every((move, index) => isLegal(toy, after(moves.slice(0, index)), move)));
  demand(play.hand.length === 0 || isLegal(toy, after(movesMade(play)), play.hand));
  return play;
}

/** @param {Fields} fields
 * @param {Toy} toy
 * @returns {Kept["learn"]} */
function readLearn(fields, toy) {
  const [seat, drill] = [readSeat(fields.rules), readNumber(fields.drill, 1, LARGEST_SEED)];
  const [hand, checked] = [readBalls(fields.answer), readFlag(fields.checked)];
  if (checked || hand.length > 0) {
    const lesson = lessonFor(toy, seat);
    const board = drillNumber(lesson, drill)?.board;
    demand(board && isLegal(lesson.toy, board, hand));
  }
  return { seat, drill, hand, checked };
}

/** @param {Fields} fields
 * @returns {Kept["marbles"]} */
function readMarbles(fields) {
  const most = readNumber(fields.most, 1, LARGEST_TAKE);
  const moves = [...fields.takes].map((digit) => readNumber(digit, 1, most));
  return {
    total: readNumber(fields.pile, Math.max(1, sum(moves)), DATA.largestPile),
    most,
    odd: readFlag(fields.odd),
    moves,
    undone: readNumber(fields["takes-undone"], 0, moves.length),
    level: readLevel(fields["marbles-level"]),
    seat: readSeat(fields["marbles-seat"]),
    pattern: readFlag(fields.pattern),
  };
}

/** @param {string} query
 * @returns {Omit<Kept, "view">} */
function readQuery(query) {
  const { pegs, ...given } = Object.fromEntries(new URLSearchParams(query));
  const size = readNumber(pegs ?? "", 1, COLOUR_CODES.length);
  demand(size === DATA.pegs, `This link is for a page with ${counted(size, "peg")}`);
  const stock = fieldsOf(STOCK);
  demand(Object.keys(given).every((key) => Object.hasOwn(stock, key)));
  const fields = { ...stock, ...given };
  const [toy, names] = [readToy(fields), [fields.first, fields.second]];
  demand(names.every((name) => name.length <= LONGEST_PLAYER_NAME));
  return {
    toy,
    names,
    play: readPlay(fields, toy),
    table: readBoard(fields.table, toy),
    learn: readLearn(fields, toy),
    marbles: readMarbles(fields),
    sheet: {
      game: readWord(fields["sheet-game"], ["pegs", "marbles"]),
      seed: readNumber(fields.sheet, 1, LARGEST_SEED),
      most: readNumber(fields["sheet-most"], 1, LARGEST_TAKE),
      odd: readFlag(fields["sheet-odd"]),
    },
  };
}

/** The state that an address holds; or, if it is damaged, a fresh one that says so.
 * @param {string} hash
 * @returns {State} */
export function stateAt(hash) {
  const [, name, query] = hash.match(/^#?([^?]*)(?:\?(.*))?$/s) ?? [];
  try {
    return {
      ...(query === undefined ? FRESH : readQuery(query)),
      view: readWord(name || "play", VIEWS),
    };
  } catch (error) {
    if (!(error instanceof DamagedLink)) throw error;
    return { ...FRESH, notice: `${error.message}, so here is a fresh game.` };
  }
}
