// After a game: who was winning after each move, and where it turned.

import { figure, html, listOf, svg } from "../base/dom.js";
import { listed, range, sure } from "../base/lists.js";
import { FRIEND, playerNames, SEATS, typedName } from "../base/turns.js";
import { ask } from "../engine/ask.js";
import { thought } from "../engine/thinker.js";
import { gameIn } from "../state/state.js";
import { update } from "../state/store.js";
import { card, pressable, spoken } from "../ui/controls.js";
import { copyButton } from "../ui/sharing.js";

/** @import { Seat } from "../base/turns.js" */
/** @import { Move, Record, Scene } from "../engine/questions.js" */
/** @import { State } from "../state/state.js" */

/** A lane for each player, and a line that runs in the lane of whoever is winning.
 * @param {Seat[]} leading
 * @param {string[]} names
 * @param {number} shown The number of moves on the toy. */
function leadChart(leading, names, shown) {
  const x = (/** @type {number} */ made) => 18 + (284 * made) / (leading.length - 1);
  const y = (/** @type {Seat} */ seat) => (seat === 0 ? 38 : 74);
  const lanes = SEATS.flatMap((seat) => [
    svg("rect", { y: 57 * seat, width: 320, height: 55, rx: 10, class: `lane seat-${seat}` }),
    svg("text", { x: 10, y: seat === 0 ? 18 : 103 }, `Winning: ${names[seat]}`),
  ]);
  const points = leading.map((seat, made) => `${x(made)},${y(seat)}`).join(" ");
  const dots = leading.flatMap((seat, made) => {
    const turned = made > 0 && seat !== leading[made - 1];
    const look = `${turned ? "turn" : "dot"} ${made === shown ? "shown" : ""}`;
    const number = svg("text", { x: x(made), y: 128, class: "tick" }, made || "Start");
    return [svg("circle", { cx: x(made), cy: y(seat), r: turned ? 7 : 4, class: look }), number];
  });
  const label = "A chart of who was winning. The list below says the same.";
  const line = svg("polyline", { points });
  return figure({ width: 320, height: 133 }, label, { class: "chart" }, lanes, line, dots);
}

/** Who is winning at the start and after each move, as far as is known. The end is the quickest to find.
 * @param {Scene & {moves: Move[]}} game
 * @param {Seat[]} movers */
function leadersOf(game, movers) {
  const leaderAfter = (/** @type {number} */ made) => {
    const wins = thought("wins", { ...game, moves: game.moves.slice(0, made) });
    return wins === undefined ? wins : SEATS.find((seat) => (seat === movers[made]) === wins);
  };
  return range(0, game.moves.length).reverse().map(leaderAfter).reverse();
}

/** @param {State} state
 * @param {Record} record */
function reviewParts(state, { moves, movers }) {
  const [{ play }, game] = [state, gameIn(state)];
  const [names, leaders] = [playerNames(play), leadersOf(game, movers)];
  const leading = leaders.filter((seat) => seat !== undefined);
  const turns = range(1, moves.length).filter(
    (made) => leaders[made - 1] !== undefined && leaders[made] !== leaders[made - 1],
  );
  const story = turns.length > 0 ? thought("review", game) : undefined;
  const rows = moves.map((move, index) => {
    const [better, lesson] = [story?.better[index], story?.lessons[index]];
    const leader = leaders[index + 1];
    const [undone, isSlip] = [moves.length - index - 1, turns.includes(index + 1)];
    const click = () =>
      update({ play: { ...play, undone, hand: [] }, picked: undefined, reveal: ".stage" });
    return pressable(
      click,
      { "aria-current": undone === play.undone, class: isSlip ? "slip" : "" },
      html("b", {}, index + 1),
      html("span", {}, `${names[sure(movers[index])]}: ${move}`),
      isSlip &&
        html("small", {}, "This gave the win away.", better && ` Better was ${better.text}.`),
      lesson && html("small", { class: "aside" }, lesson),
      leader !== undefined && spoken(` Winning: ${names[leader]}.`),
    );
  });
  const isKnown = leading.length === leaders.length;
  const summary =
    turns.length === 0
      ? "The game never turned: one player was ahead from the start."
      : `The game turned at move${turns.length > 1 ? "s" : ""} ${listed(turns, "and")}.`;
  return [
    html("p", {}, isKnown ? summary : "Going through the game…"),
    isKnown && leadChart(leading, names, moves.length - play.undone),
    listOf("ol", { class: "moves" }, rows),
  ];
}

/** The card for a game that is finished, or was brought to be reviewed.
 * @param {State} state */
export function reviewCard(state) {
  const [{ play }, game] = [state, gameIn(state)];
  const names =
    play.level === FRIEND ? SEATS.map((seat) => typedName(play, seat)) : playerNames(play);
  const record = ask("game", { ...game, names });
  const { moves, winner, text } = record;
  if (moves.length === 0 || (winner === null && !play.review)) return undefined;
  const done = "The game is copied, as text for “pegnim review”.";
  const copy = copyButton(state, "copy", "Copy game as text", text, done);
  return card("Review", reviewParts(state, record), copy);
}
