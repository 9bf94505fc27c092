// Sheets on which pupils find a game's pattern for themselves. The engine gives every answer.

import { div, html, listOf, tableParts } from "../base/dom.js";
import { listed, range, sure } from "../base/lists.js";
import { ask } from "../engine/ask.js";
import { thought } from "../engine/thinker.js";
import { HOLDINGS, marbleRulesText } from "../marbles/pile.js";
import { plainToy } from "../pegs/board.js";
import { endingText, rulesText } from "../pegs/words.js";
import { toyPicture } from "../pictures/toy.js";
import { STOCK } from "../state/state.js";

/** @import { Toy } from "../engine/questions.js" */
/** @import { State } from "../state/state.js" */
/** @import { Worksheet } from "./paper.js" */

/** Every way to split one, two and three balls among colours, or spaces among pegs. */
const SPLITS = [[[1]], [[2], [1, 1]], [[3], [2, 1], [1, 1, 1]]];
const COLUMNS = 12;

/** @param {string} answer
 * @param {boolean} isKey */
const answerOrBlank = (answer, isKey) =>
  isKey ? html("p", { class: "answers" }, answer) : div("blank");

/** @param {[question: string, answer: string][]} questions
 * @param {boolean} isKey */
function questionList(questions, isKey) {
  const items = questions.map(([text, key]) => [html("p", {}, text), answerOrBlank(key, isKey)]);
  return listOf("ol", { class: "questions" }, items);
}

/** @param {Toy} toy Only its ending counts.
 * @returns {Worksheet} */
export function pegInvestigation({ normal }) {
  const toys = SPLITS.flatMap((all) =>
    all.flatMap((balls) => all.map((frame) => ({ ...plainToy(balls, frame), normal }))),
  );
  const bests = toys.map((toy) => thought("values", { toy, board: [] })?.[0]);
  const lost = range(1, toys.length).filter((it) => bests[it - 1]?.verdict.outcome === "loss");
  const cells = (/** @type {boolean} */ isKey) =>
    toys.map((toy, at) => [
      html("h3", {}, at + 1),
      toyPicture({ toy, board: [] }),
      answerOrBlank(lost.includes(at + 1) ? "Lost" : `Won: ${bests[at]?.moves[0]?.text}`, isKey),
    ]);
  /** @type {[string, string][]} */
  const questions = [
    ["Which pictures are lost?", `${listed(lost, "and")}.`],
    [
      "Play each of your winning moves. What is left for the other player?",
      `A position that you marked lost${normal ? ", or nothing at all" : ""}.`,
    ],
    [
      "How can you tell that a position is lost, without playing to the end?",
      `Every move from it leaves a won position${normal ? "" : ", or is the last move"}.`,
    ],
  ];
  const usual = { ...STOCK.toy, normal };
  return {
    game: "Peg Nim",
    title: "won or lost?",
    rules: `${rulesText(usual)} ${endingText(usual)}`,
    task: "These are all the ways to have one to three balls left. It is your turn. If you can be sure to win, write “won” and your move. If not, write “lost”.",
    keyNote: "One winning move is given for each won position. Some have others too.",
    isReady: bests.every(Boolean),
    body: (isKey) => [
      listOf("ol", { class: "exercises small" }, cells(isKey)),
      questionList(questions, isKey),
    ],
  };
}

/** @param {State["sheet"]} sheet Its number picks the large pile.
 * @returns {Worksheet} */
export function marbleInvestigation({ most, odd, seed }) {
  const [rules, large] = [{ most, odd }, 1001 + 2 * (seed % 4000)];
  const { period, piles } = ask("pattern", { rules, first: 0, last: 2 * COLUMNS });
  const [opening] = sure(ask("pattern", { rules, first: large, last: large }).piles[0]);
  const rows = range(0, Math.ceil((2 * period) / COLUMNS) - 1).map((row) =>
    range(1 + row * COLUMNS, (row + 1) * COLUMNS),
  );
  const isLost = (/** @type {number} */ left, /** @type {number} */ hand) =>
    piles[left]?.[hand]?.length === 0;
  const grid = (/** @type {number[]} */ row, /** @type {boolean} */ isKey) => {
    const hands = HOLDINGS.map((holding, hand) => [
      holding,
      ...row.map((left) => html("td", {}, isKey && (isLost(left, hand) ? "L" : "W"))),
    ]);
    return html("table", { class: "grid" }, tableParts(["Pile", ...row], hands));
  };
  const remainders = HOLDINGS.map(
    (holding, hand) =>
      `${holding}: ${listed(range(0, period - 1).filter((it) => isLost(period + it, hand)))}.`,
  );
  /** @type {[string, string][]} */
  const questions = [
    ["After how many piles do both rows repeat?", `${period}.`],
    ["Divide each lost pile by that number. What remainders do you get?", remainders.join(" ")],
    [
      `A game starts with ${large} marbles. Would you go first or second? If first, how many would you take?`,
      `The remainder is ${large % period}, and you hold none. ${opening.length > 0 ? `Go first, and take ${listed(opening)}.` : "Go second."}`,
    ],
  ];
  return {
    game: "The marble game",
    title: "won or lost?",
    rules: marbleRulesText(rules).join(" "),
    task: "The game began with an odd number of marbles, and it is your turn. For each pile, write W if you can be sure to win, and L if not. Start with the smallest, and use your answers for the next. Holding none counts as even. With an odd pile, the other player is in the same row as you; with an even pile, in the other row.",
    keyNote:
      "A pile is won if some take leaves the other player a pile that is lost in their row: yours if the pile was odd, and the other if it was even.",
    isReady: true,
    body: (isKey) => [...rows.map((row) => grid(row, isKey)), questionList(questions, isKey)],
  };
}
