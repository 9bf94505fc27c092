// The view in which Peg Nim is played.

import { html } from "../base/dom.js";
import { counted } from "../base/lists.js";
import { freshSeed } from "../base/random.js";
import {
  isComputer,
  movesMade,
  PRACTICE,
  playerName,
  restarted,
  seatAfter,
  seatToMove,
  withMove,
} from "../base/turns.js";
import { ask } from "../engine/ask.js";
import { thought } from "../engine/thinker.js";
import { verdictText } from "../pegs/board.js";
import { endingText, rulesText } from "../pegs/twists.js";
import { howToPictures } from "../pictures/how-to.js";
import { icon } from "../pictures/icons.js";
import { liveToy } from "../pictures/live-toy.js";
import { isPlayedOut } from "../state/state.js";
import { proceed, update } from "../state/store.js";
import { focusOn, showStage } from "../ui/attention.js";
import {
  aside,
  button,
  buttonRow,
  card,
  confetti,
  desk,
  opening,
  pressable,
  toolbar,
} from "../ui/controls.js";
import { doneButton, HANDS_OFF, handText, toyKeys, turnHandling } from "../ui/hand.js";
import {
  beginGame,
  newGameButton,
  playerControls,
  resultLine,
  resultRemark,
  stepping,
  turnLine,
  turnText,
} from "../ui/players.js";
import { linkButton } from "../ui/sharing.js";
import { reviewCard } from "./review.js";
import { scoreSheetCard } from "./score-sheet.js";

/** @import { Seat } from "../base/turns.js" */
/** @import { Group, Move, Toy } from "../engine/questions.js" */
/** @import { Remark, State } from "../state/state.js" */
/** @import { Screen } from "../ui/controls.js" */
/** @import { Turn } from "../ui/hand.js" */

const FIRST_LUCK = freshSeed();

/** What has just happened, and whose turn it is.
 * @param {State} state
 * @param {Turn} turn
 * @returns {Remark & {winner?: Seat}} */
function situation({ toy, play, names }, turn) {
  const made = movesMade(play);
  const { moves, winner } = ask("game", { toy, start: play.start, moves: made });
  const [seat, last] = [seatToMove(play), moves.at(-1)];
  const lastMover = playerName(play, names, seatAfter(made.length + 1));
  const played = last ? `${lastMover} played ${last}. ` : "";
  if (winner !== null) {
    const { blockage } = ask("scene", { toy, board: turn.board });
    const name = playerName(play, names, seat);
    const blocked = `${played}${name} ${name === "You" ? "are" : "is"} blocked: ${blockage}`;
    if (blockage) return resultRemark(play, names, winner, blocked);
    if (last)
      return resultRemark(play, names, winner, `${lastMover} placed the last ball: ${last}.`);
    return { tone: "plain", text: "There is no ball to play. Set the toy up in My toy." };
  }
  const isFirstTurn = made.length < 2 && !isComputer(play, seat);
  const isLost =
    isFirstTurn &&
    ["perfect", PRACTICE].includes(play.level) &&
    thought("wins", { toy, board: turn.board }) === false;
  const advice = isLost ? " From here, the computer cannot be beaten." : " Tap a ball, then a peg.";
  const text = played + turnText(play, names) + (isFirstTurn ? advice : "");
  return { tone: "plain", text: handText(turn) ?? text };
}

/** Every move under its value. Pressing one takes it in hand.
 * @param {Turn} turn
 * @param {Group[] | undefined} groups
 * @param {boolean} isPersons */
function valuesCard({ board, holding }, groups, isPersons) {
  const lists = (groups ?? []).map(({ verdict, count, moves }, index) => {
    const [wins, value] = [verdict.outcome === "win", verdictText(verdict)];
    const buttons = moves.map(({ balls, text }) => {
      const click = () => {
        if (isPersons) update(holding(balls));
        showStage();
      };
      return pressable(click, { "aria-disabled": !isPersons }, text);
    });
    const title = [
      icon(wins ? "done" : "close"),
      html("b", {}, value),
      `${counted(count, "way")} to play`,
    ];
    const attributes = {
      open: index === 0,
      class: wins ? "wins" : "loses",
      "data-key": `${board.length} ${value}`,
    };
    const rest = count > moves.length && `and ${count - moves.length} more`;
    const chips = html("div", { class: "chips" }, buttons, rest);
    return html("details", attributes, html("summary", {}, title), chips);
  });
  const key =
    "With best play on both sides. The number counts the moves to the end, by both players. A tick over a peg means that a winning move goes on that way.";
  return card("What each move is worth", lists, aside(groups ? key : "Working them out…"));
}

