// What the device remembers: the user's own toy with its twists, and their place in each game's lessons.
//
// Version 2 is `{"version": 2, "toy": "twists=hanoi&pegs=5", "lessons": {"pegs=5": {"seat": 0, …}}}`,
// with toys as a link has them. Version 1 had one link, for the toy and its lesson.

import { isSame } from "../base/lists.js";
import { LARGEST_SEED } from "../base/random.js";
import { plainToy } from "../pegs/board.js";
import { demand, stateOf, toyOf, toyText } from "./address.js";
import { OPENING } from "./state.js";

/** @import { Toy } from "../engine/questions.js" */
/** @import { Kept, State } from "./state.js" */
/** @typedef {ReturnType<typeof progressOf>} Progress */
/** @typedef {object} Memory
 * @property {Toy} [toy] Nothing, until the user has changed or kept one.
 * @property {Record<string, Progress>} lessons By game.
 * @property {"refused" | "unreadable"} [trouble] Why nothing will outlast the page. */

const MEMORY_VERSION = 2;
/** A page that was made for another game has a memory of its own. */
const MEMORY_KEY = `pegnim ${OPENING}`.trim();

/** @type {Memory} */
let memory = { lessons: {} };
/** @type {string | null} */
let storedText = null;

/** @param {Kept["learn"]} learn */
export const progressOf = ({ seat, drill, otherDrill }) => ({ seat, drill, otherDrill });

/** A toy's game, whatever its colours are called and however its pegs stand.
 * @param {Toy} toy */
const gameOf = ({ counts, heights, lost, normal, rules }) =>
  toyText({ ...plainToy(counts, heights), lost, normal, rules });

/** @param {Toy} one
 * @param {Toy} other */
export const isSameGame = (one, other) => gameOf(one) === gameOf(other);

/** @param {Toy} toy */
export const progressOn = (toy) => recall().lessons[gameOf(toy)];

/** @param {string} text
 * @returns {Memory} */
function readMemory(text) {
  try {
    const { version, link, toy, lessons } = JSON.parse(text);
    if (version === 1) {
      const { toy, learn } = stateOf("learn", link.split("?")[1]);
      return { toy, lessons: { [gameOf(toy)]: progressOf(learn) } };
    }
    const isDrill = (/** @type {number} */ it) =>
      Number.isInteger(it) && it > 0 && it <= LARGEST_SEED;
    demand(version === MEMORY_VERSION);
    for (const { seat, drill, otherDrill } of Object.values(lessons))
      demand([0, 1].includes(seat) && isDrill(drill) && isDrill(otherDrill));
    return { toy: toy === undefined ? toy : toyOf(toy), lessons };
  } catch {
    return { lessons: {}, trouble: "unreadable" };
  }
}

/** The memory as it is now, which another tab may have changed. */
export function recall() {
  try {
    const text = localStorage.getItem(MEMORY_KEY);
    if (text !== null && text !== storedText) memory = readMemory(text);
    storedText = text;
  } catch {
    memory.trouble = "refused";
  }
  return memory;
}

/** Remembers a state's toy as the user's own, or its place in the lessons, or both. Nothing is
 * written over what this page cannot read, unless the user `insists`.
 * @param {Kept} state
 * @param {{toy: boolean, lesson: boolean, insists?: boolean}} parts */
export function keep({ toy, learn }, parts) {
  const old = recall();
  const lessons = { ...old.lessons, ...(parts.lesson && { [gameOf(toy)]: progressOf(learn) }) };
  memory = { toy: parts.toy ? toy : old.toy, lessons, trouble: old.trouble };
  if (old.trouble === "unreadable" && !parts.insists) return;
  try {
    const own = memory.toy && toyText(memory.toy);
    localStorage.setItem(
      MEMORY_KEY,
      JSON.stringify({ version: MEMORY_VERSION, toy: own, lessons }),
    );
    memory.trouble = undefined;
  } catch {
    memory.trouble = "refused";
  }
}

/** Keeps a change to the user's own toy, and a step in any game's lessons.
 * @param {State} before
 * @param {State} after
 * @returns {boolean} Whether it is the first change that the browser has refused to keep. */
export function keepChange(before, after) {
  const toy = after.isOwn && !isSame(before.toy, after.toy);
  const lesson =
    !isSame(progressOf(before.learn), progressOf(after.learn)) && isSameGame(before.toy, after.toy);
  if (!toy && !lesson) return false;
  const old = recall();
  const isKnown = old.trouble && (old.toy || Object.keys(old.lessons).length > 0);
  keep(after, { toy, lesson });
  return memory.trouble === "refused" && !isKnown;
}
