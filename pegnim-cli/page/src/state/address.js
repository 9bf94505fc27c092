// The state as the end of an address, like `#play?moves=d5d5d5d5.a1&level=hard&pegs=5`.
//
// A ball is a letter for its colour (`a` is the colour with 1 ball) and its peg. `pegs` comes last,
// so that a link that has been cut short is known for one, and so is what others add to its end.

import { LARGEST_SEED, LAST_SHEET } from "../base/random.js";
import { FRIEND, movesMade, PRACTICE } from "../base/turns.js";
import { attempt, FACTS } from "../engine/ask.js";
import { LARGEST_PILE, LARGEST_TAKE } from "../marbles/pile.js";
import { stockState, VIEWS } from "./state.js";

/** @import { Seat } from "../base/turns.js" */
/** @import { Ball, Reply, Toy } from "../engine/questions.js" */
/** @import { Kept } from "./state.js" */
/** @typedef {ReturnType<typeof fieldsOf>} Fields */

/** A name has up to 40 characters, and each may take two of a string's units. */
const LONGEST_PLAYER_NAME = 80;
const COLOUR_CODES = "abcdefgh";

class DamagedLink extends Error {}

/** @param {unknown} holds
 * @returns {asserts holds} */
function demand(holds) {
  if (!holds) throw new DamagedLink();
}

/** @template A
 * @param {Reply<A>} reply */
function sound({ answer }) {
  demand(answer);
  return answer;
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
    twists: toy.rules.join(),
    first: names[0] ?? "",
    second: names[1] ?? "",
    start: ballsCode(play.start),
    moves: play.moves.map(ballsCode).join("."),
    undone: `${play.undone}`,
    hand: ballsCode(play.hand),
    level: play.level,
    "next-level": play.nextLevel ?? "",
    players: play.names?.join("\n") ?? "",
    seat: `${play.seat + 1}`,
    values: flag(play.values),
    review: flag(play.review),
    table: ballsCode(table),
    rules: `${learn.seat + 1}`,
    drill: `${learn.drill}`,
    "other-drill": `${learn.otherDrill}`,
    answer: ballsCode(learn.hand),
    checked: flag(learn.checked),
    pile: `${marbles.total}`,
    most: `${marbles.most}`,
    odd: flag(marbles.odd),
    takes: marbles.moves.join(""),
    "takes-undone": `${marbles.undone}`,
    "marbles-level": marbles.level,
    "marbles-next-level": marbles.nextLevel ?? "",
    "marbles-players": marbles.names?.join("\n") ?? "",
    "marbles-seat": `${marbles.seat + 1}`,
    pattern: flag(marbles.pattern),
    sheet: `${sheet.seed}`,
    "sheet-game": `${sheet.game}`,
    "sheet-most": `${sheet.most}`,
    "sheet-odd": flag(sheet.odd),
    "sheet-seat": `${sheet.seat + 1}`,
    key: flag(sheet.key),
  };
}

/** @param {Kept} state */
export function addressOf(state) {
  const pegs = state.toy.order.length;
  /** @type {Record<string, string>} */
  const stock = fieldsOf(stockState(pegs));
  const changed = Object.entries(fieldsOf(state)).filter(([key, text]) => text !== stock[key]);
  const query = new URLSearchParams([...changed, ["pegs", `${pegs}`]]);
  return `#${state.view}?${query.toString().replaceAll("%2C", ",").replaceAll("%3A", ":")}`;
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

/** @param {Fields} fields
 * @param {"" | "marbles-"} game What the names of its fields begin with.
 * @param {string[]} more Its opponents beside the levels. */
function readPlayers(fields, game, ...more) {
  const levels = [...FACTS.levels, FRIEND, ...more];
  const [next, names] = [fields[`${game}next-level`], fields[`${game}players`]];
  demand(names.length <= 2 * LONGEST_PLAYER_NAME + 1);
  return {
    level: readWord(fields[`${game}level`], levels),
    nextLevel: next ? readWord(next, levels) : undefined,
    names: names ? names.split("\n") : undefined,
    seat: readSeat(fields[`${game}seat`]),
  };
}

/** @param {string} text
 * @returns {Ball[]} */
function readBalls(text) {
  return (text.match(/..?/gs) ?? []).map((code) => ({
    colour: readNumber(`${COLOUR_CODES.indexOf(code.charAt(0)) + 1}`, 1, FACTS.mostPegs),
    peg: readNumber(code.charAt(1), 1, FACTS.mostPegs),
  }));
}

/** @param {string} text
 * @param {Toy} toy */
function readBoard(text, toy) {
  const board = readBalls(text);
  sound(attempt("scene", { toy, board }));
  return board;
}

/** @param {Fields} fields
 * @param {number} pegs */
function readToy(fields, pegs) {
  const digits = (/** @type {string} */ text) =>
    [...text].map((digit) => readNumber(digit, 0, pegs));
  const colours = fields.colours.split(",");
  const [order, lost] = [digits(fields.order), digits(fields.lost)];
  demand([colours, order, lost].every(({ length }) => length === pegs));
  const [normal, rules] = [readFlag(fields.normal), fields.twists.split(",").filter(Boolean)];
  return sound(attempt("toy", { colours, order, lost, normal, rules })).toy;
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
    ...readPlayers(fields, "", PRACTICE),
    values: readFlag(fields.values),
    review: readFlag(fields.review),
  };
  sound(attempt("game", { toy, start, moves }));
  sound(attempt("scene", { toy, board: [...start, ...movesMade(play).flat()], hand: play.hand }));
  return play;
}

