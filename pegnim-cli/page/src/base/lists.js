// Small helpers for arrays and words.

/** The whole numbers from `first` to `last`.
 * @param {number} first
 * @param {number} last */
export const range = (first, last) =>
  Array.from({ length: Math.max(0, last - first + 1) }, (_, index) => first + index);

/** @param {number[]} numbers */
export const sum = (numbers) => numbers.reduce((total, each) => total + each, 0);

/** A value that the page's own data or logic guarantees.
 * @template T
 * @param {T | null | undefined} value
 * @returns {T} */
export function sure(value) {
  if (value === undefined || value === null) throw new Error("a value is missing");
  return value;
}

/** Whether two pieces of plain data are equal.
 * @template T
 * @param {T} one
 * @param {T} other */
export const isSame = (one, other) => JSON.stringify(one) === JSON.stringify(other);

/** `1 ball`, `2 balls`.
 * @param {number} count
 * @param {string} noun */
export const counted = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;

/** `1, 2 or 3`.
 * @param {(string | number)[]} items */
export const listed = (items, word = "or") =>
  [items.slice(0, -1).join(", "), items.at(-1)].filter((part) => part !== "").join(` ${word} `);

/** Those of these sentences that there are, one after another.
 * @param {(string | false | null | undefined)[]} all */
export const sentences = (...all) => all.filter(Boolean).join(" ");

/** @param {string} text */
export const capital = (text) => text.replace(/^./u, (first) => first.toUpperCase());
