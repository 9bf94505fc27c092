// The view that teaches the rules of thumb, and drills them.

import { html } from "../base/dom.js";
import { counted, sure } from "../base/lists.js";
import { LARGEST_SEED } from "../base/random.js";
import { moveText, positionOf } from "../pegs/board.js";
import { drillNumber } from "../pegs/exercises.js";
import {
  explainedWin,
  lessonFor,
  noStrategyText,
  ruleMatching,
  strategyFor,
} from "../pegs/strategy.js";
import { choiceOf, positionAt, verdictOf, winningChoices } from "../pegs/values.js";
import { liveToy } from "../pictures/live-toy.js";
import { positionPicture } from "../pictures/position.js";
import { update } from "../state/store.js";
import { button, card, chooser, desk, opening, statusLine, toolbar } from "../ui/controls.js";
import { doneButton, handlingOf, handsOff, handText, toyKeys } from "../ui/hand.js";
import { endingText } from "./play.js";

/** @import { Rule } from "../base/data.js" */
/** @import { Seat } from "../base/turns.js" */
/** @import { Board, Move, Position } from "../pegs/board.js" */
/** @import { Lesson } from "../pegs/strategy.js" */
/** @import { Remark, State } from "../state/state.js" */
/** @import { Screen } from "../ui/controls.js" */
/** @import { Turn } from "../ui/hand.js" */

/** @param {Position} position */
const tallestIn = ({ balls, frame }) => Math.max(1, ...balls, ...frame);

/** A rule, with a picture of one of its positions and a button for the next.
 * @param {State} state
 * @param {Rule} rule
 * @param {number} index */
function ruleCard({ examples = {} }, rule, index) {
  const all = rule.ways.flatMap(({ text, places }) =>
    places.map((place) => ({ text, position: positionAt(place) })),
  );
  const shown = examples[rule.text] ?? 0;
  const { text, position } = sure(all[shown]);
  const next = () => update({ examples: { ...examples, [rule.text]: (shown + 1) % all.length } });
  const more = { "aria-label": `${shown + 1} of ${all.length}: next picture of rule ${index + 1}` };
  return html(
    "li",
    { class: "card rule" },
    html("h3", {}, html("b", {}, index + 1), counted(rule.balls, "ball")),
    all.length > 1 && button("right", `${shown + 1} of ${all.length}`, next, more),
    positionPicture(position, Math.max(5, ...all.map((each) => tallestIn(each.position)))),
    html("p", {}, text),
  );
}

/** How a seat begins.
 * @param {Lesson} lesson */
function firstStep({ toy, seat }) {
  if (!verdictOf(toy, positionOf(toy, [])).wins)
    return "Go second: whoever starts this game can be beaten.";
  const wins = winningChoices(toy, []);
  if (wins.length === 0) return "With no balls, there is nothing to play.";
  return seat === 0
    ? `Go first, and play ${moveText(toy, explainedWin(toy, wins).choice.move)}.`
    : `Going second, you need a slip: they have ${counted(wins.length, "winning first move")}. After any other, these rules win.`;
}

/** @param {State} state
 * @param {Lesson} lesson */
function methodCard({ learn }, lesson) {
  const { seat, seats, rules, smallest } = lesson;
  /** @type {[Seat, string][]} */
  const options = [
    [0, "Going first"],
    [1, "Going second"],
  ];
  const choose = (/** @type {Seat} */ seat) =>
    update({ learn: { ...learn, seat, hand: [], checked: false }, picked: undefined });
  const steps = [
    firstStep(lesson),
    "After each of their moves, count the balls left in each colour, and the free spaces on each peg.",
    `Make a move that leaves what a rule says. There is always one.`,
  ];
  const claim = smallest ? "No fewer of their kind will do." : "There may be a shorter set.";
  return card(
    "How to win",
    seats.every((each) => each.length > 0) && chooser("Your seat", seat, options, choose),
    html(
      "ol",
      { class: "steps" },
      steps.map((step) => html("li", {}, step)),
    ),
    html("p", { class: "aside" }, `This takes ${counted(rules.length, "rule")}. ${claim}`),
  );
}

/** @param {Lesson} lesson
 * @param {Board} board
 * @param {Move} move
 * @returns {Remark} */