/** @param {Toy} toy */
function keysHelp(toy) {
  /** @type {[string[], string][]} */
  const keys = [
    [["A–Z"], "Choose the ball with that letter"],
    [[`1–${toy.order.length}`], "Drop it on that peg"],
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
  const { toy, play, names, picked, advising, luck = FIRST_LUCK } = state;
  const { hand, values } = play;
  const made = movesMade(play);
  const board = [...play.start, ...made.flat()];
  const [seat, hasEnded] = [seatToMove(play), ask("scene", { toy, board }).isOver];
  const isPersons = !hasEnded && !isComputer(play, seat);
  // Someone is waiting for these two, so they are asked first.
  const isComputers = !hasEnded && !isPersons && play.undone === 0;
  const reply =
    isComputers && thought("move", { scene: { toy, board }, level: play.level, seed: luck });
  const advice = isPersons && advising && thought("hint", { toy, board });
  const groups = values && !hasEnded ? thought("values", { toy, board }) : undefined;
  const cues = values && isPersons ? thought("cues", { toy, board, hand }) : undefined;

  const changed = (/** @type {Partial<State["play"]>} */ changes) => ({
    play: { ...play, hand: [], ...changes },
    picked: undefined,
  });
  const restart = (/** @type {Partial<State["play"]>} */ changes) =>
    changed({ ...restarted(play), review: false, ...changes });
  const after = (/** @type {Move} */ move) => ({
    ...changed(withMove(play, move)),
    luck: freshSeed(),
  });
  const isFinished = isPlayedOut(state);
  const contest = { match: play, isFinished, changed, restart };
  const afresh = restart({ start: [] });

  /** @type {Turn} */
  const turn = { toy, board, hand, picked, cues, holding: (hand) => changed({ hand }) };
  const remark = situation(state, turn);
  const beckons = made.length < 2 && hand.length === 0 && !picked;
  const handling = isPersons ? { ...turnHandling(turn), beckons } : HANDS_OFF;
  const takeBack = hand.length > 0 && (() => update(changed({ hand: hand.slice(0, -1) })));
  const [undo, redo] = [takeBack || stepping(contest, -1), stepping(contest, 1)];
  const finish =
    isPersons &&
    hand.length > 0 &&
    (() => beginGame(play.undone > 0 && (isFinished || play.review), after(hand)));
  const hint = isPersons && (() => update({ advising: true }));
  const giveHint =
    advice &&
    (() => {
      const text = `Play ${advice.play.text}${advice.verdict.outcome === "win" ? " to win" : ""}. ${advice.why}`;
      update({ ...changed({ hand: advice.play.balls }), remark: { tone: "hint", text } });
      focusOn("done");
    });
  const flipValues = () => update({ play: { ...play, values: !values } });

  const stage = [
    remark.winner === undefined
      ? turnLine(play, state.remark ?? remark)
      : resultLine(play, names, remark, afresh),
    liveToy({ toy, board, hand, picked, latest: made.at(-1)?.length }, handling),
    toolbar(
      button("undo", "Undo", undo),
      button("redo", "Redo", redo),
      doneButton(turn, state.remark, finish),
      button("hint", "Hint", hint),
      button("eye", "Values", flipValues, { "aria-pressed": values }),
    ),
    remark.tone === "good" && confetti(),
  ];
  const cards = [
    values && !hasEnded && valuesCard(turn, groups, isPersons),
    reviewCard(state),
    card(
      "Game",
      playerControls(state, contest),
      buttonRow(
        newGameButton(play.start.length + play.moves.length > 0, afresh),
        linkButton(state, { view: "play", toy, names, play }),
      ),
    ),
    card("How to play", howToPictures(toy), keysHelp(toy)),
    scoreSheetCard(state),
  ];
  return {
    content: [opening("Play Peg Nim", rulesText(toy), endingText(toy)), desk(stage, cards)],
    keys: {
      ...toyKeys(toy, handling),
      enter: finish,
      backspace: takeBack,
      "<": undo,
      ">": redo,
      "?": hint,
    },
    computer: isComputers
      ? {
          turn: JSON.stringify(board),
          move: reply && (() => proceed(after(reply.balls))),
        }
      : undefined,
    due: giveHint,
  };
}
