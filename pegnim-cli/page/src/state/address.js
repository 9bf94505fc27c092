// The state as the end of an address, like `#play?moves=d5d5d5d5.a1&level=hard&pegs=5`.
//
// A ball is a letter for its colour (`a` is the first) and its peg. `pegs` comes last, so that a link
// that has been cut short is known for one, and so is what others add to its end. The toy's fields
// are My toy's. A game or a sheet on another has that toy's fields in one of its own.

import { isSame, range } from "../base/lists.js";
import { LARGEST_SEED, LAST_SHEET } from "../base/random.js";
import { FRIEND, movesMade, PRACTICE } from "../base/turns.js";
import { ask, FACTS } from "../engine/ask.js";
import { LARGEST_PILE, LARGEST_TAKE } from "../marbles/pile.js";
import { described, plainToy } from "../pegs/board.js";
import { gameIn, STOCK, seated, VIEWS } from "./state.js";

/** @import { Players, Seat } from "../base/turns.js" */
/** @import { Ball, Toy } from "../engine/questions.js" */
/** @import { Kept, View } from "./state.js" */
/** @typedef {ReturnType<typeof fieldsOf>} Fields */

/** A name has up to 40 characters, and each may take two of a string's units. */
const LONGEST_PLAYER_NAME = 80;
const PUPILS_VIEWS = ["play", "marbles", "sheets"];
const COLOUR_CODES = "abcdefgh";
const DAMAGED = "This link is damaged or cut short, so this is not what it held. Ask for it again.";

/** Reading throws at what is damaged, as the engine does.
 * @param {unknown} holds
 * @returns {asserts holds} */
export function demand(holds) {
  if (!holds) throw new Error("it is damaged");
}

/** @param {Ball[]} balls */
const ballsCode = (balls) =>
  balls.map(({ colour, peg }) => `${COLOUR_CODES[colour - 1]}${peg}`).join("");

/** @param {boolean} isOn */
const flag = (isOn) => (isOn ? "yes" : "no");

/** Each is empty where it is as on the inventor's toy with that many pegs.
 * @param {Toy} toy */
function toyFields({ counts, heights, colours, order, lost, normal, rules }) {
  const plain = plainToy(counts, heights);
  const digits = (/** @type {number[]} */ list, usual = plain.order) =>
    isSame(list, usual) ? "" : list.map((number) => number.toString(36)).join("");
  return {
    balls: digits(counts),
    heights: digits(heights),
    colours: isSame(colours, plain.colours) ? "" : colours.join(),
    order: digits(order),
    lost: digits(lost, plain.lost),
    normal: flag(normal),
    twists: rules.join(),
  };
}

/** The fields that differ from the stock ones.
 * @param {Record<string, string>} fields
 * @param {Record<string, string>} stock
 * @param {Toy} toy */
function queryOf(fields, stock, toy) {
  const changed = Object.entries(fields).filter(([key, text]) => text !== stock[key]);
  const query = new URLSearchParams([...changed, ["pegs", `${toy.order.length}`]]);
  return query.toString().replaceAll("%2C", ",").replaceAll("%3A", ":");
}

/** @param {Toy} toy */
export const toyText = (toy) => queryOf(toyFields(toy), toyFields(STOCK.toy), toy);

/** Names are no part of a game against the computer.
 * @param {Players} players */
const namesOf = ({ level, nextLevel, names }) => ([level, nextLevel].includes(FRIEND) ? names : []);

