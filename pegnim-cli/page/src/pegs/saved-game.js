// A game as the text that `pegnim review` reads.

import { range, sure } from "../base/lists.js";
import { colourName, moveText, NUMBERS, stackOn } from "./board.js";

/** @import { Board, Move, Toy } from "./board.js" */

/** @param {Toy} toy
 * @param {Board} start
 * @param {Move[]} moves */
export function savedGameText(toy, start, moves) {
  const stacks = NUMBERS.filter((peg) => stackOn(start, peg).length > 0).map((peg) => {
    const names = stackOn(start, peg).map(({ colour }) => colourName(toy, colour));
    return `${peg}: ${names.join(" ")}`;
  });
  const lost = NUMBERS.flatMap((colour) =>
    range(1, sure(toy.lost[colour - 1])).map(() => `without ${colourName(toy, colour)}`),
  );
  return [
    "# A game of Peg Nim",
    "version 2",
    `pegs ${NUMBERS.length}`,
    `colours ${toy.colours.join(", ")}`,
    `peg-order ${toy.order.join(", ")}`,
    ...lost,
    ...(toy.normal ? ["normal"] : []),
    ...(stacks.length > 0 ? [`board ${stacks.join(" / ")}`] : []),
    "",
    ...moves.map((move) => moveText(toy, move)),
    "",
  ].join("\n");
}
