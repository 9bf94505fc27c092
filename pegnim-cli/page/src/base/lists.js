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

/** All the items that share the least score.
 * @template T
 * @param {T[]} items
 * @param {(item: T) => number} score */
export function least(items, score) {
  const scores = items.map(score);
  const lowest = Math.min(...scores);
  return items.filter((_, index) => scores[index] === lowest);
}

/** The items by their keys, in order of first appearance.
 * @template T, K
 * @param {T[]} items
 * @param {(item: T) => K} key
 * @returns {[K, T[]][]} */
export function grouped(items, key) {
  /** @type {Map<K, T[]>} */
  const groups = new Map();
  for (const item of items) groups.set(key(item), [...(groups.get(key(item)) ?? []), item]);
  return [...groups];
}

/** `1 ball`, `2 balls`.
 * @param {number} count
 * @param {string} noun */
export const counted = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;

/** `1, 2 or 3`.
 * @param {(string | number)[]} items */
export const listed = (items, word = "or") =>
  [items.slice(0, -1).join(", "), items.at(-1)].filter((part) => part !== "").join(` ${word} `);

/** @param {string} text */
export const capital = (text) => text.replace(/^./u, (first) => first.toUpperCase());
