// What goes with a change to My toy or to the lesson. A game that is begun and a sheet that has been seen keep their own.

import { sentences } from "../base/lists.js";
import { attempt } from "../engine/ask.js";
import { described } from "../pegs/board.js";
import { isSameGame, progressOn } from "./memory.js";
import { STOCK } from "./state.js";

/** @import { Board } from "../engine/questions.js" */
/** @import { Edit } from "../pegs/sizes.js" */
/** @import { Kept } from "./state.js" */

/** The state with these changes to the lesson, and its puzzle begun again.
 * @param {Kept["learn"]} learn
 * @param {Partial<Kept["learn"]>} [changes] */
export const lessonWith = (learn, changes) => ({
  learn: { ...learn, hand: [], checked: false, ...changes },
  picked: undefined,
  isRoundOver: false,
});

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
  const place = isSameGame(toy, state.toy) ? learn : { ...STOCK.learn, ...progressOn(toy) };
  const changes = {
    toy,
    table,
    play: play.toy ? play : { ...play, hand: [] },
    ...lessonWith(place),
  };
  return { changes, loss: sentences(loss, spilt) };
}
