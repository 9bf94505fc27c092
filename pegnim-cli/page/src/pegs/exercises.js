// Positions to puzzle over, drawn from the tables by a seed.

import { DATA } from "../base/data.js";
import { grouped, least, range, sum, sure } from "../base/lists.js";
import { seeded, shuffled } from "../base/random.js";
import { ballsOwned, NUMBERS, positionOf } from "./board.js";
import { ruleMatching } from "./strategy.js";
import { choicesOn, verdictOf } from "./values.js";

/** @import { Random } from "../base/random.js" */
/** @import { Board, Position, Shape, Toy } from "./board.js" */
/** @import { Lesson } from "./strategy.js" */

/** An answer key lists every winning move, so an exercise has few. */
const MOST_ANSWERS = 4;
/** How many positions a drill looks through for an ideal one. */
const DRILL_TRIES = 300;
/** How many positions a worksheet chooses each grade from. */
const SHEET_TRIES = 40;

/** Every position that this toy can be set to, and that the player to move wins.
 * @param {Toy} toy
 * @returns {Position[]} */
function wonPositions(toy) {
  const whole = positionOf(toy, []).balls;
  const fits = (/** @type {Shape} */ balls) => balls.every((n, at) => n <= (whole[at] ?? 0));
  const frames = new Map(grouped(DATA.shapes, sum));
  return DATA.shapes
    .filter((balls) => balls.length > 0 && fits(balls))
    .flatMap((balls) =>
      sure(frames.get(sum(balls) + sum(toy.lost))).map((frame) => ({ balls, frame })),
    )
    .filter((position) => verdictOf(toy, position).wins);
}

/** Gives each part of a shape to a colour or a peg that can hold it, and lists each colour or peg
 * once for every ball that it then has on the frame.
 * @param {Shape} shape
 * @param {(number: number) => number} size
 * @param {Random} random */
function placedUnder(shape, size, random) {
  const waiting = shuffled(NUMBERS, random);
  return NUMBERS.flatMap((_, index) => {
    const part = shape[index] ?? 0;
    const at = waiting.findIndex((number) => size(number) >= part);
    const number = sure(waiting.splice(at, 1)[0]);
    return range(part + 1, size(number)).map(() => number);
  });
}

/** Some board that has this position.
 * @param {Toy} toy
 * @param {Position} position
 * @param {Random} random
 * @returns {Board} */
export function boardWith(toy, { balls, frame }, random) {
  const colours = placedUnder(balls, (colour) => ballsOwned(toy, colour), random);
  const pegs = placedUnder(frame, (peg) => peg, random);
  return shuffled(colours, random).map((colour, at) => ({ colour, peg: sure(pegs[at]) }));
}

/** @param {Toy} toy
 * @param {Position} position
 * @param {Random} random */
function exerciseAt(toy, position, random) {
  const board = boardWith(toy, position, random);
  const choices = choicesOn(toy, board);
  const wins = choices.filter(({ verdict }) => verdict.wins);
  return { board, wins, canGoWrong: wins.length < choices.length };
}

/** The drill with this number. The drills go round the rules, from the one with the fewest balls.
 * The ideal one is won by its rule, can be got wrong, and has no win outside the rules.
 * @param {Lesson} lesson
 * @param {number} number */
function findDrill({ toy, rules }, number) {
  const random = seeded(number);
  const rule = rules.at(-1 - ((number - 1) % rules.length));
  const isNear = (/** @type {Position} */ { balls }) =>
    rule && sum(balls) > rule.balls && sum(balls) <= rule.balls + DATA.pegs;
  const drills = [];
  for (const position of shuffled(wonPositions(toy).filter(isNear), random).slice(0, DRILL_TRIES)) {
    const { board, wins, canGoWrong } = exerciseAt(toy, position, random);
    const followed = wins.map(({ leaves }) => ruleMatching(rules, leaves)?.rule);
    const answer = wins[followed.indexOf(rule)] ?? wins[followed.findIndex(Boolean)];
    const flaws =
      4 * Number(!followed.includes(rule)) +
      2 * Number(!canGoWrong) +
      Number(!followed.every(Boolean));
    if (answer) drills.push({ board, answer: answer.move, flaws });
    if (flaws === 0) break;
  }
  return least(drills, ({ flaws }) => flaws)[0];
}

/** @type {Map<string, ReturnType<typeof findDrill>>} */
const drillsFound = new Map();

/** The drill with this number, unless the game is too small to have any.
 * @param {Lesson} lesson
 * @param {number} number */
export function drillNumber(lesson, number) {
  const key = [lesson.toy.lost, lesson.toy.normal, lesson.seat, number].join();
  if (!drillsFound.has(key)) drillsFound.set(key, findDrill(lesson, number));
  return drillsFound.get(key);
}

/** Up to three exercises of each of three grades: the harder the grade, the longer the win.
 * @param {Toy} toy
 * @param {number} seed */
export function pegExercises(toy, seed) {
  const random = seeded(seed);
  const positions = shuffled(wonPositions(toy), random);
  const byPlies = grouped(positions, (position) => verdictOf(toy, position).plies);
  const grades = byPlies.sort(([a], [b]) => a - b).slice(0, 3);
  return grades.flatMap(([, candidates], grade) => {
    const fit = candidates
      .slice(0, SHEET_TRIES)
      .map((position) => exerciseAt(toy, position, random))
      .filter(({ canGoWrong, wins }) => canGoWrong && wins.length <= MOST_ANSWERS);
    const kinds = grouped(
      fit,
      ({ wins: [best] }) =>
        `${best?.move.length} ${new Set(best?.move.map(({ peg }) => peg)).size}`,
    );
    // One of each kind of answer, before a second of any.
    const exercises = range(0, 2)
      .flatMap((round) => kinds.flatMap(([, alike]) => alike.slice(round, round + 1)))
      .slice(0, 3);
    exercises.sort((a, b) => b.board.length - a.board.length);
    return exercises.map((exercise) => ({ ...exercise, stars: grade + 1 }));
  });
}
