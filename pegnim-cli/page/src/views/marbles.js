// The view in which the marble game is played.

import { html } from "../base/dom.js";
import { counted, range, sentences, sure } from "../base/lists.js";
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
import { favouriteText, marbleRulesText } from "../marbles/pile.js";
import { WIDE_SCREEN } from "../pictures/live-toy.js";
import { marbleDrawing, marblesPicture } from "../pictures/marbles.js";
import { ballIcon } from "../pictures/toy.js";
import { proceed, say } from "../state/store.js";
import { contestOf, resultLine, resultRemark, turnLine } from "../ui/contest.js";
import { button, card, confetti, desk, pressable, singly, toolbar } from "../ui/controls.js";
import { beginGame, newGameButton, playerControls } from "../ui/players.js";
import { sharing } from "../ui/sharing.js";
import { marbleRuleControls, pileControl } from "./marble-settings.js";
import { patternCard } from "./pattern.js";

/** @import { Seat } from "../base/turns.js" */
/** @import { Standing } from "../engine/questions.js" */
/** @import { Remark, State } from "../state/state.js" */
/** @import { Screen } from "../ui/controls.js" */

/** What has just happened, and whose turn it is.
 * @param {State} state
 * @param {Standing} standing
 * @param {string} prompt
 * @returns {Remark & {winner?: Seat}} */
function situation({ marbles: game, isPupil }, { left, hands, isOver, leader, slip }, prompt) {
  const made = movesMade(game);
  const took =
    made.length > 0
      ? `${playerName(game, seatAfter(made.length + 1))} took ${made.at(-1)}, leaving ${left}. `
      : `The pile has ${counted(left, "marble")}. `;
  if (!isOver) {
    const advice = made.length < 2 && leader === null ? " An even pile always ends in a draw." : "";
    return { tone: "plain", text: took + prompt + advice };
  }
  if (leader === null) {
    const both = hands[0] % 2 ? "odd" : "even";
    return { tone: "plain", text: `${took}It is a draw: ${hands.join(" and ")} are both ${both}.` };
  }
  const loser = seatAfter(leader + 1);
  const lesson = slip
    ? `${playerName(game, loser)} slipped by taking ${slip.take} with ${slip.left} left: ${slip.better} would have won.`
    : !isComputer(game, loser) && "Try swapping who goes first.";
  // Who should win is said only now, since it gives some of the pattern away.
  const moral = isPupil ? "" : sentences(favouriteText(game), lesson);
  const why = `${hands[leader]} is ${game.odd ? "odd" : "even"}. ${moral}`;
  return resultRemark(game, leader, why);
}

/** @param {State} state
 * @returns {Screen} */
export function marblesScreen(state) {
  const { marbles: game, isPupil } = state;
  const played = { ...game, moves: movesMade(game) };
  const standing = ask("marbles", played);
  const [isBegun, isFinished] = [game.moves.length > 0, ask("marbles", game).isOver];
  const changed = (/** @type {Partial<State["marbles"]>} */ changes) => ({
    marbles: { ...game, ...changes },
  });
  const restart = (/** @type {Partial<State["marbles"]>} */ changes) =>
    changed({ ...restarted(game), ...changes });
  const [movers, { isOver }] = [range(0, game.moves.length).map(seatAfter), standing];
  const contest = contestOf({ match: game, movers, isOver, isFinished, changed, restart });
  const { seat, isPersons, isComputers, undo, redo } = contest;
  const remark = situation(state, standing, contest.prompt);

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
    isToMove: each === seat && !isOver,
  });
  const room = { pile: game.total, hand: game.total - Math.floor(game.total / (game.most + 1)) };
  const width = WIDE_SCREEN.matches ? 720 : 440;
  const stage = [
    isOver ? resultLine(game, remark, restart({})) : turnLine(contest, state.remark ?? remark),
    marblesPicture(standing.left, [handAt(0), handAt(1)], room, "toy live", width),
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
  const move = () => {
    const count = ask("take", { game: played, level: game.level, seed: freshSeed() });
    proceed(changed(withMove(game, sure(count))));
  };
  return {
    content: desk({ title: "The marble game", words, goal }, stage, cards),
    keys: { ...Object.fromEntries(digits), "<": undo, ">": redo, "?": hint },
    computer: isComputers && { turn: JSON.stringify([standing.left, standing.hands]), move },
  };
}
