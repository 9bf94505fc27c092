// Worksheets as they are printed: a page of exercises, and a page with their answers.

import { html, listOf } from "../base/dom.js";
import { counted, listed } from "../base/lists.js";
import { ask, FACTS } from "../engine/ask.js";
import { thought } from "../engine/thinker.js";
import { marbleRulesText } from "../marbles/pile.js";
import { colourName, coloursOf, described, swatchOf } from "../pegs/board.js";
import { endingText, rulesText } from "../pegs/words.js";
import { marblesPicture } from "../pictures/marbles.js";
import { ballDrawing, ballIcon, toyPicture } from "../pictures/toy.js";
import { spoken, starRow } from "../ui/controls.js";

/** @import { Child } from "../base/dom.js" */
/** @import { Play, Toy } from "../engine/questions.js" */
/** @import { State } from "../state/state.js" */
/** @typedef {{stars: number, picture: Child, solved: Child, answers: string[]}} Exercise */
/** @typedef {object} Worksheet
 * @property {string} game
 * @property {string} rules
 * @property {string} task
 * @property {string} keyNote
 * @property {string} [shortfall] Why it has fewer exercises than it should.
 * @property {() => Child[]} legend
 * @property {Exercise[] | undefined} exercises Nothing, while they are being found. */

const EXERCISES = 9;
/** More answers than this are written in letters, so that they fit. */
const MOST_IN_WORDS = 4;

/** @param {Toy} toy
 * @param {Play[]} wins */
const answersOf = (toy, wins) =>
  wins.map(({ balls, text }) =>
    wins.length > MOST_IN_WORDS
      ? balls.map(({ colour, peg }) => swatchOf(toy, colour).letter + peg).join("")
      : text,
  );

/** @param {State["sheet"]} sheet
 * @param {Toy} toy
 * @returns {Worksheet} */
export function pegSheet({ seat, seed }, toy) {
  const exercises = thought("sheet", { course: { toy, seat }, seed });
  const count = exercises?.length ?? EXERCISES;
  const turn =
    described(toy).decider === "turn"
      ? "You are the first player, and start from each picture with no move before it and no score"
      : "It is your turn";
  const found = count > 0 ? `only ${count}` : "none";
  const shortfall =
    seat === 0
      ? `An exercise needs a position with a move that wins and a move that loses. Of those, ${found} came up in this game.`
      : `An exercise needs a first move that loses, and after it a move that wins and a move that loses. Of those, this game has ${found}.`;
  const letters = exercises?.some(({ wins }) => wins.length > MOST_IN_WORDS)
    ? " In a long list, each ball is its letter and its peg."
    : "";
  return {
    game: seat === 0 ? "Peg Nim" : "Peg Nim, going second",
    rules: `${rulesText(toy)} ${endingText(toy)}`,
    task: `${seat === 0 ? turn : "The first player has opened badly"}. Find a move that wins, whatever the other player does next. Draw it on the pegs, and write it down.`,
    keyNote: `Every winning move is listed, the quickest first. The first has been played, with dashed rings.${letters}`,
    shortfall: count < EXERCISES ? shortfall : undefined,
    legend: () =>
      coloursOf(toy).map((colour) =>
        html("span", {}, ballIcon(ballDrawing(toy, colour)), colourName(toy, colour)),
      ),
    exercises: exercises?.map(({ stars, board, moves, wins }) => ({
      stars,
      picture: toyPicture({ toy, board, moves }),
      solved: toyPicture({ toy, board, moves, hand: wins[0]?.balls }),
      answers: answersOf(toy, wins),
    })),
  };
}

/** @param {State["sheet"]} sheet
 * @returns {Worksheet} */
export function marbleSheet(sheet) {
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
 * @param {string} code
 * @param {boolean} isKey */
export function paper({ game, rules, task, keyNote, shortfall, legend, exercises }, code, isKey) {
  const items = (exercises ?? []).map(({ stars, picture, solved, answers }, index) => [
    html("h3", {}, index + 1, starRow(stars), spoken(`, ${counted(stars, "star")}`)),
    isKey ? solved : picture,
    isKey
      ? listOf(
          "ul",
          { class: answers.length > MOST_IN_WORDS ? "answers many" : "answers" },
          answers,
        )
      : html("div", { class: "blank" }),
  ]);
  const note = exercises ? shortfall : "Finding exercises…";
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
    items.length > 0 && listOf("ol", { class: "exercises" }, items),
    note && html("p", { class: "shortfall" }, note),
    html("p", { class: "foot" }, legend(), html("span", { class: "code" }, `Sheet ${code}`)),
  );
}
