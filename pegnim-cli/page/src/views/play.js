// The view in which Peg Nim is played.

import { html } from "../base/dom.js";
import { isSame, sentences } from "../base/lists.js";
import { freshSeed } from "../base/random.js";
import {
  isComputer,
  movesMade,
  PRACTICE,
  playerName,
  playerNames,
  restarted,
  seatToMove,
  withMove,
} from "../base/turns.js";
import { ask } from "../engine/ask.js";
import { thought } from "../engine/thinker.js";
import { ballsOn, described, optionsOf } from "../pegs/board.js";
import { endingText, rulesText } from "../pegs/words.js";
import { howToPictures } from "../pictures/how-to.js";
import { liveToy } from "../pictures/live-toy.js";
import { playersPicture } from "../pictures/players.js";
import { gameIn, seated } from "../state/state.js";
import { proceed, update } from "../state/store.js";
import { focusOn } from "../ui/attention.js";
import { aside, button, card, confetti, desk, toolbar } from "../ui/controls.js";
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
import { sharing } from "../ui/sharing.js";
import { reviewCard } from "./review.js";
import { scoreSheetCard } from "./score-sheet.js";
import { VALUES_TITLE, valuesCard, valuesOf } from "./values.js";

/** @import { Seat, Turns } from "../base/turns.js" */
/** @import { Move, Scene, Toy } from "../engine/questions.js" */
/** @import { Remark, State } from "../state/state.js" */
/** @import { Screen } from "../ui/controls.js" */
/** @import { Turn } from "../ui/hand.js" */

const FIRST_LUCK = freshSeed();

/** How many of the moves made are the last turn's, as one that fills a peg may give another.
 * @param {Turns} turns */
function lastTurn({ match, movers }) {
  const before = movers.slice(0, movesMade(match).length).reverse();
  const count = before.findIndex((seat) => seat !== before[0]);
  return count < 0 ? before.length : count;
}

/** What has just happened, and whose turn it is.
 * @param {Turns} turns
 * @param {Turn} turn
 * @param {boolean} isPupil
 * @returns {Remark & {winner?: Seat}} */
function situation(turns, turn, isPupil) {
  const [{ match, movers }, scene] = [turns, { ...turn.scene, hand: undefined }];
  const { moves, winner, standing } = ask("game", { ...scene, names: playerNames(match) });
  const lastMover = movers[moves.length - 1];
  const played =
    lastMover !== undefined &&
    `${playerName(match, lastMover)} played ${moves.slice(-lastTurn(turns)).join(", then ")}.`;
  if (winner !== null) {
    if (played || optionsOf(scene).stock.some(Boolean))
      return resultRemark(match, winner, sentences(played, standing));
    return { tone: "plain", text: "There is no ball to play. Set the toy up in My toy." };
  }
  const isFirstTurn = moves.length < 2 && !isComputer(match, seatToMove(turns));
  const isLost =
    isFirstTurn &&
    !isPupil &&
    ["perfect", PRACTICE].includes(match.level) &&
    thought("wins", scene) === false;
  const advice = isLost ? "From here, the computer cannot be beaten." : "Tap a ball, then a peg.";
  const text = sentences(played, standing, turnText(turns), isFirstTurn && advice);
  return { tone: "plain", text: handText(turn) ?? text };
}

/** The position on show as one that pupils begin from, and begin again. A finished game is set from
 * its start, and house rules need the moves themselves.
 * @param {State["play"]} play
 * @param {Scene} scene
 * @param {Seat} mover
 * @returns {State["play"]} */
function setForPupils(play, scene, mover) {
  const set = {
    ...play,
    ...restarted(play),
    names: ["", ""],
    hand: [],
    values: false,
    review: false,
  };
  if (optionsOf(scene).isOver) return set;
  if (described(scene.toy).decider === "turn") return { ...set, moves: movesMade(play) };
  return { ...set, start: ballsOn(scene), seat: play.seat === mover ? 0 : 1 };
}

/** @param {Toy} toy
 * @param {boolean} isPupil */
function keysHelp(toy, isPupil) {
  /** @type {[string[], string][]} */
  const keys = [
    [["A–Z"], "Choose the ball with that letter"],
    [[`1–${toy.order.length}`], "Drop it on that peg"],
    [["Enter"], "Done"],
    [["<", ">"], "Undo, redo"],
    [["?"], "Hint"],
  ];
  const rows = (isPupil ? keys.slice(0, -1) : keys).flatMap(([names, meaning]) => [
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
  const { play, isPupil, picked, advising, luck = FIRST_LUCK } = state;
  const [{ hand }, values] = [play, play.values && !isPupil];
  const [game, made] = [gameIn(state), movesMade(play)];
  const [{ toy }, { movers, winner }] = [game, ask("game", game)];
  const [turns, scene] = [
    { match: play, movers },
    { ...game, moves: made },
  ];
  const [seat, { isOver: hasEnded, fillers }] = [seatToMove(turns), optionsOf(scene)];
  const isPersons = !hasEnded && !isComputer(play, seat);
  // Someone is waiting for these two, so they are asked first.
  const isComputers = !hasEnded && !isPersons && play.undone === 0;
  const reply = isComputers && thought("move", { scene, level: play.level, seed: luck });
  const advice = isPersons && advising && thought("hint", scene);
  const worth = values && !hasEnded && valuesOf(scene);
  const cues = values && isPersons ? thought("cues", { ...scene, hand }) : undefined;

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
  const isFinished = play.moves.length > 0 && winner !== null;
  const contest = { ...turns, isFinished, changed, restart };
  const afresh = restart(isPupil ? {} : { toy: undefined, start: [] });

  /** @type {Turn} */
  const turn = { scene: { ...scene, hand }, picked, cues, holding: (hand) => changed({ hand }) };
  const remark = situation(turns, turn, isPupil);
  const beckons = made.length < 2 && hand.length === 0 && !picked;
  const handling = isPersons ? { ...turnHandling(turn), beckons } : HANDS_OFF;
  const takeBack = hand.length > 0 && (() => update(changed({ hand: hand.slice(0, -1) })));
  const [undo, redo] = [takeBack || stepping(contest, -1), stepping(contest, 1)];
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
  const flipValues = () =>
    update({ play: { ...play, values: !values }, reveal: `[data-key="${VALUES_TITLE}"]` });
  const isExtra = movers[made.length - 1] === seat;
  const figures =
    described(toy).decider === "turn"
      ? playersPicture(play, { mover: seat, isExtra, fillers })
      : undefined;
  const latest = made.slice(-lastTurn(turns)).flat().length;

  const stage = [
    remark.winner === undefined
      ? turnLine(turns, state.remark ?? remark, figures)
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
  return {
    content: desk(
      { title: "Play Peg Nim", words: rulesText(toy, playerNames(play)), goal: endingText(toy) },
      stage,
      cards,
    ),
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
          turn: JSON.stringify(scene),
          move: reply && (() => proceed(after(reply.balls))),
        }
      : undefined,
    due: giveHint,
  };
}
