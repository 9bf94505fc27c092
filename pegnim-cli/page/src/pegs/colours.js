// The names of a toy's colours, with the letter and the paint of each. Names and letters follow
// `pegnim-core`, so that `pegnim review` reads a copied game and shows the same toy.

import { DATA } from "../base/data.js";
import { sure } from "../base/lists.js";

/** @import { Toy } from "./board.js" */

const LONGEST_COLOUR_NAME = 32;
const NAME_WORD = /^[\p{L}\p{Extended_Pictographic}][\p{L}\p{M}\p{N}\p{Extended_Pictographic}]*$/u;

/** @param {string} typed */
export const tidyName = (typed) =>
  typed.normalize("NFKC").toLowerCase().replace(/[‘’`]/g, "'").replace(/\s+/g, " ").trim();

/** @param {string} name */
const wordsOf = (name) => name.split(/[ '-]/);

/** Why a tidy name will not do beside the others, or nothing if it will.
 * @param {string} name
 * @param {string[]} others */
export function nameFault(name, others) {
  const words = wordsOf(name);
  if (others.some((other) => wordsOf(other).join("") === words.join(""))) {
    return "Another colour has that name. Give each its own.";
  }
  if (DATA.game.toy.colours.includes(name)) return undefined;
  if ([...name].length > LONGEST_COLOUR_NAME || !words.every((word) => NAME_WORD.test(word))) {
    return `Name a colour in words, with up to ${LONGEST_COLOUR_NAME} letters.`;
  }
  const reserved = words.find((word) => DATA.reservedWords.includes(word));
  return reserved && `“${reserved}” is used in writing moves, so a colour cannot be called that.`;
}

/** Where to look for a name's letter. Every name tries one kind before any tries the next.
 * @type {((name: string) => string[])[]} */
const LETTER_KINDS = [
  (name) => ([...name].length === 1 ? [name] : []),
  (name) => (DATA.stockColours.includes(name) ? [name.charAt(0)] : []),
  (name) => [...name].slice(0, 1),
  (name) => name.split(/[ -]/).flatMap((word) => [...word].slice(0, 1)),
  (name) => [...name].reverse(),
  () => [..."abcdefghijklmnopqrstuvwxyz"],
];

/** The capital that stands for this colour and no other of the toy's.
 * @param {Toy} toy
 * @param {number} colour */
export function letterOf(toy, colour) {
  /** @type {(string | undefined)[]} */
  const letters = [];
  const isFree = (/** @type {string} */ small) => {
    const big = small.toUpperCase();
    return big !== small && big.toLowerCase() === small && !letters.includes(big);
  };
  for (const kind of LETTER_KINDS) {
    toy.colours.forEach((name, index) => {
      letters[index] ??= kind(name).find(isFree)?.toUpperCase();
    });
  }
  return sure(letters[colour - 1]);
}

const PAINTS = new Map(Object.entries(DATA.paints));

/** The paint for a name, or else for the last of its words that has one.
 * @param {string} name */
export const paintOf = (name) =>
  [name, ...wordsOf(name).reverse()].map((word) => PAINTS.get(word)).find(Boolean) ??
  DATA.plainPaint;