/** @param {Fields} fields
 * @param {Toy} toy
 * @returns {Kept["learn"]} */
function readLearn(fields, toy) {
  const learn = {
    seat: readSeat(fields.rules),
    drill: readNumber(fields.drill, 1, LARGEST_SEED),
    otherDrill: readNumber(fields["other-drill"], 1, LARGEST_SEED),
    hand: readBoard(fields.answer, { ...toy, rules: [] }),
    checked: readFlag(fields.checked),
  };
  demand(learn.hand.length > 0 || !learn.checked);
  return learn;
}

/** @param {Fields} fields
 * @returns {Kept["marbles"]} */
function readMarbles(fields) {
  const moves = [...fields.takes].map((digit) => readNumber(digit, 0, 9));
  const game = {
    total: readNumber(fields.pile, 1, LARGEST_PILE),
    most: readNumber(fields.most, 1, LARGEST_TAKE),
    odd: readFlag(fields.odd),
    moves,
    undone: readNumber(fields["takes-undone"], 0, moves.length),
    ...readPlayers(fields, "marbles-"),
    pattern: readFlag(fields.pattern),
  };
  sound(attempt("marbles", game));
  return game;
}

/** @param {string} query
 * @returns {Omit<Kept, "view">} */
function readQuery(query) {
  const { pegs, ...given } = Object.fromEntries(new URLSearchParams(query));
  const size = readNumber(pegs?.replace(/[^\d\p{L}].*/su, "") ?? "", 1, FACTS.mostPegs);
  const stock = fieldsOf(stockState(size));
  const keys = [...new URLSearchParams(query).keys()];
  demand(keys.slice(0, keys.indexOf("pegs")).every((key) => Object.hasOwn(stock, key)));
  const fields = { ...stock, ...given };
  const [toy, names] = [readToy(fields, size), [fields.first, fields.second]];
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
      seat: readSeat(fields["sheet-seat"]),
      seed: readNumber(fields.sheet, 1, LAST_SHEET),
      most: readNumber(fields["sheet-most"], 1, LARGEST_TAKE),
      odd: readFlag(fields["sheet-odd"]),
      key: readFlag(fields.key),
    },
  };
}

/** What a sentence, a mail or a tracker may leave on the end of a link. */
const TRAILER = /(?:[?&](?:utm_\w+|fbclid|gclid)=[^&]*|[.,;:!/)\]>'"*_]|%(?:20|22|3E))+$/;

/** The state that an address holds. One that names only a view, or is damaged, gives `home`.
 * @param {string} hash
 * @param {Kept} home
 * @returns {Kept & {notice?: string}} */
export function stateAt(hash, home) {
  const whole = hash.replaceAll("&amp;", "&").replace(TRAILER, "");
  const [, name = "", query] = whole.match(/^#?([^?]*)(?:\?(.*))?$/s) ?? [];
  try {
    return {
      ...(query === undefined ? home : readQuery(query)),
      view: readWord(name || "play", VIEWS),
    };
  } catch (error) {
    if (!(error instanceof DamagedLink)) throw error;
    const view = VIEWS.find((each) => each.startsWith(name)) ?? "play";
    const notice =
      "This link is damaged or cut short, so this is not what it held. Ask for it again.";
    // It may have been a pupil's.
    return { ...home, view, sheet: { ...home.sheet, key: view !== "sheets" }, notice };
  }
}