/** @param {Kept} state */
function fieldsOf({ view, isPupil, toy, play, table, learn, marbles, sheet }) {
  const isImplied = view === "sheets" && isSame(sheet.toy, toy);
  const [[first = "", second = ""], theirs] = [namesOf(play), namesOf(marbles)];
  const sharesNames = theirs.length === 0 || isSame(theirs, [first, second]);
  return {
    pupil: flag(isPupil),
    ...toyFields(toy),
    first,
    second,
    "play-toy": play.toy && !isSame(play.toy, seated(toy, play)) ? toyText(play.toy) : "",
    start: ballsCode(play.start),
    moves: play.moves.map(ballsCode).join("."),
    undone: `${play.undone}`,
    hand: ballsCode(play.hand),
    level: play.level,
    "next-level": play.nextLevel ?? "",
    players: play.playedBy?.join("\n") ?? "",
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
    "marbles-names": sharesNames ? "" : theirs.join("\n"),
    "marbles-players": marbles.playedBy?.join("\n") ?? "",
    "marbles-seat": `${marbles.seat + 1}`,
    pattern: flag(marbles.pattern),
    sheet: `${sheet.seed}`,
    "sheet-toy": sheet.toy && !isImplied ? toyText(sheet.toy) : "",
    "sheet-game": `${sheet.game}`,
    "sheet-most": `${sheet.most}`,
    "sheet-odd": flag(sheet.odd),
    "sheet-seat": `${sheet.seat + 1}`,
    investigation: flag(sheet.isInvestigation),
    key: flag(sheet.key),
  };
}

const STOCK_FIELDS = fieldsOf(STOCK);

/** @param {Kept} state */
export const addressOf = (state) =>
  `#${state.view}?${queryOf(fieldsOf(state), STOCK_FIELDS, state.toy)}`;

/** @template {string} W
 * @param {string} text
 * @param {readonly W[]} words */
function readWord(text, words) {
  const word = words.find((each) => each === text);
  demand(word);
  return word;
}

/** @param {string} text */
function readNumber(text, lowest = 0, highest = Number.POSITIVE_INFINITY) {
  demand(/^\d+$/.test(text) && Number(text) >= lowest && Number(text) <= highest);
  return Number(text);
}

/** @param {string} text */
const readFlag = (text) => readWord(text, ["yes", "no"]) === "yes";

/** @param {string} text
 * @returns {Seat} */
const readSeat = (text) => (readNumber(text, 1, 2) === 1 ? 0 : 1);

/** @param {string[]} names */
function readNames(names) {
  demand(names.length === 2 && names.every((name) => name.length <= LONGEST_PLAYER_NAME));
  return names;
}

/** @param {Fields} fields
 * @param {"" | "marbles-"} game What the names of its fields begin with.
 * @param {string[]} more Its opponents beside the levels.
 * @returns {Players} */
function readPlayers(fields, game, ...more) {
  const levels = [...FACTS.levels, FRIEND, ...more];
  const [next, playedBy] = [fields[`${game}next-level`], fields[`${game}players`]];
  const own = game && fields["marbles-names"];
  return {
    level: readWord(fields[`${game}level`], levels),
    nextLevel: next ? readWord(next, levels) : undefined,
    names: readNames(own ? own.split("\n") : [fields.first, fields.second]),
    playedBy: playedBy ? readNames(playedBy.split("\n")) : undefined,
    seat: readSeat(fields[`${game}seat`]),
  };
}

/** @param {string} text */
const readBalls = (text) =>
  (text.match(/..?/gs) ?? []).map((code) => ({
    colour: COLOUR_CODES.indexOf(code.charAt(0)) + 1,
    peg: readNumber(code.charAt(1), 1, 9),
  }));

/** @param {string} query */
function readFields(query) {
  const { pegs, ...given } = Object.fromEntries(new URLSearchParams(query));
  const keys = [...new URLSearchParams(query).keys()];
  demand(keys.slice(0, keys.indexOf("pegs")).every((key) => Object.hasOwn(STOCK_FIELDS, key)));
  const size = readNumber(pegs?.replace(/[^\d\p{L}].*/su, "") ?? "", 1, 9);
  return { ...STOCK_FIELDS, ...given, pegs: size };
}

/** The toy in an address's fields.
 * @param {string} query */
export function toyOf(query) {
  const fields = readFields(query);
  const digits = (/** @type {string} */ text, usual = range(1, fields.pegs)) =>
    text ? [...text].map((digit) => Number.parseInt(digit, 36)) : usual;
  const plain = plainToy(digits(fields.balls), digits(fields.heights));
  const lost = digits(fields.lost, plain.lost);
  demand(lost.length === plain.lost.length);
  const { toy, limit } = described({
    ...plain,
    colours: fields.colours ? fields.colours.split(",") : [],
    order: digits(fields.order),
    lost,
    normal: readFlag(fields.normal),
    rules: fields.twists.split(",").filter(Boolean),
  });
  demand(!limit);
  return toy;
}

