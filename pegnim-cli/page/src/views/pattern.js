// The marble game's pattern of wins and losses, hidden until it is asked for.

import { html } from "../base/dom.js";
import { listed, range } from "../base/lists.js";
import { favouriteText, LARGEST_PILE, oddPile, prospectOf } from "../marbles/pile.js";
import { update } from "../state/store.js";
import { aside, button, card, spoken } from "../ui/controls.js";

/** @import { MarbleRules, Pile } from "../engine/questions.js" */
/** @import { State } from "../state/state.js" */

const HOLDINGS = ["Holding even", "Holding odd"];
const MOST_COLUMNS = 12;

/** The piles in rows of whole periods, so that the losses line up.
 * @param {State["marbles"]} game
 * @param {Pile} now
 * @param {number} parity Of the mover's hand. */
function pileGrid(game, now, parity) {
  const { period } = prospectOf(game, now);
  const columns = period * Math.max(1, Math.floor(MOST_COLUMNS / period));
  const last = Math.min(LARGEST_PILE, columns * Math.max(3, Math.ceil(game.total / columns)));
  const cells = range(1, last).map((left) => {
    const look = prospectOf(game, oddPile(left, parity)).outcome === "win" ? "wins" : "loses";
    const isNow = game.total % 2 === 1 && left === now.left && parity === now.mine % 2;
    return html("li", { class: look, "aria-current": isNow }, left, spoken(` ${look}`));
  });
  return [
    html("h3", {}, HOLDINGS[parity]),
    html("ol", { class: "piles", style: `--columns: ${columns}` }, cells),
  ];
}

/** @param {MarbleRules} rules */
function remainderTable(rules) {
  const { period } = prospectOf(rules, oddPile(1, 0));
  const rows = range(0, period - 1).map((remainder) => {
    const cells = [0, 1].map((parity) => {
      const { takes } = prospectOf(rules, oddPile(period + remainder, parity));
      return html(
        "td",
        { class: takes.length > 0 ? "" : "loses" },
        takes.length > 0 ? `take ${listed(takes)}` : "you lose",
      );
    });
    return html("tr", {}, html("th", { scope: "row" }, remainder), cells);
  });
  const heads = ["Remainder", ...HOLDINGS].map((head) => html("th", { scope: "col" }, head));
  return html(
    "table",
    {},
    html("caption", {}, `It repeats every ${period}. Divide the pile by ${period}:`),
    html("thead", {}, html("tr", {}, heads)),
    html("tbody", {}, rows),
  );
}

/** @param {State["marbles"]} game
 * @param {Pile} now */
export function patternCard(game, now) {
  const flip = () => update({ marbles: { ...game, pattern: !game.pattern } });
  const words = game.pattern
    ? `${favouriteText(game)} When it is your turn, a pile in a ring loses, and the others win. This is for games that start with an odd pile. Holding none counts as even.`
    : "Some piles lose for whoever has to move. Can you find which, before you look?";
  return card(
    "The pattern",
    aside(words),
    button("eye", game.pattern ? "Hide the pattern" : "Show the pattern", flip, {
      "aria-expanded": game.pattern,
    }),
    game.pattern &&
      html(
        "div",
        { class: "pattern" },
        pileGrid(game, now, 0),
        pileGrid(game, now, 1),
        remainderTable(game),
      ),
  );
}
