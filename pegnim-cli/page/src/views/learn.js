// The view that teaches how to win the toy's game, with puzzles.

import { html } from "../base/dom.js";
import { sure } from "../base/lists.js";
import { LARGEST_SEED } from "../base/random.js";
import { attempt, FACTS } from "../engine/ask.js";
import { thought } from "../engine/thinker.js";
import { endingText, rulesText } from "../pegs/words.js";
import { liveToy } from "../pictures/live-toy.js";
import { lessonWith } from "../state/change.js";
import { update } from "../state/store.js";
import { reveal } from "../ui/attention.js";
import { button, confetti, desk, singly, statusLine, toolbar } from "../ui/controls.js";
import { doneButton, HANDS_OFF, handText, toyKeys, turnHandling } from "../ui/hand.js";
import { practiseButton, ruleCard, strategyParts } from "./strategy.js";

/** @import { Course, Exercise, Mark, Play } from "../engine/questions.js" */
/** @import { Remark, State } from "../state/state.js" */
/** @import { Screen } from "../ui/controls.js" */
/** @import { Turn } from "../ui/hand.js" */

const NO_PUZZLES =
  "This game has no puzzles: no position came up with a move that wins and a move that loses.";

/** @param {Mark} mark
 * @param {boolean} hasRules
 * @param {Play | undefined} shown The answer, if it was given away.
 * @returns {Remark} */
function marking({ wins, rule, reply }, hasRules, shown) {
  const reason = rule ? ` It is rule ${rule[0]}: ${rule[1]}` : "";
  if (shown) return { tone: "hint", text: `Play ${shown.text}.${reason}` };
  if (rule || (wins && !hasRules)) return { tone: "good", text: `That wins!${reason}` };
  if (wins) {
    const text =
      "That wins too, but by none of the rules. Press Show me for a move that follows one.";
    return { tone: "good", text };
  }
  const why = reply ? `They would answer ${reply.text}, and win.` : "After it, you cannot win.";
  return { tone: "bad", text: `Not that one. ${why} Undo and try again.` };
}

/** @param {State} state
 * @param {Course} course
 * @param {Exercise | undefined} puzzle Nothing, while it is being found. */
function drillStage(state, course, puzzle) {
  const { toy, learn, picked, advising, isRoundOver } = state;
  const [board, answer] = [puzzle?.board ?? [], puzzle?.wins[0]];
  // A link's answer cannot be checked until its puzzle is known.
  const hand =
    puzzle && attempt("scene", { toy, board, hand: learn.hand }).answer ? learn.hand : [];
  const checked = learn.checked && hand.length > 0;
  const changed = (/** @type {Partial<State["learn"]>} */ changes) => lessonWith(learn, changes);
  /** @type {Turn} */
  const turn = { scene: { toy, board, hand }, picked, holding: (hand) => changed({ hand }) };
  const mark = checked ? thought("mark", { course, scene: { toy, board, hand } }) : undefined;
  const lesson = thought("lesson", course);
  const thumb = lesson?.thumb;
  const count = thumb?.rules.length || FACTS.plainRound;
  const [round, place] = [Math.ceil(learn.drill / count), ((learn.drill - 1) % count) + 1];
  const title = `${round > 1 ? `Round ${round}, puzzle` : "Puzzle"} ${place} of ${count}`;
  const task = puzzle ? `${lesson ? `${title}. ` : ""}Find the winning move.` : "Finding a puzzle…";
  /** @type {Remark} */
  const remark = mark
    ? marking(mark, Boolean(thumb), advising ? answer : undefined)
    : { tone: "plain", text: checked ? "Checking…" : (handText(turn) ?? task) };
  const handling = checked || !puzzle ? HANDS_OFF : turnHandling(turn);
  const undo =
    hand.length > 0 && (() => update(changed({ hand: checked ? [] : hand.slice(0, -1) })));
  const finish = hand.length > 0 && !checked && (() => update(changed({ hand, checked: true })));
  const goTo = (/** @type {number} */ drill, isRoundOver = false) => {
    update({ ...changed({ drill }), isRoundOver });
    reveal(".stage");
  };
  const next = () => goTo((learn.drill % LARGEST_SEED) + 1, place === count);
  const previous = learn.drill > 1 && (() => goTo(learn.drill - 1));
  const back = button("left", "Previous", previous, singly(previous));
  if (isRoundOver) {
    const text = `That was the last of the ${count} puzzles. Now try a whole game, or a new round.`;
    const again = () => goTo(learn.drill);
    const more = button("again", "New round", again, singly(again));
    const stage = [
      statusLine("cup", { tone: "good", text }),
      toolbar(back, more, lesson?.thumb && practiseButton(state, lesson)),
      confetti(),
    ];
    return { stage, keys: { "<": previous, ">": again } };
  }
  const show =
    puzzle &&
    (() => update({ ...changed({ hand: sure(answer).balls, checked: true }), advising: true }));
  const [number, words] = mark?.rule ?? puzzle?.rule ?? [];
  const reminder = [html("b", {}, `Rule ${number}: `), words];
  return {
    stage: [
      statusLine("learn", state.remark ?? remark),
      words && !mark?.rule && html("p", { class: "reminder" }, reminder),
      liveToy({ toy, board, hand, picked }, handling),
      toolbar(
        back,
        button("undo", "Undo", undo),
        button("hint", "Show me", show),
        doneButton(turn, state.remark, finish),
        button("right", place === count ? "Finish" : "Next", next, {
          ...singly(next),
          class: remark.tone === "good" ? "main" : "",
        }),
      ),
    ],
    rule: (thumb && number && ruleCard(state, thumb, number, "section")) || undefined,
    keys: {
      ...toyKeys(toy, handling),
      enter: finish,
      backspace: undo,
      "<": undo || previous,
      ">": next,
      "?": show,
    },
  };
}

/** @param {State} state
 * @returns {Screen} */
export function learnScreen(state) {
  const { toy, learn } = state;
  const course = { toy, seat: learn.seat };
  const puzzle = thought("puzzle", { course, number: learn.drill });
  const drill = puzzle === null ? undefined : drillStage(state, course, puzzle);
  const lesson = thought("lesson", course);
  // The next one is found ahead, so that it comes with no flicker.
  if (puzzle) thought("puzzle", { course, number: (learn.drill % LARGEST_SEED) + 1 });
  const strategy = lesson && strategyParts(state, lesson);
  return {
    content: [
      ...desk(
        { title: "Learn to win", words: rulesText(toy), goal: endingText(toy) },
        drill?.stage ?? [html("p", {}, NO_PUZZLES)],
        [drill?.rule, strategy?.method],
      ),
      strategy?.section,
    ],
    keys: drill?.keys,
    look: strategy?.section ? "has-sheet" : "",
  };
}
