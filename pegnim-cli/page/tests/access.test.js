// Every view, for every screen and every reader.

import assert from "node:assert/strict";
import { test } from "node:test";
import axe from "axe-core";
import { DESKTOP, FINISHED, open, PHONE, visit } from "./harness.js";

const ADDRESSES = [
  "#play?moves=c4c4c4.a1b5&hand=d3&values=yes&pegs=5",
  FINISHED,
  "#toy?lost=00100&table=a1d5&pegs=5",
  "#toy?twists=max-stack+2,not-on+4:5,not-on+5:4,not-beside+4:5&pegs=5",
  "#toy?pegs=8",
  "#play?balls=g&heights=88&twists=not-last-peg,most-pegs&moves=a1&level=friend&pegs=2",
  "#learn",
  "#learn?rules=2&drill=20&pegs=5",
  "#marbles?takes=2121221&pegs=5",
  "#learn?twists=hanoi&pegs=5",
  "#marbles?pile=99&most=6&takes=65&pattern=yes&pegs=5",
  "#sheets",
  "#sheets?sheet-game=marbles&pegs=5",
  "#sheets?investigation=yes&pegs=5",
  "#sheets?pupil=yes&sheet-game=marbles&investigation=yes&pegs=5",
  "#damaged",
];

const SCREENS = { "a light phone": PHONE, "a dark desktop": { ...DESKTOP, colorScheme: "dark" } };
for (const [name, screen] of Object.entries(SCREENS)) {
  test(`on ${name}, every view fits the width and axe finds nothing serious`, async (t) => {
    const page = await open(t, "", screen);
    await page.evaluate(axe.source);
    for (const hash of ADDRESSES) {
      await visit(page, hash);
      const width = await page.evaluate(() => document.documentElement.scrollWidth);
      assert.equal(width, screen.viewport.width, hash);
      const { violations } = await page.evaluate(() =>
        window.axe.run({ resultTypes: ["violations"] }),
      );
      const found = violations
        .filter(({ impact }) => impact === "serious" || impact === "critical")
        .map(({ id, nodes }) => `${id}: ${nodes.map(({ target }) => target)}`);
      assert.deepEqual(found, [], hash);
    }
  });
}

test("balls move, unless less motion is asked for", async (t) => {
  for (const reducedMotion of ["reduce", "no-preference"]) {
    const page = await open(t, "", { reducedMotion });
    const moving = await page.evaluate(() => {
      for (const key of "g3") dispatchEvent(new KeyboardEvent("keydown", { key }));
      return document.getAnimations().map(({ effect }) => effect.target.getAttribute("class"));
    });
    assert(
      reducedMotion === "reduce" ? moving.length === 0 : moving.includes("piece"),
      `${moving}`,
    );
  }
});

test("every ball bears its colour's own letter", async (t) => {
  const page = await open(t, "#play?colours=black,blue,brown,yellow,purple&pegs=5");
  assert.equal((await page.locator(".live .letter").allTextContents()).join(""), "KBBNNNYYYYPPPPP");
});
