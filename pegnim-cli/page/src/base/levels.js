// When a level of opponent stops playing at random, in either game.

/** @type {Record<string, number>} */
const THIRDS_SEEN = { beginner: 0, easy: 1, hard: 2, perfect: 3 };

/** Whether this level plays perfectly with `left` of the `total` balls or marbles to go.
 * @param {string} level
 * @param {number} left
 * @param {number} total */
export const seesThrough = (level, left, total) => 3 * left <= (THIRDS_SEEN[level] ?? 0) * total;
