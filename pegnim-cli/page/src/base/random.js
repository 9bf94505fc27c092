// Chance that no link has to repeat. What follows from a seed is left to the engine.

export const LARGEST_SEED = 99999;
export const LAST_SHEET = 999_999;

/** @param {number} first
 * @param {number} last */
export const anyFrom = (first, last) => first + Math.floor(Math.random() * (last - first + 1));

export const freshSeed = () => anyFrom(1, LARGEST_SEED);
