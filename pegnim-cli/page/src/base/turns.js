// Whose turn it is, and stepping through a game. Both games share it.

/** @typedef {0 | 1} Seat The first player or the second. */
/** @typedef {object} Players
 * @property {string} level The computer's level, or `friend` when two people play.
 * @property {Seat} seat Where the person sits against the computer. */
/** @template M
 * @typedef {Players & {moves: M[], undone: number}} Match
 * The last `undone` of the moves have been taken back, and can be redone. */

export const FRIEND = "friend";

/** Who moves after this many moves.
 * @param {number} moves
 * @returns {Seat} */
export const seatAfter = (moves) => (moves % 2 === 0 ? 0 : 1);

/** @param {Players} players
 * @param {Seat} seat */
export const isComputer = (players, seat) => players.level !== FRIEND && seat !== players.seat;

/** @template M
 * @param {Match<M>} match */
export const movesMade = ({ moves, undone }) => moves.slice(0, moves.length - undone);

/** @param {Match<unknown>} match */
export const seatToMove = (match) => seatAfter(movesMade(match).length);

/** @template M
 * @param {Match<M>} match
 * @param {M} move */
export const withMove = (match, move) => ({ moves: [...movesMade(match), move], undone: 0 });

/** How many moves are undone after a step back or forward to a person's turn, if there is one.
 * @param {Match<unknown>} match
 * @param {-1 | 1} direction */
export function undoneAfterStep(match, direction) {
  const all = match.moves.length;
  for (let made = all - match.undone + direction; made >= 0 && made <= all; made += direction) {
    if (made === all || !isComputer(match, seatAfter(made))) return all - made;
  }
  return undefined;
}

/** @param {Players} players
 * @param {string[]} names What two people have typed.
 * @param {Seat} seat */
export function playerName(players, names, seat) {
  if (players.level === FRIEND) return names[seat]?.trim() || `Player ${seat + 1}`;
  return isComputer(players, seat) ? "Computer" : "You";
}
