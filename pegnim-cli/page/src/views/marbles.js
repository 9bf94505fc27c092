// The view in which the marble game is played.

import { html } from "../base/dom.js";
import { counted, range, sure } from "../base/lists.js";
import { freshSeed } from "../base/random.js";
import {
  isComputer,
  movesMade,
  playerName,
  restarted,
  seatAfter,
  withMove,
} from "../base/turns.js";
import { ask, attempt } from "../engine/ask.js";
import { favouriteText, LARGEST_PILE, LARGEST_TAKE, marbleRulesText } from "../marbles/pile.js";
import { WIDE_SCREEN } from "../pictures/live-toy.js";
import { marbleDrawing, marblesPicture } from "../pictures/marbles.js";
import { ballIcon } from "../pictures/toy.js";
import { proceed, say, update } from "../state/store.js";
import {
  button,
  card,
  chooser,
  complaintAbout,
  confetti,
  desk,
  iconButton,
  pressable,
  singly,
  textBox,
  toolbar,
} from "../ui/controls.js";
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
import { sharing } from "../ui/sharing.js";
import { patternCard } from "./pattern.js";

/** @import { Seat } from "../base/turns.js" */
/** @import { MarbleRules, Standing } from "../engine/questions.js" */
/** @import { Remark, State } from "../state/state.js" */
/** @import { Screen } from "../ui/controls.js" */

/** @param {boolean} isOdd */
const parityLabel = (isOdd) => (isOdd ? "Odd" : "Even");

/** @param {MarbleRules} rules
 * @param {(changes: Partial<MarbleRules>) => void} change */
export const marbleRuleControls = ({ most, odd }, change) => [
  chooser("Take up to", most, range(1, LARGEST_TAKE), String, (most) => change({ most })),
  chooser("The winner holds", odd, [true, false], parityLabel, (odd) => change({ odd })),
];

/** @param {State} state
 * @param {(total: number) => void} setTotal */
function pileControl({ marbles: { total }, complaint }, setTotal) {
  const fits = (/** @type {number} */ size) => size >= 1 && size <= LARGEST_PILE;
  const accept = (/** @type {string} */ typed) => {
    const size = /^\d+$/.test(typed.trim()) ? Number(typed) : 0;
    const text = `A pile is a whole number from 1 to ${LARGEST_PILE}.`;
    if (fits(size)) setTotal(size);
    else update({ complaint: { field: "pile", text } });
  };
  return html(
    "div",
    { class: "stepper" },
    html("label", { for: "pile" }, "Marbles in the pile"),
    iconButton("less", "One marble fewer", fits(total - 1) && (() => setTotal(total - 1))),
    textBox(total, accept, { id: "pile", inputmode: "numeric" }),
    iconButton("more", "One marble more", fits(total + 1) && (() => setTotal(total + 1))),
    complaintAbout(complaint, "pile"),
  );
}

/** The loser's last slip; or, if there was none, that they never had a chance.
 * @param {State} state
 * @param {Seat} loser
 * @param {Standing["slip"]} slip */
function slipText({ marbles: game }, loser, slip) {
  if (!slip) return isComputer(game, loser) ? "" : "Try swapping who goes first.";
  return `${playerName(game, loser)} slipped by taking ${slip.take} with ${slip.left} left: ${slip.better} would have won.`;
}

/** @param {State["marbles"]} match */
const turnsOf = (match) => ({ match, movers: range(0, match.moves.length).map(seatAfter) });

/** What has just happened, and whose turn it is.
 * @param {State} state
 * @param {Standing} standing
 * @returns {Remark & {winner?: Seat}} */
function situation(state, { left, hands, isOver, leader, slip }) {
  const { marbles: game } = state;
  const made = movesMade(game);
  const took =
    made.length > 0
      ? `${playerName(game, seatAfter(made.length + 1))} took ${made.at(-1)}, leaving ${left}. `
      : `The pile has ${counted(left, "marble")}. `;
  if (!isOver) {
    const advice = made.length < 2 && leader === null ? " An even pile always ends in a draw." : "";
    return { tone: "plain", text: took + turnText(turnsOf(game)) + advice };
  }
  if (leader === null) {
    const both = hands[0] % 2 ? "odd" : "even";
    return { tone: "plain", text: `${took}It is a draw: ${hands.join(" and ")} are both ${both}.` };
  }
  // Who should win is said only now, since it gives some of the pattern away.
  const moral = `${favouriteText(game)} ${slipText(state, seatAfter(leader + 1), slip)}`.trim();
  const why = `${hands[leader]} is ${game.odd ? "odd" : "even"}. ${state.isPupil ? "" : moral}`;
  return resultRemark(game, leader, why);
}

