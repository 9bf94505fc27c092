// The view in which Peg Nim is played.

import { html } from "../base/dom.js";
import { isSame, sentences } from "../base/lists.js";
import { freshSeed } from "../base/random.js";
import { movesMade, PRACTICE, playerNames, restarted, withMove } from "../base/turns.js";
import { ask } from "../engine/ask.js";
import { harderThought, thought } from "../engine/thinker.js";
import { ballsShown, described, optionsOf } from "../pegs/board.js";
import { endingText, rulesText } from "../pegs/words.js";
import { howToPictures } from "../pictures/how-to.js";
import { liveToy } from "../pictures/live-toy.js";
import { playersPicture } from "../pictures/players.js";
import { gameIn, STOCK, seated } from "../state/state.js";
import { proceed, update } from "../state/store.js";
import { focusOn } from "../ui/attention.js";
import { contestOf, resultLine, resultRemark, turnLine } from "../ui/contest.js";
import { aside, button, card, confetti, desk, toolbar } from "../ui/controls.js";
import { doneButton, HANDS_OFF, handText, toyKeys, turnHandling } from "../ui/hand.js";
import { beginGame, newGameButton, playerControls } from "../ui/players.js";
import { sharing } from "../ui/sharing.js";
import { reviewCard } from "./review.js";
import { scoreSheetCard } from "./score-sheet.js";
import { VALUES_TITLE, valuesCard, valuesOf } from "./values.js";

/** @import { Seat } from "../base/turns.js" */
/** @import { Move, Scene, Toy } from "../engine/questions.js" */
/** @import { Remark, State } from "../state/state.js" */
/** @import { Contest } from "../ui/contest.js" */
/** @import { Screen } from "../ui/controls.js" */
/** @import { Turn } from "../ui/hand.js" */

const FIRST_LUCK = freshSeed();

/** How many of the moves made are the last turn's, as one that fills a peg may give another.
 * @param {Contest<Move>} contest */
function lastTurn({ match, movers }) {
  const before = movers.slice(0, movesMade(match).length).reverse();
  const count = before.findIndex((seat) => seat !== before[0]);
  return count < 0 ? before.length : count;
}

/** What has just happened, and whose turn it is.
 * @param {Contest<Move>} contest
 * @param {Turn} turn
 * @param {boolean} isPupil
 * @returns {Remark & {winner?: Seat}} */
function situation(contest, turn, isPupil) {
  const [{ match, movers, isPersons }, scene] = [contest, { ...turn.scene, hand: undefined }];
  const names = playerNames(match);
  const { moves, winner, standing } = ask("game", { ...scene, names });
  const lastMover = movers[moves.length - 1];
  const played =
    lastMover !== undefined &&
    `${names[lastMover]} played ${moves.slice(-lastTurn(contest)).join(", then ")}.`;
  if (winner !== null) {
    if (played || optionsOf(scene).stock.some(Boolean))
      return resultRemark(match, winner, sentences(played, standing));
    return { tone: "plain", text: "There is no ball to play. Set the toy up in My toy." };
  }
  const isFirstTurn = moves.length < 2 && isPersons;
  const isLost =
    isFirstTurn &&
    !isPupil &&
    ["perfect", PRACTICE].includes(match.level) &&
    thought("wins", scene) === false;
  const advice = isLost ? "From here, the computer cannot be beaten." : "Tap a ball, then a peg.";
  const text = sentences(played, standing, contest.prompt, isFirstTurn && advice);
  return { tone: "plain", text: handText(turn) ?? text };
}

/** The position on show as one that pupils begin from, and begin again. A finished game is set from
 * its start, and house rules need the moves themselves.
 * @param {State["play"]} play
 * @param {Scene} scene
 * @param {Seat} mover
 * @returns {State["play"]} */
function setForPupils(play, scene, mover) {
  const { toy, start, seat } = play;
  const set = { ...STOCK.play, ...restarted(play), toy, start, seat };
  if (optionsOf(scene).isOver) return set;
  if (described(scene.toy).decider === "turn") return { ...set, moves: movesMade(play) };
  return { ...set, start: ballsShown(scene), seat: seat === mover ? 0 : 1 };
}

/** @param {Toy} toy
 * @param {boolean} isPupil */
function keysHelp(toy, isPupil) {
  const row = (/** @type {string[]} */ names, /** @type {string} */ meaning) => [
    html("dt", {}, ...names.map((name) => html("kbd", {}, name))),
    html("dd", {}, meaning),
  ];
  const rows = [
    ...row(["A–Z"], "Choose the ball with that letter"),
    ...row([`1–${toy.order.length}`], "Drop it on that peg"),
    ...row(["Enter"], "Done"),
    ...row(["<", ">"], "Undo, redo"),
    ...(isPupil ? [] : row(["?"], "Hint")),
  ];
  return html("details", { class: "keys" }, html("summary", {}, "Keyboard"), html("dl", {}, rows));
}

