// Whose turn it is, and who the players are. Both games share it.

/** @typedef {0 | 1} Seat The first player or the second. */
/** @typedef {object} Players
 * @property {string} level The computer's level, or `friend` when two people play.
 * @property {Seat} seat Where the person sits against the computer, or the first of two to be named.
 * @property {string} [nextLevel] A level that was chosen after the game had ended.
 * @property {string[]} names What two people have typed.
 * @property {string[]} [playedBy] Its own players, if the names have been changed since it ended. */
/** @template M
 * @typedef {Players & {moves: M[], undone: number}} Match
 * The last `undone` of the moves have been taken back, and can be redone. */

/** @type {[Seat, Seat]} */
export const SEATS = [0, 1];

export const FRIEND = "friend";
/** The opponent that brings up every rule of thumb. Only Peg Nim has it. */
export const PRACTICE = "practice";

/** Who moves after this many moves, where the two alternate.
 * @param {number} moves
 * @returns {Seat} */
export const seatAfter = (moves) => (moves % 2 === 0 ? 0 : 1);

/** @param {Players} players
 * @param {Seat} seat */
export const isComputer = (players, seat) => players.level !== FRIEND && seat !== players.seat;

/** @template M
 * @param {Match<M>} match */
export const movesMade = ({ moves, undone }) => moves.slice(0, moves.length - undone);

/** @template M
 * @param {Match<M>} match
 * @param {M} move */
export const withMove = (match, move) => ({
  ...restarted(match),
  moves: [...movesMade(match), move],
});

/** @param {Players} players */
export const restarted = ({ level, nextLevel }) => ({
  level: nextLevel ?? level,
  nextLevel: undefined,
  playedBy: undefined,
  moves: [],
  undone: 0,
});

/** A finished game's player who had no name takes the one that is typed afterwards.
 * @param {Players} players
 * @param {Seat} seat */
export const typedName = ({ playedBy, names }, seat) =>
  (playedBy?.[seat] || names[seat] || "").trim();

/** @param {Players} players
 * @param {Seat} seat */
export function playerName(players, seat) {
  if (players.level === FRIEND) return typedName(players, seat) || `Player ${seat + 1}`;
  return isComputer(players, seat) ? "Computer" : "You";
}

/** @param {Players} players */
export const playerNames = (players) => SEATS.map((seat) => playerName(players, seat));
