// The view that makes worksheets: a page of exercises, and a page with their answers.

import { html, listOf } from "../base/dom.js";
import { counted, listed } from "../base/lists.js";
import { anyFrom, LAST_SHEET } from "../base/random.js";
import { SEATS } from "../base/turns.js";
import { ask, FACTS } from "../engine/ask.js";
import { thought } from "../engine/thinker.js";
import { marbleRulesText } from "../marbles/pile.js";
import { colourName, numbersOf } from "../pegs/board.js";
import { endingText, rulesText } from "../pegs/twists.js";
import { icon } from "../pictures/icons.js";
import { marblesPicture } from "../pictures/marbles.js";
import { ballDrawing, ballIcon, toyPicture } from "../pictures/toy.js";
import { startAfresh, update } from "../state/store.js";
import {
  button,
  buttonRow,
  chooser,
  complaintAbout,
  opening,
  singly,
  spoken,
  starRow,
  textBox,
} from "../ui/controls.js";
import { answersToggle, linkButton } from "../ui/sharing.js";
import { marbleRuleControls } from "./marbles.js";

/** @import { Child } from "../base/dom.js" */
/** @import { Seat } from "../base/turns.js" */
/** @import { MarbleRules } from "../engine/questions.js" */
/** @import { State } from "../state/state.js" */
/** @import { Screen } from "../ui/controls.js" */
/** @typedef {{stars: number, picture: Child, solved: Child, answers: string[]}} Exercise */
/** @typedef {object} Worksheet
 * @property {string} game
 * @property {string} rules
 * @property {string} task
 * @property {string} keyNote
 * @property {() => Child[]} legend
 * @property {Exercise[] | undefined} exercises Nothing, while they are being found. */

/** @param {State} state
 * @returns {Worksheet} */
function pegSheet({ toy, sheet }) {
  return {
    game: sheet.seat === 0 ? "Peg Nim" : "Peg Nim, going second",
    rules: `${rulesText(toy)} ${endingText(toy)}`,
    task: `${sheet.seat === 0 ? "It is your turn" : "The first player has opened badly"}. Find a move that wins, whatever the other player does next. Draw it on the pegs, and write it down.`,
    keyNote:
      "Every winning move is listed, the quickest first. The first has been played, with dashed rings.",
    legend: () =>
      numbersOf(toy).map((colour) =>
        html("span", {}, ballIcon(ballDrawing(toy, colour)), colourName(toy, colour)),
      ),
    exercises: thought("sheet", { course: { toy, seat: sheet.seat }, seed: sheet.seed })?.map(
      ({ stars, board, wins }) => ({
        stars,
        picture: toyPicture({ toy, board }),
        solved: toyPicture({ toy, board, hand: wins[0]?.balls }),
        answers: wins.map(({ text }) => text),
      }),
    ),
  };
}

/** @param {State} state
 * @returns {Worksheet} */
function marbleSheet({ sheet }) {
  const exercises = ask("piles", { rules: sheet, seed: sheet.seed });
  const pileCapacity = Math.max(...exercises.map(({ pile }) => pile.left));
  return {
    game: "The marble game",
    rules: marbleRulesText(sheet).join(" "),
    task: "It is your turn. How many must you take to be sure of winning? If no take is sure to win, write “none”.",
    keyNote: "Every winning take is listed.",
    legend: () => [],
    exercises: exercises.map(({ stars, pile, takes }) => {
      const draw = () =>
        marblesPicture({
          left: pile.left,
          hands: [
            { name: "You", held: pile.mine },
            { name: "Other", held: pile.theirs },
          ],
          pileCapacity,
          handCapacity: FACTS.largestHand,
          width: 440,
          isLive: false,
        });
      const answer = takes.length > 0 ? `Take ${listed(takes)}` : "None: every take can be beaten";
      return { stars, picture: draw(), solved: draw(), answers: [answer] };
    }),
  };
}

/** @param {Worksheet} worksheet
 * @param {number} seed
 * @param {boolean} isKey */
