// Worksheets.

import assert from "node:assert/strict";
import { test } from "node:test";
import { answers, boardOption, choose, copied, open, press } from "./harness.js";

/** Each exercise as a pupil gets it, with the answers that the key gives. */
const exercisesOn = (page) =>
  page.evaluate(() => {
    const keys = document.querySelectorAll(".key .answers");
    return [...document.querySelectorAll(".paper:not(.key) .toy")].map((picture, index) => ({
      label: picture.ariaLabel,
      key: [...keys[index].children].map((answer) => answer.textContent),
    }));
  });

/** Every move that can be written for a picture, with the counts that it leaves. One that takes
 * more than there is leaves a count below zero, which matches no position. */
function movesIn(label) {
  const parts = label.split(". ");
  const frame = parts.slice(0, 5).map((peg) => Number(peg.match(/(\d) free/)?.[1] ?? 0));
  const balls = parts.slice(5).map((colour) => Number(colour.match(/\d/)));
  const name = (colour) => parts[5 + colour].split(":")[0];
  const less = (counts, taken) =>
    counts
      .map((count, at) => count - taken.filter((each) => each === at).length)
      .filter(Boolean)
      .sort()
      .reverse();
  const move = (text, colours, pegs) => ({
    text,
    leaves: `${less(balls, colours)} ${less(frame, pegs)}`,
  });
  const five = [0, 1, 2, 3, 4];
  const spots = five.flatMap((colour) =>
    five.map((peg) => [colour, peg, `${name(colour)} on ${peg + 1}`]),
  );
  return spots.flatMap(([a, x, one]) => [
    ...five.map((n) => move(`${n + 1} ${one}`, Array(n + 1).fill(a), Array(n + 1).fill(x))),
    ...spots
      .filter(([b, y]) => b > a && y !== x)
      .map(([b, y, two]) => move(`${one}, ${two}`, [a, b], [x, y])),
  ]);
}

const SHEETS = [
  ["sheet=1", []],
  ["sheet=4321&lost=00100&normal=yes", ["--without", "green", "--normal"]],
];
for (const [query, options] of SHEETS) {
  test(`the key of ${query} lists just the solver's winning moves, from easy to hard`, async (t) => {
    const exercises = await exercisesOn(await open(t, `#sheets?${query}&pegs=5`));
    const lengths = exercises.map(({ label, key }) => {
      const game = [...options, "--board", boardOption(label.split(". ").slice(0, 5))];
      const [{ moves, plies }] = answers(["solve", ...game]);
      const aims = moves
        .filter(({ outcome }) => outcome === "win")
        .map(({ balls, frame }) => `${balls} ${frame}`);
      const wins = movesIn(label)
        .filter(({ leaves }) => aims.includes(leaves))
        .map(({ text }) => text);
      assert.deepEqual([...key].sort(), wins.sort());
      return plies;
    });
    assert.equal(lengths.length, 9);
    assert.deepEqual(
      lengths,
      [...lengths].sort((a, b) => a - b),
    );
    assert(lengths[0] < lengths[8]);
  });
}

test("the key of a marble sheet is the solver's", async (t) => {
  const page = await open(t, "#sheets");
  for (const option of ["Marbles", "3", "Even"]) await choose(page, option);
  const exercises = await exercisesOn(page);
  const piles = exercises.map(({ label, key }) => {
    const counts = label.match(/\d+/g);
    const [{ outcome, takes }] = answers([
      "marbles",
      "solve",
      ...counts,
      "--take",
      "1-3",
      "--wins",
      "even",
    ]);
    assert.notEqual(outcome, "draw");
    assert.deepEqual(key[0].match(/\d/g)?.map(Number) ?? [], takes);
    return Number(counts[0]);
  });
  assert.equal(piles.length, 9);
  assert.deepEqual(
    piles,
    [...piles].sort((a, b) => a - b),
  );
});

test("a link gives the same sheet, and a new sheet is another", async (t) => {
  const page = await open(t, "#sheets");
  const first = await exercisesOn(page);
  await press(page, "New sheet");
  const second = await exercisesOn(page);
  assert.notDeepEqual(second, first);
  const { hash } = new URL(await copied(page, "Copy link"));
  assert.deepEqual(await exercisesOn(await open(t, hash)), second);
});

test("a sheet prints as one page and its key as another", async (t) => {
  const page = await open(t, "#sheets", { colorScheme: "dark" });
  for (const game of ["Marbles", "Peg Nim"]) {
    await choose(page, game);
    for (const format of ["A4", "Letter"]) {
      const pdf = await page.pdf({ format });
      assert.equal(
        pdf.toString("latin1").match(/\/Type \/Page\b/g).length,
        2,
        `${game}, ${format}`,
      );
    }
  }
});
