// How to win the toy's game: by rules of thumb, by a sheet with every answer, or by neither.

import { div, html, listOf } from "../base/dom.js";
import { counted, sure } from "../base/lists.js";
import { anyFrom } from "../base/random.js";
import { PRACTICE, SEATS } from "../base/turns.js";
import { thought } from "../engine/thinker.js";
import { endingText, rulesText } from "../pegs/words.js";
import { icon } from "../pictures/icons.js";
import { positionPicture } from "../pictures/position.js";
import { lessonWith } from "../state/change.js";
import { update } from "../state/store.js";
import { aside, button, card, chooser } from "../ui/controls.js";
import { printPage } from "../ui/host.js";
import { openGame } from "../ui/players.js";

/** @import { Seat } from "../base/turns.js" */
/** @import { Lesson, Position, Replies, Thumb } from "../engine/questions.js" */
/** @import { State } from "../state/state.js" */

/** @param {Position} position */
const tallestIn = ({ balls, frame }) => Math.max(1, ...balls, ...frame);

/** @param {(string | null)[]} steps */
const stepList = (...steps) => listOf("ol", { class: "steps" }, steps);

/** How the winner begins.
 * @param {Lesson} lesson */
function winnersStep({ firstWins, opening }) {
  if (!firstWins) return "Go second: whoever starts this game can be beaten.";
  return opening ? `Go first, and play ${opening}.` : "With no balls, there is nothing to play.";
}

/** Begins a game that the pupil can win, against the opponent that brings up every rule. For a pupil
 * who is learning to go second, that is after a bad opening.
 * @param {State} state
 * @param {Lesson} lesson */
export function practiseButton(state, { firstWins }) {
  const { toy, learn } = state;
  const needsSlip = firstWins && learn.seat === 1;
  const openings = needsSlip
    ? thought("sheet", { course: { toy, seat: 1 }, seed: learn.drill })
    : [];
  const practise = () => {
    const slip = openings?.[anyFrom(0, openings.length - 1)];
    const moves = slip?.moves ?? [];
    const seat = firstWins && moves.length === 0 ? 0 : 1;
    openGame(state, { level: PRACTICE, seat, toy: slip && toy, moves }, { isRoundOver: false });
  };
  return button("play", "Practise a game", openings && practise);
}

/** A rule each way round, with a picture of one of its positions and a button for the next. The
 * third of the rules that answer the most are marked.
 * @param {State} state
 * @param {Thumb} thumb
 * @param {number} number
 * @param {"li" | "section"} tag */
export function ruleCard({ examples = {} }, { rules, faced }, number, tag = "li") {
  const { balls, ways, answers } = sure(rules[number - 1]);
  const count = Math.max(...ways.map(({ positions }) => positions.length));
  const shown = (examples[number] ?? 0) % count;
  const next = () => update({ examples: { ...examples, [number]: shown + 1 } });
  const more = { "aria-label": `${shown + 1} of ${count}: next picture of rule ${number}` };
  const tallest = Math.max(3, ...ways.flatMap(({ positions }) => positions.map(tallestIn)));
  const isMain = 3 * rules.filter((rule) => rule.answers >= answers).length <= rules.length;
  return html(
    tag,
    { class: tag === "li" ? "card rule" : "card rule own", "data-key": `rule ${number}` },
    html("h3", {}, html("b", {}, number), counted(balls, "ball")),
    count > 1 && button("right", `${shown + 1} of ${count}`, next, more),
    ways.map(({ text, positions }, at) =>
      div(
        "way",
        positionPicture(sure(positions[shown % positions.length]), tallest),
        html("p", {}, at > 0 && html("strong", {}, "Or: "), text),
      ),
    ),
    isMain &&
      html(
        "p",
        { class: "first" },
        icon("star"),
        `Learn this first: it answers ${answers} of the ${faced} positions that they can leave you.`,
      ),
  );
}

/** @param {State} state
 * @param {Lesson} lesson
 * @param {Thumb} thumb */
function byRulesOfThumb(state, lesson, thumb) {
  const [{ learn }, { rules, smallest, unpunished }] = [state, thumb];
  const going = (/** @type {Seat} */ seat) => (seat === 0 ? "Going first" : "Going second");
  const choose = (/** @type {Seat} */ seat) =>
    update(lessonWith(learn, { seat, drill: learn.otherDrill, otherDrill: learn.drill }));
  const openings = unpunished.map(({ play }) => play);
  const needsSlip = unpunished.length > 0;
  const slip = `Going second, you need a slip. They have ${counted(unpunished.length, "winning first move")}, counting as one the ways to play that leave the same numbers of balls and spaces:`;
  const steps = () =>
    html(
      "div",
      {},
      needsSlip && [html("p", {}, slip), listOf("ul", { class: "openings" }, openings)],
      stepList(
        needsSlip
          ? "After one of those, no move is sure to win. Place one ball, to make the game last, and look for a rule again at your next turn."
          : winnersStep(lesson),
        "After each of their moves, count the balls left in each colour, and the free spaces on each peg.",
        `Make a move that leaves what a rule says. ${needsSlip ? "After any other first move, and once you have followed a rule, there" : "There"} is always one.`,
      ),
    );
  const claim = smallest ? "No fewer of their kind will do." : "There may be a shorter set.";
  const key =
    "Grey heaps are the balls left in each colour, whichever colours they are. Rings are free spaces.";
  const cards = rules.map((_, index) => ruleCard(state, thumb, index + 1));
  return {
    choice: lesson.opening !== null && chooser("Your seat", learn.seat, SEATS, going, choose),
    steps,
    note: rules.length > 0 && `This takes ${counted(rules.length, "rule")}. ${claim}`,
    buttons: div(
      "row",
      practiseButton(state, lesson),
      button("print", "Print the rules", printPage),
    ),
    look: "rules",
    list: [html("h2", {}, "The rules of thumb"), aside(key), html("ol", { class: "all" }, cards)],
  };
}

/** @param {Lesson} lesson
 * @param {Replies} sheet */
function bySheet(lesson, { replies, last_rule }) {
  const steps = () =>
    stepList(
      winnersStep(lesson),
      "Find their next move in the list, and play its answer.",
      last_rule,
    );
  const rows = replies.map(({ play, answer }) =>
    html("li", {}, `${play} → `, html("b", {}, answer ?? "you have won")),
  );
  return {
    choice: undefined,
    steps,
    note: "That is the whole strategy: it wins against every line of play.",
    buttons: button("print", "Print the strategy", printPage),
    look: "card strategy",
    list: [html("h2", {}, "Their move, and your answer"), html("ul", {}, rows)],
  };
}

/** A card with the method, and a section with all that it needs. That prints by itself, with the
 * game's rules and the method at its head.
 * @param {State} state
 * @param {Lesson} lesson */
export function strategyParts(state, lesson) {
  const [{ toy }, { thumb, sheet }] = [state, lesson];
  const way = thumb ? byRulesOfThumb(state, lesson, thumb) : sheet && bySheet(lesson, sheet);
  const none =
    "This game has no strategy short enough to learn. The puzzles teach its endings, and Hint in Play always knows a winning move if there is one.";
  if (!way)
    return { method: card("How to win", html("p", {}, winnersStep(lesson)), html("p", {}, none)) };
  const { choice, steps, note, buttons, look, list } = way;
  const rules = html("p", {}, `${rulesText(toy)} ${endingText(toy)}`);
  const head = div("printed", html("h2", {}, "How to win Peg Nim"), rules, steps());
  return {
    method: card("How to win", choice, steps(), note && aside(note), buttons),
    section: html("section", { class: look }, head, list),
  };
}
