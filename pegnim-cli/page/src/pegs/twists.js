// The twists on offer, each a set of the libraries' rules.

import { capital, range, sure } from "../base/lists.js";
import { SEATS } from "../base/turns.js";
import { colourName, coloursOf, described } from "./board.js";

/** @import { Seat } from "../base/turns.js" */
/** @import { Toy } from "../engine/questions.js" */
/** @import { Icon } from "../pictures/icons.js" */
/** @typedef {object} Twist Its `values` are what was chosen for it: a number, or colours.
 * @property {string} title
 * @property {(toy: Toy, values: number[]) => string[]} rules None, if the toy cannot have them.
 * @property {(toy: Toy, values: number[]) => number[][]} stacks The colours on its picture's pegs.
 * @property {Icon} [sign] Over the picture, unless that shows what may not be done.
 * @property {boolean} [followsMove] Whether the picture's first ball was the move before.
 * @property {{kind: "cap" | "pair" | "set", first: (toy: Toy) => number[]}} [choice]
 * @property {(toy: Toy, values: number[]) => string} [sentence] One rule has the libraries'.
 * @property {Seat} [seat] Whom it is for, if it is a handicap. */

const FOR_SEAT = ["for-first", "for-second"];

/** The last colour, or one so many before it.
 * @param {Toy} toy */
const last = (toy, before = 0) => Math.max(1, toy.counts.length - before);

/** The caps on stacks that would forbid some move.
 * @param {Toy} toy */
export const capsOf = ({ counts, heights }) =>
  range(1, Math.min(Math.max(...counts), Math.max(...heights)) - 1);

/** @param {string} keyword */
const againstItself = (keyword) => (/** @type {Toy} */ toy) =>
  coloursOf(toy).map((it) => `${keyword} ${it}:${it}`);

/** @type {Twist} */
const CAP = {
  title: "A cap on stacks",
  choice: { kind: "cap", first: (toy) => capsOf(toy).slice(0, 2).slice(-1) },
  rules: (toy, [cap = 0]) => (capsOf(toy).includes(cap) ? [`max-stack ${cap}`] : []),
  stacks: (toy, [cap = 0]) => [range(0, cap).map(() => last(toy)), []],
};

/** @type {Twist} */
const NO_PAIRS = {
  title: "No pairs",
  rules: () => ["max-spread 1"],
  stacks: (toy) => [[last(toy)], [last(toy, 1)]],
};

/** @type {Twist} */
const SOME_COLOURS = {
  title: "Only some colours",
  choice: { kind: "set", first: (toy) => coloursOf(toy).slice(-2) },
  rules: (_, colours) => [`only-colours ${colours.join("+")}`],
  stacks: (_, colours) => colours.slice(-3).map((it) => [it]),
  sign: "done",
};

/** The few that are in view. @type {Twist[]} */
export const FIRST_TWISTS = [
  {
    title: "Another go",
    rules: () => ["extra-turn"],
    stacks: (toy) => [[last(toy, 1)], [last(toy), last(toy)]],
    sign: "again",
  },
  {
    title: "Most pegs wins",
    rules: () => ["most-pegs"],
    stacks: (toy) => [[0, 0, 1].map((it) => last(toy, it)), [last(toy, 2), last(toy, 2)]],
    sign: "flag",
  },
  {
    title: "Towers of Hanoi",
    rules: () => ["hanoi"],
    stacks: (toy) => [[last(toy, 3), last(toy)], []],
  },
];

