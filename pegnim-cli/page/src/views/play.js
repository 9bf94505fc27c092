// The view in which Peg Nim is played.

import { focusOn, html } from "../base/dom.js";
import { counted, grouped, sure } from "../base/lists.js";
import { oneOf } from "../base/random.js";
import {
  isComputer,
  movesMade,
  playerName,
  seatAfter,
  seatToMove,
  undoneAfterStep,
  withMove,
} from "../base/turns.js";
import { isOver, moveText, NUMBERS, positionOf } from "../pegs/board.js";
import { opponentChoices } from "../pegs/opponent.js";
import { hintOn } from "../pegs/strategy.js";
import { choicesOn, verdictOf, verdictText } from "../pegs/values.js";
import { howToPictures } from "../pictures/how-to.js";
import { icon } from "../pictures/icons.js";
import { liveToy } from "../pictures/live-toy.js";
import { startAfresh, update } from "../state/store.js";
import { button, card, confetti, desk, opening, statusLine, toolbar } from "../ui/controls.js";
import { doneButton, handlingOf, handsOff, handText, toyKeys } from "../ui/hand.js";
import { faceOf, playerControls, resultRemark, turnText } from "../ui/players.js";
import { linkButton } from "../ui/sharing.js";
import { reviewCard } from "./review.js";

/** @import { Move, Toy } from "../pegs/board.js" */
/** @import { Remark, State } from "../state/state.js" */
/** @import { Action, Screen } from "../ui/controls.js" */
/** @import { Turn } from "../ui/hand.js" */

export const HOW_TO_MOVE =
  "On your turn, put any number of balls of one colour on one peg, or two balls of different colours on two different pegs.";

/** @param {Toy} toy */
export const endingText = (toy) => `Whoever places the last ball ${toy.normal ? "wins" : "loses"}.`;

/** What has just happened, and whose turn it is.
 * @param {State} state
 * @param {Turn} turn
 * @returns {Remark} */
function situation({ toy, play, names }, turn) {
  const made = movesMade(play);
  const [seat, last] = [seatToMove(play), made.at(-1)];
  const lastMover = playerName(play, names, seatAfter(made.length + 1));
  const isWinning = verdictOf(toy, positionOf(toy, turn.board)).wins;
  const played = last ? `${lastMover} played ${moveText(toy, last)}. ` : "";
  if (isOver(toy, turn.board)) {
    if (!last)
      return { tone: "plain", text: "There is no ball to play. Set the toy up in My toy." };
    const winner = seatAfter(made.length + (isWinning ? 0 : 1));
    return resultRemark(
      play,
      names,
      winner,
      `${lastMover} placed the last ball: ${moveText(toy, last)}.`,
    );
  }
  if (isComputer(play, seat) && play.undone > 0) {
    return { tone: "plain", text: `${played}Undo to try another move, or Redo to go on.` };
  }
  const isFirstTurn = made.length < 2 && !isComputer(play, seat);
  const isLost = !isWinning && play.level === "perfect";
  const advice = isLost ? " From here, the computer cannot be beaten." : " Tap a ball, then a peg.";
  const text = played + turnText(play, names, seat) + (isFirstTurn ? advice : "");
  return { tone: "plain", text: handText(turn) ?? text };
}

/** Every move under its value. Pressing one takes it in hand.
 * @param {Turn} turn
 * @param {boolean} isPersons */
function valuesCard({ toy, board, holding }, isPersons) {
  const groups = grouped(choicesOn(toy, board), ({ verdict }) => verdictText(verdict));
  const lists = groups.map(([value, choices], index) => {
    const { wins } = sure(choices[0]).verdict;
    const buttons = choices.map(({ move }) => {
      const click = () => isPersons && update(holding(move));
      return html(
        "button",
        { type: "button", "aria-disabled": !isPersons, on: { click } },
        moveText(toy, move),
      );
    });
    const title = [
      icon(wins ? "done" : "close"),
      html("b", {}, value),
      counted(choices.length, "move"),
    ];
    const attributes = {
      open: index === 0,
      class: wins ? "wins" : "loses",
      "data-key": `${board.length} ${value}`,
    };
    return html(
      "details",
      attributes,
      html("summary", {}, title),
      html("div", { class: "chips" }, buttons),
    );
  });
  const key =
    "With best play on both sides. The number counts the moves to the end, by both players.";
  return card("What each move is worth", lists, html("p", { class: "aside" }, key));
}

