// The two players, for those who do not read: whose turn it is, their flags, and who has the cup.

import { html, svg } from "../base/dom.js";
import { range } from "../base/lists.js";
import { isComputer, playerName, SEATS } from "../base/turns.js";
import { icon } from "./icons.js";

/** @import { Players, Seat } from "../base/turns.js" */

/** The first player's flag is pointed, and the second's is square.
 * @param {Seat} seat */
export const flagDrawing = (seat) =>
  svg("path", {
    d: seat === 0 ? "M0 20V-20L30-8 0 4" : "M0 20V-20H26V2H0",
    class: `flag seat-${seat}`,
  });

/** @param {Players} players
 * @param {object} scene
 * @param {Seat} [scene.mover] While the game goes on.
 * @param {boolean} [scene.isExtra] Whether the mover also made the last move.
 * @param {Seat} [scene.winner] Nobody, in a draw.
 * @param {(Seat | null)[]} [scene.fillers] Who has filled each peg, where that counts. */
export function playersPicture(players, { mover, isExtra, winner, fillers = [] }) {
  const figures = SEATS.map((seat) => {
    const hasLost = winner !== undefined && seat !== winner;
    const face = icon(isComputer(players, seat) ? "computer" : hasLost ? "sad" : "person");
    const flags = range(1, fillers.filter((it) => it === seat).length).map(() =>
      svg("svg", { viewBox: "-4 -24 38 48" }, flagDrawing(seat)),
    );
    return html(
      "span",
      {
        class: seat === winner ? "winner" : seat === mover ? `mover ${isExtra ? "again" : ""}` : "",
      },
      html("span", { class: `face seat-${seat}` }, face),
      seat === winner && icon("cup"),
      seat === mover && isExtra && icon("again"),
      html("small", {}, playerName(players, seat)),
      flags.length > 0 && html("span", { class: "flags" }, flags),
    );
  });
  const isDraw = (mover ?? winner) === undefined;
  const what = mover === undefined ? "The cup goes to" : isExtra ? "To move again" : "To move";
  const label = isDraw ? "A draw" : `${what}: ${playerName(players, mover ?? winner ?? 0)}`;
  return html(
    "div",
    { class: "result", role: "img", "aria-label": label, "data-key": "result" },
    figures[0],
    isDraw && html("b", {}, "="),
    figures[1],
  );
}