/** Throws unless the rules allow all that a state holds.
 * @param {Kept} state */
function check({ toy, play, table, learn, marbles }) {
  demand([play, marbles].every(({ undone, moves }) => undone <= moves.length));
  demand(learn.hand.length > 0 || !learn.checked);
  const game = gameIn({ toy, play });
  ask("game", game);
  ask("scene", { ...game, moves: movesMade(play), hand: play.hand });
  ask("scene", { toy, board: table });
  ask("scene", { toy: { ...toy, rules: [] }, board: learn.hand });
  ask("marbles", marbles);
}

/** The state in an address's fields.
 * @param {View} view
 * @param {string} query */
export function stateOf(view, query) {
  const [fields, toy] = [readFields(query), toyOf(query)];
  const players = readPlayers(fields, "", PRACTICE);
  const implied = fields.start || fields.moves ? seated(toy, players) : undefined;
  const isOnShow = view === "sheets" && fields["sheet-game"] === "pegs";
  /** @type {Kept} */
  const state = {
    view,
    isPupil: readFlag(fields.pupil),
    toy,
    play: {
      toy: fields["play-toy"] ? toyOf(fields["play-toy"]) : implied,
      start: readBalls(fields.start),
      moves: fields.moves ? fields.moves.split(".").map(readBalls) : [],
      undone: readNumber(fields.undone),
      hand: readBalls(fields.hand),
      ...players,
      values: readFlag(fields.values),
      review: readFlag(fields.review),
    },
    table: readBalls(fields.table),
    learn: {
      seat: readSeat(fields.rules),
      drill: readNumber(fields.drill, 1, LARGEST_SEED),
      otherDrill: readNumber(fields["other-drill"], 1, LARGEST_SEED),
      hand: readBalls(fields.answer),
      checked: readFlag(fields.checked),
    },
    marbles: {
      total: readNumber(fields.pile, 1, LARGEST_PILE),
      most: readNumber(fields.most, 1, LARGEST_TAKE),
      odd: readFlag(fields.odd),
      moves: [...fields.takes].map((digit) => readNumber(digit)),
      undone: readNumber(fields["takes-undone"]),
      ...readPlayers(fields, "marbles-"),
      pattern: readFlag(fields.pattern),
    },
    sheet: {
      game: readWord(fields["sheet-game"], ["pegs", "marbles"]),
      toy: fields["sheet-toy"] ? toyOf(fields["sheet-toy"]) : isOnShow ? toy : undefined,
      seat: readSeat(fields["sheet-seat"]),
      isInvestigation: readFlag(fields.investigation),
      seed: readNumber(fields.sheet, 1, LAST_SHEET),
      most: readNumber(fields["sheet-most"], 1, LARGEST_TAKE),
      odd: readFlag(fields["sheet-odd"]),
      key: readFlag(fields.key),
    },
  };
  check(state);
  return state;
}

/** What a sentence, a mail or a tracker may leave on the end of a link. */
const TRAILER = /(?:[?&](?:utm_\w+|fbclid|gclid)=[^&]*|[.,;:!/)\]>'"*_]|%(?:20|22|3E))+$/;

/** The state that an address holds. One that names only a view, or is damaged, gives `home`.
 * @param {string} hash
 * @param {Kept} home
 * @returns {Kept & {notice?: {words: string}}} */
export function stateAt(hash, home) {
  const whole = hash.replaceAll("&amp;", "&").replace(TRAILER, "");
  const [, name = "", query] = whole.match(/^#?([^?]*)(?:\?(.*))?$/s) ?? [];
  try {
    const view = readWord(name || "play", VIEWS);
    const state = query === undefined ? { ...home, view } : stateOf(view, query);
    demand(!state.isPupil || PUPILS_VIEWS.includes(view));
    return state;
  } catch {
    const view = VIEWS.find((each) => each.startsWith(name)) ?? "play";
    // It may have been a pupil's.
    const isPupil = PUPILS_VIEWS.includes(view) && /^pupil=y/.test(query ?? "");
    const sheet = { ...home.sheet, key: view !== "sheets" };
    return { ...home, view, isPupil, sheet, notice: { words: DAMAGED } };
  }
}
