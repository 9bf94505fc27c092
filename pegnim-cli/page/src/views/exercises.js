// Sheets of exercises for either game, from easy to hard.

import { div, html, listOf } from "../base/dom.js";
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
/** @import { PileExercise, Play, Toy } from "../engine/questions.js" */
/** @import { State } from "../state/state.js" */
/** @typedef {{stars: number, picture: Child, answers: string[]}} Exercise */
/** @import { Worksheet } from "./paper.js" */

const TITLE = "find the winning move";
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

/** @param {Exercise[]} exercises
 * @param {boolean} isKey */
function exerciseList(exercises, isKey) {
  const items = exercises.map(({ stars, picture, answers }, index) => {
    const title = html("h3", {}, index + 1, starRow(stars), spoken(`, ${counted(stars, "star")}`));
    const look = answers.length > MOST_IN_WORDS ? "answers many" : "answers";
    return [title, picture, isKey ? listOf("ul", { class: look }, answers) : div("blank")];
  });
  return items.length > 0 && listOf("ol", { class: "exercises" }, items);
}

/** @param {State["sheet"]} sheet
 * @param {Toy} toy
 * @returns {Worksheet} */
export function pegSheet({ seat, seed }, toy) {
  const exercises = thought("sheet", { course: { toy, seat }, seed });
  const count = exercises?.length ?? FACTS.exercises;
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
    title: TITLE,
    rules: `${rulesText(toy)} ${endingText(toy)}`,
    task: `${seat === 0 ? turn : "The first player has opened badly"}. Find a move that wins, whatever the other player does next. Draw it on the pegs, and write it down.`,
    keyNote: `Every winning move is listed, the quickest first. The first has been played, with dashed rings.${letters}`,
    isReady: exercises !== undefined,
    legend: () =>
      coloursOf(toy).map((colour) =>
        html("span", {}, ballIcon(ballDrawing(toy, colour)), colourName(toy, colour)),
      ),
    body(isKey) {
      const shown = (exercises ?? []).map(({ stars, board, moves, wins }) => ({
        stars,
        picture: toyPicture({ toy, board, moves, hand: isKey ? wins[0]?.balls : [] }),
        answers: answersOf(toy, wins),
      }));
      return [
        exerciseList(shown, isKey),
        count < FACTS.exercises && html("p", { class: "shortfall" }, shortfall),
      ];
    },
  };
}

/** @param {State["sheet"]} sheet
 * @returns {Worksheet} */
export function marbleSheet(sheet) {
  const exercises = ask("piles", { rules: sheet, seed: sheet.seed });
  const room = { pile: Math.max(...exercises.map((it) => it.pile.left)), hand: FACTS.largestHand };
  /** @type {(exercise: PileExercise) => Exercise} */
  const shown = ({ stars, pile, takes }) => {
    const mine = { name: "You", held: pile.mine };
    const theirs = { name: "Other", held: pile.theirs };
    const answer = takes.length > 0 ? `Take ${listed(takes)}` : "None: every take can be beaten";
    return { stars, picture: marblesPicture(pile.left, [mine, theirs], room), answers: [answer] };
  };
  return {
    game: "The marble game",
    title: TITLE,
    rules: marbleRulesText(sheet).join(" "),
    task: "It is your turn. How many must you take to be sure of winning? If no take is sure to win, write “none”.",
    keyNote: "Every winning take is listed.",
    isReady: true,
    body: (isKey) => [exerciseList(exercises.map(shown), isKey)],
  };
}