function paper({ game, rules, task, keyNote, legend, exercises }, seed, isKey) {
  const items = (exercises ?? []).map(({ stars, picture, solved, answers }, index) => [
    html("h3", {}, index + 1, starRow(stars), spoken(`, ${counted(stars, "star")}`)),
    isKey ? solved : picture,
    isKey ? listOf("ul", { class: "answers" }, answers) : html("div", { class: "blank" }),
  ]);
  const none = exercises
    ? "This game has no exercises: it is too small, or no move can go wrong."
    : "Finding exercises…";
  return html(
    "section",
    { class: isKey ? "paper key" : "paper" },
    html(
      "div",
      { class: "heading" },
      html("h2", {}, `${game}: ${isKey ? "answer key" : "find the winning move"}`),
      !isKey && html("span", { class: "pupil" }, "Name"),
    ),
    html("p", {}, `${rules} `, html("strong", {}, isKey ? keyNote : task)),
    items.length > 0 ? listOf("ol", { class: "exercises" }, items) : html("p", {}, none),
    html("p", { class: "foot" }, legend(), html("span", {}, `Sheet ${seed}`)),
  );
}

/** The worksheet for marbles under these rules. Its number changes only if nobody has chosen one.
 * @param {State["sheet"]} sheet
 * @param {MarbleRules} rules
 * @returns {State["sheet"]} */
export function marbleSheetOf(sheet, { most, odd }) {
  const seed = sheet.game === "pegs" && sheet.seed === 1 ? FACTS.firstSoundSheet + 1 : sheet.seed;
  return { ...sheet, game: "marbles", most, odd, seed };
}

/** A box for the number at the foot of a printed sheet, which brings it back with its key.
 * @param {State} state */
function numberControl({ sheet, complaint }) {
  const accept = (/** @type {string} */ typed) => {
    const digits = typed.normalize("NFKC").replace(/^\s*sheet|[\s,]/gi, "");
    const seed = /^\d+$/.test(digits) ? Number(digits) : 0;
    const text = `A sheet’s number is at its foot, and is from 1 to ${LAST_SHEET}.`;
    if (seed >= 1 && seed <= LAST_SHEET) update({ sheet: { ...sheet, seed, key: true } });
    else update({ complaint: { field: "number", text } });
  };
  return html(
    "div",
    { class: "names" },
    html(
      "label",
      {},
      "Sheet number",
      textBox(sheet.key ? sheet.seed : "", accept, { inputmode: "numeric" }),
      complaintAbout(complaint, "number"),
    ),
  );
}

/** @param {State} state
 * @returns {Screen} */
export function sheetsScreen(state) {
  const { sheet, toy } = state;
  const worksheet = sheet.game === "pegs" ? pegSheet(state) : marbleSheet(state);
  const change = (/** @type {Partial<State["sheet"]>} */ changes) =>
    update({ sheet: { ...sheet, ...changes } });
  const gameLabel = (/** @type {string} */ game) =>
    game === "pegs" ? [icon("play"), "Peg Nim"] : [icon("marbles"), "Marbles"];
  const seatLabel = (/** @type {Seat} */ seat) => (seat === 0 ? "Endings" : "Going second");
  const newSheet = () =>
    startAfresh({ sheet: { ...sheet, seed: anyFrom(FACTS.firstSoundSheet, LAST_SHEET) } });
  const shared = { ...sheet, key: sheet.key && state.sharesAnswers === "sheets" };
  const controls = html(
    "div",
    { class: "card sheet-controls" },
    chooser("Game", sheet.game, ["pegs", "marbles"], gameLabel, (game) =>
      change(
        game === "pegs"
          ? { game }
          : marbleSheetOf(sheet, sheet.most === 2 && sheet.odd ? state.marbles : sheet),
      ),
    ),
    sheet.game === "pegs"
      ? chooser("Exercises", sheet.seat, SEATS, seatLabel, (seat) => change({ seat }))
      : marbleRuleControls(sheet, change),
    numberControl(state),
    sheet.key && answersToggle(state, "Link with the answer key"),
    buttonRow(
      button("print", "Print", worksheet.exercises && (() => print()), { class: "main calm" }),
      button("again", "New sheet", newSheet, singly(newSheet)),
      linkButton(state, { view: "sheets", sheet: shared, ...(sheet.game === "pegs" && { toy }) }),
    ),
  );
  const papers = (sheet.key ? [false, true] : [false]).map((isKey) =>
    paper(worksheet, sheet.seed, isKey),
  );
  return {
    content: [
      opening(
        "Worksheets",
        `A page of exercises, from easy to hard${sheet.key ? ", and its answer key on a page of its own" : ""}.`,
        "The same number and settings always give the same sheet.",
      ),
      controls,
      html("div", { class: "papers" }, papers),
    ],
  };
}
