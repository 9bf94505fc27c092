// What goes with a change to My toy. A game that is begun and a sheet that has been seen keep their own.

import { sentences } from "../base/lists.js";
import { attempt } from "../engine/ask.js";
import { described } from "../pegs/board.js";
import { isSameGame, progressOn } from "./memory.js";
import { STOCK } from "./state.js";

/** @import { Board } from "../engine/questions.js" */
/** @import { Edit } from "../pegs/sizes.js" */
/** @import { Kept } from "./state.js" */

/** The changes, and a sentence on what the new toy cannot hold.
 * @param {Kept} state
 * @param {Edit} edit */
export function withToy(state, { toy: wanted, moved = (ball) => ball, loss }) {
  const [{ toy }, { play, learn }] = [described(wanted), state];
  /** @type {Board} */
  const table = [];
  for (const ball of state.table.map(moved))
    if (attempt("scene", { toy, board: [...table, ball] }).answer) table.push(ball);
  const spilt = table.length < state.table.length && "Balls that no longer fit are off the pegs.";
  return {
    changes: {
      toy,
      table,
      play: play.toy ? play : { ...play, hand: [] },
      learn: isSameGame(toy, state.toy)
        ? { ...learn, hand: [], checked: false }
        : { ...STOCK.learn, ...progressOn(toy) },
      picked: undefined,
      isRoundOver: false,
    },
    loss: sentences(loss, spilt) || undefined,
  };
}