/** @param {State} state
 * @returns {Screen} */
export function playScreen(state) {
  const { play, isPupil, picked, advising, luck = FIRST_LUCK } = state;
  const [{ hand }, values] = [play, play.values && !isPupil];
  const [game, made] = [gameIn(state), movesMade(play)];
  const [{ toy }, { movers, winner }] = [game, ask("game", game)];
  const scene = { ...game, moves: made };
  const { isOver, fillers } = optionsOf(scene);
  const isFinished = play.moves.length > 0 && winner !== null;

  const changed = (/** @type {Partial<State["play"]>} */ changes) => ({
    play: { ...play, hand: [], ...changes },
    picked: undefined,
  });
  // A game from a board that was set up is begun again on the same toy.
  const restart = (/** @type {Partial<State["play"]>} */ changes) =>
    changed({
      ...restarted(play),
      toy: play.start.length > 0 ? toy : undefined,
      review: false,
      ...changes,
    });
  const after = (/** @type {Move} */ move) => ({
    ...changed({ ...withMove(play, move), toy }),
    luck: freshSeed(),
  });
  const afresh = restart(isPupil ? {} : { toy: undefined, start: [] });
  const contest = contestOf({ match: play, movers, isOver, isFinished, changed, restart });
  const { seat, isPersons, isComputers, redo } = contest;

  // Someone is waiting for these two, so they are asked first.
  const reply = isComputers && thought("move", { scene, level: play.level, seed: luck });
  const advice = isPersons && advising && thought("hint", scene);
  const worth = values && !isOver && valuesOf(scene);
  const cues = values && isPersons ? harderThought("cues", { ...scene, hand }) : undefined;

  /** @type {Turn} */
  const turn = { scene: { ...scene, hand }, picked, cues, holding: (hand) => changed({ hand }) };
  const remark = situation(contest, turn, isPupil);
  const beckons = made.length < 2 && hand.length === 0 && !picked;
  const handling = isPersons ? { ...turnHandling(turn), beckons } : HANDS_OFF;
  const takeBack = hand.length > 0 && (() => update(changed({ hand: hand.slice(0, -1) })));
  const undo = takeBack || contest.undo;
  const finish =
    isPersons &&
    hand.length > 0 &&
    (() => beginGame(play.undone > 0 && (isFinished || play.review), after(hand)));
  const hint = isPersons && !isPupil && (() => update({ advising: true }));
  const giveHint =
    advice &&
    (() => {
      const text = `Play ${advice.play.text}${advice.verdict.outcome === "win" ? " to win" : ""}. ${advice.why}`;
      update({ ...changed({ hand: advice.play.balls }), remark: { tone: "hint", text } });
      focusOn("done");
    });
  const move = reply && (() => proceed(after(reply.balls)));
  const flipValues = () =>
    update({ play: { ...play, values: !values }, reveal: `[data-key="${VALUES_TITLE}"]` });
  const isExtra = movers[made.length - 1] === seat;
  const figures =
    described(toy).decider === "turn"
      ? playersPicture(play, { mover: seat, isExtra, fillers })
      : undefined;
  const latest = made.slice(-lastTurn(contest)).flat().length;

  const stage = [
    remark.winner === undefined
      ? turnLine(contest, state.remark ?? remark, figures)
      : resultLine(play, remark, afresh, fillers),
    liveToy({ ...turn.scene, picked, latest }, handling),
    toolbar(
      button("undo", "Undo", undo),
      button("redo", "Redo", redo),
      doneButton(turn, state.remark, finish),
      !isPupil && button("hint", "Hint", hint),
      !isPupil && button("eye", "Values", flipValues, { "aria-pressed": values }),
    ),
    remark.tone === "good" && confetti(),
  ];
  const shared = { toy: seated(toy, play), play };
  const forPupils = { ...shared, isPupil: true, play: setForPupils(play, scene, seat) };
  const cards = [
    worth && valuesCard(turn, worth, isPersons),
    !isPupil && reviewCard(state),
    card(
      "Game",
      playerControls(state, contest),
      !isSame(toy, seated(state.toy, play)) &&
        aside("This game keeps its own toy and twists. A new game is on My toy."),
      newGameButton(play.start.length + play.moves.length > 0, afresh),
      sharing(state, isPupil ? forPupils : shared, ["Link for pupils, with no hints", forPupils]),
    ),
    card("How to play", howToPictures(toy, playerNames(play)), keysHelp(toy, isPupil)),
    !isPupil && scoreSheetCard(state),
  ];
  const words = rulesText(toy, playerNames(play));
  return {
    content: desk({ title: "Play Peg Nim", words, goal: endingText(toy) }, stage, cards),
    keys: {
      ...toyKeys(toy, handling),
      enter: finish,
      backspace: takeBack,
      "<": undo,
      ">": redo,
      "?": hint,
    },
    computer: isComputers && { turn: JSON.stringify(scene), move },
    due: giveHint,
  };
}