/** @param {State} state
 * @returns {Screen} */
export function marblesScreen(state) {
  const { marbles: game, isPupil } = state;
  const played = { ...game, moves: movesMade(game) };
  const standing = ask("marbles", played);
  const [seat, hasEnded] = [seatAfter(played.moves.length), standing.isOver];
  const isPersons = !hasEnded && !isComputer(game, seat);
  const remark = situation(state, standing);

  const [isBegun, isFinished] = [game.moves.length > 0, ask("marbles", game).isOver];
  const changed = (/** @type {Partial<State["marbles"]>} */ changes) => ({
    marbles: { ...game, ...changes },
  });
  const restart = (/** @type {Partial<State["marbles"]>} */ changes) =>
    changed({ ...restarted(game), ...changes });
  const contest = { ...turnsOf(game), isFinished, changed, restart };
  const [undo, redo] = [stepping(contest, -1), stepping(contest, 1)];
  const refusal = (/** @type {number} */ count) =>
    attempt("marbles", { ...played, moves: [...played.moves, count] }).error;
  const take = (/** @type {number} */ count) => {
    const why = refusal(count);
    if (why) say("bad", why);
    else beginGame(isFinished, changed(withMove(game, count)));
  };
  const hint = isPersons && !isPupil && (() => say("hint", sure(standing.hint)));

  const takes = range(1, game.most).map((count) => {
    const action = isPersons && (() => take(count));
    const more = { "aria-disabled": !isPersons || Boolean(refusal(count)), ...singly(action) };
    const balls = range(1, count).map(() => ballIcon(marbleDrawing()));
    return pressable(action, more, html("span", { class: "balls" }, balls), `Take ${count}`);
  });
  const handAt = (/** @type {Seat} */ each) => ({
    name: playerName(game, each),
    held: standing.hands[each],
    isToMove: each === seat && !hasEnded,
  });
  const stage = [
    hasEnded ? resultLine(game, remark, restart({})) : turnLine(contest, state.remark ?? remark),
    marblesPicture({
      left: standing.left,
      hands: [handAt(0), handAt(1)],
      pileCapacity: game.total,
      handCapacity: game.total - Math.floor(game.total / (game.most + 1)),
      width: WIDE_SCREEN.matches ? 720 : 440,
      isLive: true,
    }),
    html("div", { class: "takes", "data-key": "takes" }, takes),
    toolbar(
      button("undo", "Undo", undo),
      button("redo", "Redo", redo),
      !isPupil && button("hint", "Hint", hint),
    ),
    remark.tone === "good" && confetti(),
  ];
  const forPupils = { ...game, ...restarted(game), names: ["", ""], pattern: false };
  const cards = [
    !isPupil && patternCard(game, standing),
    card(
      "Game",
      pileControl(state, (total) => beginGame(isBegun, restart({ total }))),
      !isPupil && marbleRuleControls(game, (rules) => beginGame(isBegun, restart(rules))),
      playerControls(state, contest),
      newGameButton(isBegun, restart({})),
      sharing(state, { isPupil: true, marbles: forPupils }, [
        "Link with the moves and the pattern as they are",
        { marbles: game },
      ]),
    ),
  ];
  const [words, goal] = marbleRulesText(game);
  const digits = range(1, 9).map((count) => [count, isPersons && (() => take(count))]);
  const reply = () => {
    const count = ask("take", { game: played, level: game.level, seed: freshSeed() });
    proceed(changed(withMove(game, sure(count))));
  };
  return {
    content: desk({ title: "The marble game", words, goal }, stage, cards),
    keys: { ...Object.fromEntries(digits), "<": undo, ">": redo, "?": hint },
    computer:
      !hasEnded && !isPersons && game.undone === 0
        ? { turn: JSON.stringify([standing.left, standing.hands]), move: reply }
        : undefined,
  };
}
