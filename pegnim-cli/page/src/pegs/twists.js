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

/** A twist that is one rule, with nothing to choose.
 * @param {string} title
 * @param {string} rule
 * @param {number[][]} stacks Each colour by how far it comes before the last.
 * @param {Pick<Twist, "sign" | "followsMove">} [marks]
 * @returns {Twist} */
const plain = (title, rule, stacks, marks) => ({
  title,
  rules: () => [rule],
  stacks: (toy) => stacks.map((stack) => stack.map((before) => last(toy, before))),
  ...marks,
});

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

const NO_PAIRS = plain("No pairs", "max-spread 1", [[0], [1]]);

/** @type {Twist} */
const SOME_COLOURS = {
  title: "Only some colours",
  choice: { kind: "set", first: (toy) => coloursOf(toy).slice(-2) },
  rules: (_, colours) => [`only-colours ${colours.join("+")}`],
  stacks: (_, colours) => colours.slice(-3).map((it) => [it]),
  sign: "done",
};

/** The few that are in view. @type {Twist[]} */
const FIRST = [
  plain("Another go", "extra-turn", [[1], [0, 0]], { sign: "again" }),
  {
    title: "Most pegs wins",
    rules: () => ["most-pegs"],
    stacks: (toy) => [[0, 0, 1].map((it) => last(toy, it)), [last(toy, 2), last(toy, 2)]],
    sign: "flag",
  },
  plain("Towers of Hanoi", "hanoi", [[3, 0], []]),
];

/** @type {Twist[]} */
const MORE = [
  plain("Only on its own colour", "on-own-colour", [[0, 0], [1]], { sign: "done" }),
  plain("Not the same peg", "not-last-peg", [[0, 1], []], { followsMove: true }),
  plain("Not the same colour", "not-last-colour", [[0], [0]], { followsMove: true }),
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
  plain("Three colours at once", "max-spread 3", [[0], [1], [2]], { sign: "done" }),
];

/** @type {Twist[]} */
const HANDICAPS = SEATS.flatMap((seat) =>
  [NO_PAIRS, CAP, SOME_COLOURS].map((twist) => ({
    ...twist,
    seat,
    rules: (toy, values) => twist.rules(toy, values).map((rule) => `${FOR_SEAT[seat]} ${rule}`),
  })),
);

export const TWISTS = { first: FIRST, more: MORE, handicaps: HANDICAPS };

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
  [...FIRST, ...MORE, ...HANDICAPS].flatMap((twist) => {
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
