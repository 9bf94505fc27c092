// Changing a toy's pegs and colours. What was said of a colour goes with its name.

import { range, sure } from "../base/lists.js";
import { attempt, FACTS } from "../engine/ask.js";
import { colourName, coloursOf, described, plainToy } from "./board.js";
import { twistsOn, withTwist } from "./twists.js";

/** @import { Ball, Toy } from "../engine/questions.js" */
/** @typedef {object} Edit
 * @property {Toy} toy
 * @property {(ball: Ball) => Ball} [moved] What becomes of a ball on it. One that goes gets a 0.
 * @property {string} [loss] What it has dropped, in a sentence. */

export const READY_TOYS = {
  "The usual toy": plainToy(range(1, 5)),
  "A small toy": plainToy(range(1, 3)),
  "Eight pegs": plainToy(range(1, 8)),
  "Four pegs of four": plainToy([4, 4, 4, 4]),
  "Three pegs of five": plainToy([5, 5, 5]),
  "Three pegs of three": plainToy([3, 3, 3]),
};

/** The size of one more peg or colour: the same again, or the next step of a staircase.
 * @param {number[]} sizes */
const nextSize = (sizes) =>
  new Set(sizes).size < sizes.length ? sure(sizes.at(-1)) : Math.max(...sizes) + 1;

/** These names, and then unused stock ones, up to a count.
 * @param {string[]} names
 * @param {number} count
 * @returns {string[]} */
function namesFor(names, count) {
  const stock = [...FACTS.stockColours.slice(names.length), ...FACTS.stockColours];
  const isUnused = (/** @type {string} */ name) =>
    attempt("toy", { ...plainToy(range(1, names.length + 1)), colours: [...names, name] }).answer;
  return names.length < count
    ? namesFor([...names, sure(stock.find(isUnused))], count)
    : names.slice(0, count);
}

/** A toy with other colours. It keeps the rules whose colours it still has, and the twists that are
 * about every colour.
 * @param {Toy} old
 * @param {Partial<Toy>} changes
 * @returns {Edit} */
function recoloured(old, changes) {
  const bare = { ...old, ...changes };
  const fits = (/** @type {string} */ rule) =>
    attempt("toy", { ...bare, rules: [rule] }).answer?.toy.rules ?? [];
  const toy = twistsOn(old)
    .filter(({ twist }) => !twist.choice)
    .reduce((made, { twist }) => withTwist(made, twist, []), {
      ...bare,
      rules: described(old).namedRules.flatMap(fits),
    });
  const numberOf = (/** @type {number} */ it) => toy.colours.indexOf(colourName(old, it)) + 1;
  return { toy, moved: ({ colour, peg }) => ({ colour: numberOf(colour), peg }) };
}

/** The sizes of a ready toy, with the names and the rules that they have room for.
 * @param {Toy} old
 * @param {Toy} ready
 * @returns {Edit} */
export function withSizesOf(old, { counts, heights, order, lost }) {
  const colours = namesFor(old.colours, counts.length);
  const edit = recoloured(old, { counts, heights, order, lost, colours });
  const fewer = old.rules.length > 0 && colours.length < old.colours.length;
  const loss = `The toy has other pegs and balls now${fewer ? ", and no rule about a colour that it lacks" : ""}.`;
  return { ...edit, loss };
}

/** @param {Toy} toy */
export const withNewColour = (toy) =>
  recoloured(toy, {
    counts: [...toy.counts, nextSize(toy.counts)],
    colours: namesFor(toy.colours, toy.counts.length + 1),
    lost: [...toy.lost, 0],
  });

/** @template T
 * @param {T[]} list
 * @param {number} number From 1. */
const without = (list, number) => list.filter((_, at) => at + 1 !== number);

/** @param {Toy} toy
 * @param {number} colour
 * @returns {Edit} */
export const withoutColour = (toy, colour) => ({
  ...recoloured(toy, {
    counts: without(toy.counts, colour),
    colours: without(toy.colours, colour),
    lost: without(toy.lost, colour),
  }),
  loss: `The toy has no ${colourName(toy, colour)} now, and no rule about it.`,
});

/** @param {number[]} lost
 * @param {number[]} counts */
const atMost = (lost, counts) => lost.map((count, at) => Math.min(count, sure(counts[at])));

/** @param {Toy} toy
 * @param {number} one
 * @param {number} other
 * @returns {Edit} */
export function withNamesSwapped(toy, one, other) {
  const swapped = coloursOf(toy).map((it) => (it === one ? other : it === other ? one : it));
  const wanted = swapped.map((it) => sure(toy.lost[it - 1]));
  const [colours, lost] = [swapped.map((it) => colourName(toy, it)), atMost(wanted, toy.counts)];
  const loss =
    `${lost}` === `${wanted}` ? undefined : "That colour has fewer balls than were lost.";
  return { ...recoloured(toy, { colours, lost }), loss };
}

/** The toy with one colour or one peg larger or smaller.
 * @param {Toy} toy
 * @param {"counts" | "heights"} side
 * @param {number} number
 * @param {-1 | 1} step
 * @returns {Edit} */
export function withStep(toy, side, number, step) {
  const grown = {
    ...toy,
    [side]: toy[side].map((size, at) => (at + 1 === number ? size + step : size)),
  };
  return { toy: { ...grown, lost: atMost(toy.lost, grown.counts) } };
}

/** @param {Toy} toy
 * @returns {Edit} */
export function withNewPeg(toy) {
  const heights = [...toy.heights, nextSize(toy.heights)];
  return { toy: { ...toy, heights, order: [...toy.order, heights.length] } };
}

/** @param {Toy} toy
 * @param {number} gone
 * @returns {Edit} */
export function withoutPeg(toy, gone) {
  const renumbered = (/** @type {number} */ peg) => (peg === gone ? 0 : peg > gone ? peg - 1 : peg);
  const order = toy.order.map(renumbered).filter(Boolean);
  return {
    toy: { ...toy, heights: without(toy.heights, gone), order },
    moved: ({ colour, peg }) => ({ colour, peg: renumbered(peg) }),
    loss: "That peg is taken away.",
  };
}
