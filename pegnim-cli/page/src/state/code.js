// The code at the foot of a sheet, like `941274-NPFF-XD`: its number, then its link's other fields
// spelt in consonants, and then three that check the rest. Printed codes must open for ever, so
// words may only be added, at the end of the list.

import { range, sure } from "../base/lists.js";

/** With no vowels, a code spells no word, and has no I or O to mistake for a digit. */
const LETTERS = [..."BCDFGHJKLMNPQRSTVWXZ"];
/** The largest prime that three letters hold. It catches any one wrong or swapped letter or digit. */
const CHECK_PRIME = 7993;
const CHECK_LENGTH = 3;
/** This many words take one letter, and the rest two. */
const SHORT_WORDS = 13;
/** It is followed by four letters, for a unit of text that is in no word. */
const ESCAPE = "Z";
/** The inventor's toy needs no letters. */
const USUAL_END = "&pegs=5";

const againstItself = (/** @type {string} */ keyword) =>
  range(2, 8).map((colours) => `${range(1, colours).map((it) => `${keyword}+${it}:${it}`)}`);

const WORDS = [
  ..."0123456,:",
  ..."&twists= &sheet-game=marbles &sheet-most= &sheet-seat=2".split(" "),
  ..."789abcdefghijklmnopqrstuvwxyz+-",
  ..."%2B &colours= &order= &lost= &normal=yes &balls= &heights= &pegs= &sheet-odd=no".split(" "),
  ..."hanoi max-stack+ max-spread+ not-on+ not-beside+ on-own-colour not-last-peg".split(" "),
  ..."not-last-colour extra-turn most-pegs for-first+ for-second+ only-colours+".split(" "),
  ...["not-on", "not-beside"].flatMap(againstItself),
  ..."red orange yellow lime green teal cyan blue navy purple magenta pink".split(" "),
  ..."brown grey black white &investigation=yes".split(" "),
];

/** @param {number} value
 * @param {number} length */
const spelt = (value, length) =>
  [...value.toString(LETTERS.length).padStart(length, "0")]
    .map((digit) => LETTERS[Number.parseInt(digit, LETTERS.length)])
    .join("");

/** Each word with its letters, the longest word first. */
const SPELLINGS = WORDS.map((word, at) => {
  const long = at - SHORT_WORDS + SHORT_WORDS * LETTERS.length;
  return { word, letters: at < SHORT_WORDS ? spelt(at, 1) : spelt(long, 2) };
}).sort((one, other) => other.word.length - one.word.length);

/** @param {string} body */
function checkOf(body) {
  const digits = [...body].map((sign) => Number.parseInt(sign, 36));
  return spelt(
    digits.reduce((check, digit) => (37 * check + digit) % CHECK_PRIME, 1),
    CHECK_LENGTH,
  );
}

/** @param {number} number
 * @param {string} query Its link's other fields. */
export function codeOf(number, query) {
  let [rest, letters] = [decodeURI(`&${query}`).replace(USUAL_END, ""), ""];
  while (rest) {
    const found = SPELLINGS.find(({ word }) => rest.startsWith(word));
    letters += found?.letters ?? ESCAPE + spelt(rest.charCodeAt(0), 4);
    rest = rest.slice(found?.word.length ?? 1);
  }
  return [number, ...sure((letters + checkOf(number + letters)).match(/.{1,4}/g))].join("-");
}

/** A code as it was typed: its number and, unless it is a bare one from an older sheet, its link's
 * fields. A mistyped code gives nothing.
 * @param {string} typed
 * @returns {{number: number, query?: string} | undefined} */
export function readCode(typed) {
  const tidy = typed
    .normalize("NFKC")
    .toUpperCase()
    .replace(/^\s*SHEET|[\s,\p{Pd}]|\.\s*$/gu, "");
  const [, number, all] = tidy.match(/^(\d{1,6})([A-Z]*)$/) ?? [];
  if (!number || !all) return number ? { number: Number(number) } : undefined;
  let [rest, query] = [all.slice(0, -CHECK_LENGTH), ""];
  if (rest + checkOf(number + rest) !== all) return undefined;
  while (rest) {
    const found = SPELLINGS.find(({ letters }) => rest.startsWith(letters));
    if (!found && !rest.startsWith(ESCAPE)) return undefined;
    const unit = [...rest.slice(1, 5)].reduce(
      (sum, it) => LETTERS.length * sum + LETTERS.indexOf(it),
      0,
    );
    query += found?.word ?? String.fromCharCode(unit);
    rest = rest.slice(found?.letters.length ?? 5);
  }
  return {
    number: Number(number),
    query: `sheet=${number}${query}${query.includes("&pegs=") ? "" : USUAL_END}`,
  };
}
