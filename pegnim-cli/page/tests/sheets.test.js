// Worksheets.

import assert from "node:assert/strict";
import { test } from "node:test";
import {
  answers,
  boardOption,
  choose,
  copied,
  open,
  openTab,
  pagesOf,
  pegnim,
  press,
  visit,
} from "./harness.js";

/** Each exercise as a pupil gets it, with the answers that the key gives. */
const exercisesOn = (page) =>
  page.evaluate(() => {
    const keys = document.querySelectorAll(".key .answers");
    return [...document.querySelectorAll(".paper:not(.key) .toy")].map((picture, index) => ({
      label: picture.ariaLabel,
      key: [...keys[index].children].map((answer) => answer.textContent),
    }));
  });

const labelsOn = (page) =>
  page.locator(".paper:not(.key) .toy").evaluateAll((all) => all.map((it) => it.ariaLabel));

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
  ["sheet=123456&sheet-seat=2", []],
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

test("a link gives the same sheet, with its key only if asked, and a new sheet is another", async (t) => {
  const page = await open(t, "#sheets");
  const first = await exercisesOn(page);
  await press(page, "New sheet");
  const second = await exercisesOn(page);
  assert.notDeepEqual(second, first);
  const pupil = await open(t, new URL(await copied(page, "Copy link")).hash);
  assert.deepEqual(await labelsOn(pupil), await labelsOn(page));
  assert.equal(await pupil.locator(".key").count(), 0);
  await page.getByRole("switch", { name: "Link with the answer key" }).check();
  const { hash } = new URL(await copied(page, "Copy link"));
  assert.deepEqual(await exercisesOn(await open(t, hash)), second);
});

test("a sheet prints as one page and its key as another", async (t) => {
  const page = await open(t, "#sheets", { colorScheme: "dark" });
  for (const game of ["Marbles", "Peg Nim"]) {
    await choose(page, game);
    for (const format of ["A4", "Letter"]) {
      for (const landscape of [false, true])
        assert.equal(
          await pagesOf(page, { format, landscape }),
          2,
          `${game} ${format} ${landscape}`,
        );
    }
  }
});

test("`pegnim strategy` prints pictures to read, and the standard game's on one page", async (t) => {
  const page = await open(t, "", { viewport: { width: 718, height: 980 } });
  await page.goto("about:blank");
  await page.emulateMedia({ media: "print" });
  const standard = ["--seat first", "--seat second", "--rules", "--rules --seat second"];
  const crowded = ["--rules --without green", "--rules --seat second --max-stack 2"];
  for (const options of [...standard, ...crowded]) {
    await page.setContent(pegnim(["strategy", ...options.split(" "), "--format", "html"]));
    assert((await page.locator("circle").count()) > 0, `${options}: no balls`);
    // Pictures are measured too, since a ball keeps its height in one that has collapsed.
    const heights = await page
      .locator("svg, circle")
      .evaluateAll((all) => all.map((each) => each.getBoundingClientRect().height));
    // Seven pixels are 1.9 mm.
    const [smallest, allowed] = [Math.min(...heights), standard.includes(options) ? 7 : 5];
    assert(smallest >= allowed, `${options}: ${smallest}`);
    for (const format of standard.includes(options) ? ["A4", "Letter"] : [])
      assert.equal(await pagesOf(page, { format }), 1, options);
  }
});

test("the settings of Marbles carry to Worksheets, whose hands a game can give", async (t) => {
  const page = await open(t, "#marbles?most=3&odd=no&pegs=5");
  await openTab(page, "Worksheets");
  assert.match(
    await page.locator(".paper").first().innerText(),
    /1, 2 or 3 marbles.*even number wins.*Sheet 100001/s,
  );
  for (let most = 1; most <= 6; most++) {
    const hands = new Set(["0,0"]);
    for (const each of hands) {
      const [mine, theirs] = each.split(",").map(Number);
      for (let take = 1; take <= most && mine + take < 9; take++)
        hands.add(`${theirs},${mine + take}`);
    }
    for (const sheet of [100000, 567890, 999999]) {
      await visit(page, `#sheets?sheet=${sheet}&sheet-game=marbles&sheet-most=${most}&pegs=5`);
      const labels = await labelsOn(page);
      assert.equal(labels.length, 9);
      for (const label of labels) assert(hands.has(`${label.match(/\d+/g).slice(1)}`), label);
    }
  }
});

test("a marble sheet's number always brings back the piles that were printed", async (t) => {
  const page = await open(t, "#sheets?sheet=123456&sheet-game=marbles&sheet-most=3&pegs=5");
  const piles = (await labelsOn(page)).map((label) => label.match(/\d+/g).join(" "));
  assert.equal(piles.join(), "2 1 4,3 2 6,3 3 5,8 1 4,9 3 1,10 2 5,12 5 6,14 6 5,16 5 4");
});

test("a look at Marbles leaves a chosen sheet as it is", async (t) => {
  const hash = "#sheets?sheet=123456&sheet-game=marbles&sheet-most=4&pegs=5";
  const page = await open(t, hash);
  for (const view of ["Marbles", "Worksheets"]) await openTab(page, view);
  assert.equal(new URL(page.url()).hash, hash);
});