/** @type {Twist[]} */
export const MORE_TWISTS = [
  {
    title: "Only on its own colour",
    rules: () => ["on-own-colour"],
    stacks: (toy) => [[last(toy), last(toy)], [last(toy, 1)]],
    sign: "done",
  },
  {
    title: "Not the same peg",
    rules: () => ["not-last-peg"],
    stacks: (toy) => [[last(toy), last(toy, 1)], []],
    followsMove: true,
  },
  {
    title: "Not the same colour",
    rules: () => ["not-last-colour"],
    stacks: (toy) => [[last(toy)], [last(toy)]],
    followsMove: true,
  },
  {
    title: "No colour on itself",
    rules: againstItself("not-on"),
    stacks: (toy) => [[last(toy), last(toy)], []],
    sentence: () => "No ball may rest directly on its own colour.",
  },
  {
    title: "No colour beside itself",
    rules: againstItself("not-beside"),
    stacks: (toy) => [[last(toy)], [last(toy)]],
    sentence: () => "No ball may sit level with its own colour on the next peg.",
  },
  {
    title: "Two colours may not touch",
    choice: { kind: "pair", first: (toy) => coloursOf(toy).slice(-2) },
    rules: (_, [a = 0, b = 0]) =>
      a < b ? [`not-on ${a}:${b}`, `not-on ${b}:${a}`, `not-beside ${a}:${b}`] : [],
    stacks: (_, pair) => [pair, pair.slice(1)],
    sentence: (toy, pair) =>
      `${capital(pair.map((it) => colourName(toy, it)).join(" and "))} may not touch: neither on the other, nor side by side.`,
  },
  CAP,
  NO_PAIRS,
  {
    title: "Three colours at once",
    rules: () => ["max-spread 3"],
    stacks: (toy) => [0, 1, 2].map((it) => [last(toy, it)]),
    sign: "done",
  },
];

/** @type {Twist[]} */
export const HANDICAPS = SEATS.flatMap((seat) =>
  [NO_PAIRS, CAP, SOME_COLOURS].map((twist) => ({
    ...twist,
    seat,
    rules: (toy, values) => twist.rules(toy, values).map((rule) => `${FOR_SEAT[seat]} ${rule}`),
  })),
);

const TWISTS = [...FIRST_TWISTS, ...MORE_TWISTS, ...HANDICAPS];

/** What was chosen for a twist, if the toy has it.
 * @param {Toy} toy
 * @param {Twist} twist */
export function valuesOn(toy, twist) {
  for (const rule of toy.rules) {
    const values = (rule.match(/\d+/g) ?? []).map(Number);
    const rules = twist.rules(toy, values);
    if (rules.includes(rule) && rules.every((each) => toy.rules.includes(each))) return values;
  }
  return undefined;
}

/** The twists that a toy has.
 * @param {Toy} toy */
export const twistsOn = (toy) =>
  TWISTS.flatMap((twist) => {
    const values = valuesOn(toy, twist);
    return values ? { twist, values, rules: twist.rules(toy, values) } : [];
  });

/** The toy with a twist, or without it. A game cannot have two rules that differ only in a number.
 * @param {Toy} toy
 * @param {Twist} twist
 * @param {number[] | undefined} values
 * @returns {Toy} */
export function withTwist(toy, twist, values) {
  const stem = (/** @type {string} */ rule) => rule.replace(/ [\d+]+$/, "");
  const [old = [], fresh = []] = [valuesOn(toy, twist), values].map(
    (it) => it && twist.rules(toy, it),
  );
  const replaced = [...old, ...fresh].map(stem);
  return { ...toy, rules: [...toy.rules.filter((it) => !replaced.includes(stem(it))), ...fresh] };
}

/** The rules that are part of no twist on offer, which `pegnim page` or a pasted game may bring.
 * @param {Toy} toy */
export function otherRules(toy) {
  const twisted = twistsOn(toy).flatMap(({ rules }) => rules);
  const { sentences } = described(toy);
  const all = toy.rules.map((rule, at) => ({ rule, sentence: sure(sentences[at]) }));
  return all.filter(({ rule }) => !twisted.includes(rule));
}

/** The toy with each player's handicaps given to the other.
 * @param {Toy} toy */
export function withSeatsSwapped(toy) {
  const swap = (/** @type {string} */ word) => sure(FOR_SEAT[1 - FOR_SEAT.indexOf(word)]);
  return described({ ...toy, rules: toy.rules.map((it) => it.replace(/^for-\w+/, swap)) }).toy;
}