function keysHelp() {
  /** @type {[string[], string][]} */
  const keys = [
    [["A–Z"], "Choose the ball with that letter"],
    [[`1–${NUMBERS.length}`], "Drop it on that peg"],
    [["Enter"], "Done"],
    [["<", ">"], "Undo, redo"],
    [["?"], "Hint"],
  ];
  const rows = keys.flatMap(([names, meaning]) => [
    html(
      "dt",
      {},
      names.map((name) => html("kbd", {}, name)),
    ),
    html("dd", {}, meaning),
  ]);
  return html("details", { class: "keys" }, html("summary", {}, "Keyboard"), html("dl", {}, rows));
}

/** @param {State} state
 * @returns {Screen} */
export function playScreen(state) {
  const { toy, play, names, picked } = state;
  const { hand, values } = play;
  const made = movesMade(play);
  const board = [...play.start, ...made.flat()];
  const [seat, hasEnded] = [seatToMove(play), isOver(toy, board)];
  const isPersons = !hasEnded && !isComputer(play, seat);

  const changed = (/** @type {Partial<State["play"]>} */ changes) => ({
    play: { ...play, hand: [], ...changes },
    picked: undefined,
  });
  const restart = (/** @type {Partial<State["play"]>} */ changes) =>
    startAfresh(changed({ moves: [], undone: 0, ...changes }));
  const make = (/** @type {Move} */ move) => update(changed(withMove(play, move)));
  /** @type {(direction: -1 | 1) => Action} */
  const step = (direction) => {
    const undone = undoneAfterStep(play, direction);
    return undone !== undefined && (() => update(changed({ undone })));
  };

  /** @type {Turn} */
  const turn = { toy, board, hand, picked, values, holding: (hand) => changed({ hand }) };
  const remark = situation(state, turn);
  const beckons = made.length < 2 && hand.length === 0 && !picked;
  const handling = isPersons ? { ...handlingOf(turn), beckons } : handsOff(remark.text);
  const takeBack = hand.length > 0 && (() => update(changed({ hand: hand.slice(0, -1) })));
  const [undo, redo] = [takeBack || step(-1), step(1)];
  const finish = isPersons && hand.length > 0 && (() => make(hand));
  const hint =
    isPersons &&
    (() => {
      const { move, text } = hintOn(toy, board);
      update({ ...changed({ hand: move }), remark: { tone: "hint", text } });
      focusOn("done");
    });
  const flipValues = () => update({ play: { ...play, values: !values } });
  const reply = () => make(sure(oneOf(opponentChoices(play.level, toy, board), Math.random)).move);

  const face = remark.tone === "plain" && hasEnded ? "computer" : faceOf(play, seat);
  const stage = [
    statusLine(
      face,
      state.remark ?? remark,
      hasEnded && button("again", "Play again", () => restart({ start: [] }), { class: "main" }),
    ),
    liveToy({ toy, board, hand, picked, latest: made.at(-1)?.length }, handling),
    toolbar(
      button("undo", "Undo", undo),
      button("redo", "Redo", redo),
      doneButton(finish),
      button("hint", "Hint", hint),
      button("eye", "Values", flipValues, { "aria-pressed": values }),
    ),
    remark.tone === "good" && confetti(),
  ];
  const setLevel = (/** @type {string} */ level) => update(changed({ level }));
  const cards = [
    values && !hasEnded && valuesCard(turn, isPersons),
    play.moves.length > 0 &&
      isOver(toy, [...play.start, ...play.moves.flat()]) &&
      reviewCard(state),
    card(
      "Game",
      playerControls(play, names, setLevel, (seat) => restart({ seat })),
      html(
        "div",
        { class: "row" },
        button("again", "New game", () => restart({ start: [] })),
        linkButton({ view: "play", toy, names, play }),
      ),
    ),
    card("How to play", howToPictures(toy), keysHelp()),
  ];
  return {
    content: [
      opening("Play Peg Nim", `${HOW_TO_MOVE} `, html("strong", {}, endingText(toy))),
      desk(stage, cards),
    ],
    keys: {
      ...toyKeys(toy, handling),
      enter: finish,
      backspace: takeBack,
      "<": undo,
      ">": redo,
      "?": hint,
    },
    computer: !hasEnded && !isPersons && play.undone === 0 && reply,
  };
}
