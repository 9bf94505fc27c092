// The marble game's pattern of wins and losses, hidden until it is asked for.

import { div, html, tableParts } from "../base/dom.js";
import { listed, range } from "../base/lists.js";
import { movesMade, seatAfter } from "../base/turns.js";
import { ask } from "../engine/ask.js";
import { favouriteText, HOLDINGS, LARGEST_PILE } from "../marbles/pile.js";
import { update } from "../state/store.js";
import { aside, button, card, spoken } from "../ui/controls.js";

/** @import { Pattern, Standing } from "../engine/questions.js" */
/** @import { State } from "../state/state.js" */

const MOST_COLUMNS = 12;

/** The piles in rows of whole periods, so that the losses line up.
 * @param {Pattern} pattern
 * @param {State["marbles"]} game
 * @param {Standing} now */
function pileGrids({ period, piles }, game, now) {
  const columns = period * Math.max(1, Math.floor(MOST_COLUMNS / period));
  const last = Math.min(LARGEST_PILE, columns * Math.max(3, Math.ceil(game.total / columns)));
  const held = now.hands[seatAfter(movesMade(game).length)];
  return HOLDINGS.flatMap((holding, parity) => {
    const cells = range(1, last).map((left) => {
      const look = piles[left]?.[parity]?.length ? "wins" : "loses";
      const isNow = game.total % 2 === 1 && parity === held % 2 && left === now.left;
      return html("li", { class: look, "aria-current": isNow }, left, spoken(` ${look}`));
    });
    const grid = html("ol", { class: "piles", style: `--columns: ${columns}` }, cells);
    return [html("h3", {}, holding), grid];
  });
}

/** @param {Pattern} pattern */
function remainderTable({ period, piles }) {
  const cell = (/** @type {number[]} */ takes) =>
    takes.length > 0
      ? html("td", {}, `take ${listed(takes)}`)
      : html("td", { class: "loses" }, "you lose");
  const rows = piles.slice(period, 2 * period).map((both, rest) => [rest, ...both.map(cell)]);
  const caption = html("caption", {}, `It repeats every ${period}. Divide the pile by ${period}:`);
  return html("table", {}, caption, tableParts(["Remainder", ...HOLDINGS], rows));
}

/** @param {State["marbles"]} game
 * @param {Standing} now */
export function patternCard(game, now) {
  const pattern = game.pattern && ask("pattern", { rules: game, first: 0, last: LARGEST_PILE });
  const flip = () => update({ marbles: { ...game, pattern: !game.pattern }, reveal: ".pattern" });
  const words = game.pattern
    ? `${favouriteText(game)} When it is your turn, a pile in a ring loses, and the others win. This is for games that start with an odd pile. Holding none counts as even.`
    : "Some piles lose for whoever has to move. Can you find which, before you look?";
  return card(
    "The pattern",
    aside(words),
    button("eye", game.pattern ? "Hide the pattern" : "Show the pattern", flip, {
      "aria-expanded": game.pattern,
    }),
    pattern && div("pattern", pileGrids(pattern, game, now), remainderTable(pattern)),
  );
}
