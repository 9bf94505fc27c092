// The rules of thumb and their drill.

import assert from "node:assert/strict";
import { test } from "node:test";
import {
  answers,
  boardOption,
  choose,
  open,
  pageFor,
  pegLabels,
  playMoves,
  press,
  status,
  visit,
} from "./harness.js";

for (const [seat, count] of [
  ["first", 11],
  ["second", 26],
]) {
  test(`going ${seat}, there are ${count} rules, and each drill is won by the rule that it names`, async (t) => {
    const [{ rules }] = answers(["strategy", "--rules", "--seat", seat]);
    const page = await open(t, "#learn");
    await choose(page, `Going ${seat}`);
    assert.deepEqual(
      [rules.length, await page.locator(".rule").getByRole("img").count()],
      [count, count],
    );
    const drilled = new Set();
    for (const _ of rules) {
      const board = boardOption(await pegLabels(page));
      await page.keyboard.press("?");
      const [, move, number] = (await status(page)).match(/^Play (.*?)\. It is rule (\d+)/);
      const [{ balls, frame, outcome }] = answers(["solve", "--board", board, "--moves", move]);
      assert.equal(outcome, "loss");
      assert(
        rules[number - 1].positions.some(
          (each) => `${each.balls} ${each.frame}` === `${balls} ${frame}`,
        ),
      );
      drilled.add(number);
      await page.keyboard.press(">");
    }
    assert(drilled.size >= 0.8 * count, `only ${drilled.size} rules were drilled`);
  });
}

test("a drill marks a wrong answer and a right one, and a reload keeps it", async (t) => {
  const page = await open(t, "#learn?drill=6&pegs=5");
  const [{ moves }] = answers(["solve", "--board", boardOption(await pegLabels(page))]);
  await playMoves(page, moves.at(-1).notation);
  assert.match(await status(page), /^Not that one/);
  await press(page, "Undo");
  await playMoves(page, moves[0].notation);
  await page.reload();
  assert.match(await status(page), /^That wins! It is rule \d+: Leave/);
});

test("every view of the smallest and oddest games opens", async (t) => {
  const games = ["--pegs 1", "--pegs 1 --without red", "--pegs 2 --normal", "--without green"];
  for (const game of games) {
    const page = await open(t, "", { url: pageFor(game.split(" ")) });
    for (const view of ["toy", "learn", "sheets", "play"]) {
      await visit(page, `#${view}`);
      assert.equal(await page.locator(`main.${view}-view`).count(), 1);
      await page.keyboard.press("?");
    }
    assert.equal(await page.locator(".notice").count(), 0);
  }
});