function marking({ toy, rules }, board, move) {
  const { leaves, verdict } = choiceOf(toy, board, move);
  const match = ruleMatching(rules, leaves);
  if (match) return { tone: "good", text: `That wins! It is rule ${match.number}: ${match.text}` };
  if (verdict.wins)
    return {
      tone: "good",
      text: "That wins too, but by none of the rules. Press Show me for a move that follows one.",
    };
  const reply = winningChoices(toy, [...board, ...move])[0];
  const why = reply
    ? `They would answer ${moveText(toy, reply.move)}, and win.`
    : "That is the last ball.";
  return { tone: "bad", text: `Not that one. ${why} Undo and try again.` };
}

/** @param {State} state
 * @param {Lesson} lesson
 * @param {{board: Board, answer: Move}} drill */
function drillStage(state, lesson, { board, answer }) {
  const { learn, picked } = state;
  const { toy, rules } = lesson;
  const { hand, checked } = learn;
  const changed = (/** @type {Partial<State["learn"]>} */ changes) => ({
    learn: { ...learn, hand: [], checked: false, ...changes },
    picked: undefined,
  });
  /** @type {Turn} */
  const turn = { toy, board, hand, picked, values: false, holding: (hand) => changed({ hand }) };
  /** @type {Remark} */
  const remark = checked
    ? marking(lesson, board, hand)
    : { tone: "plain", text: handText(turn) ?? `Puzzle ${learn.drill}. Find the winning move.` };
  const handling = checked ? handsOff(remark.text) : handlingOf(turn);
  const undo =
    hand.length > 0 && (() => update(changed({ hand: checked ? [] : hand.slice(0, -1) })));
  const finish = hand.length > 0 && !checked && (() => update(changed({ hand, checked: true })));
  const next = () => update(changed({ drill: (learn.drill % LARGEST_SEED) + 1 }));
  const show = () => {
    const { number, text } = sure(ruleMatching(rules, choiceOf(toy, board, answer).leaves));
    const remark = `Play ${moveText(toy, answer)}. It is rule ${number}: ${text}`;
    update({ ...changed({ hand: answer, checked: true }), remark: { tone: "hint", text: remark } });
  };
  const leaves = positionOf(toy, [...board, ...hand]);
  const match = checked ? ruleMatching(rules, leaves) : undefined;
  return {
    stage: [
      statusLine("learn", state.remark ?? remark),
      liveToy({ toy, board, hand, picked }, handling),
      toolbar(
        button("undo", "Undo", undo),
        button("hint", "Show me", show),
        doneButton(finish),
        button("right", "Next", next, { class: remark.tone === "good" ? "main" : "" }),
      ),
    ],
    followed:
      match &&
      card(
        `You left rule ${match.number}`,
        positionPicture(leaves, tallestIn(leaves)),
        html("p", {}, match.text),
      ),
    keys: {
      ...toyKeys(toy, handling),
      enter: finish,
      backspace: undo,
      "<": undo,
      ">": next,
      "?": show,
    },
  };
}

/** @param {State} state
 * @returns {Screen} */
export function learnScreen(state) {
  const lesson = lessonFor(state.toy, state.learn.seat);
  const puzzle = drillNumber(lesson, state.learn.drill);
  const drill = puzzle && drillStage(state, lesson, puzzle);
  const game = lesson.toy.lost.some(Boolean) ? "this page’s own game" : "the game with every ball";
  const caution = `${noStrategyText(state.toy)} Everything here is for ${game}.`;
  const rules = lesson.rules.map((rule, index) => ruleCard(state, rule, index));
  const swap = lesson.toy.lost.some(Boolean)
    ? ""
    : " Every rule also works with balls and spaces swapped.";
  const key = `Grey heaps are the balls left in each colour, whichever colours they are. Rings are free spaces.${swap}`;
  return {
    content: [
      opening(
        "Learn to win",
        "A few rules of thumb tell you what to leave for the other player. Try them on the puzzles. ",
        html("strong", {}, endingText(lesson.toy)),
      ),
      !strategyFor(state.toy) && html("p", { class: "caution" }, caution),
      desk(drill?.stage ?? [html("p", {}, "This game is too small for puzzles.")], [
        drill?.followed,
        methodCard(state, lesson),
      ]),
      html(
        "section",
        { class: "rules" },
        html("h2", {}, "The rules of thumb"),
        html("p", { class: "aside" }, key),
        html("ol", {}, rules),
      ),
    ],
    keys: drill?.keys,
  };
}
