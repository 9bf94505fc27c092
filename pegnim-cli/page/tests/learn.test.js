// The rules of thumb and their drill.

import assert from "node:assert/strict";
import { test } from "node:test";
import {
  answers,
  boardOption,
  choose,
  fieldsIn,
  open,
  PHONE,
  pageFor,
  pegLabels,
  playMoves,
  press,
  said,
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
    assert.deepEqual([rules.length, await page.locator("li.rule").count()], [count, count]);
    const drilled = new Set();
    for (const _ of rules) {
      const board = boardOption(await pegLabels(page));
      const card = await page.locator(".own").innerText();
      await page.keyboard.press("?");
      const [, move, number, words] = (await status(page)).match(
        /^Play (.*?)\. It is rule (\d+): (.*)/,
      );
      assert(card.startsWith(number) && card.includes(words), `${card} lacks ${words}`);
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
    assert.match(await status(page), new RegExp(`^That was the last of the ${count} puzzles`));
    await press(page, "Previous");
    assert.match(await status(page), new RegExp(`^Puzzle ${count} of ${count}\\.`));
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

test("the rules that answer the most positions are marked to learn first", async (t) => {
  const [{ rules }] = answers(["strategy", "--rules"]);
  const text = ({ balls, frame }) => `(${balls}) [${frame}]`;
  const solved = (texts) => answers(["solve", "--file", "-"], texts.join("\n"));
  const left = rules.map(({ positions }) => positions.map(text));
  const faced = new Set(solved(left.flat()).flatMap(({ moves }) => moves.map(text)));
  faced.delete("() []");
  const nexts = solved([...faced]).map(({ moves }) => moves.map(text));
  const counts = left.map(
    (own) => nexts.filter((next) => next.some((it) => own.includes(it))).length,
  );
  const page = await open(t, "#learn");
  const marks = (await page.locator("li.rule .first").allTextContents()).map((it) =>
    it.match(/\d+/g).map(Number),
  );
  const most = [...counts].sort((a, b) => b - a).slice(0, 3);
  assert.deepEqual(
    marks,
    counts.filter((it) => most.includes(it)).map((it) => [it, faced.size]),
  );
});

test("going second, the openings that cannot be beaten are listed", async (t) => {
  const [{ unpunished }] = answers(["strategy", "--rules", "--seat", "second"]);
  const page = await open(t, "#learn?rules=2&pegs=5");
  const method = page.locator('[data-key="How to win"]');
  assert.deepEqual(
    await method.locator(".openings li").allTextContents(),
    unpunished.map(({ play }) => play),
  );
  assert.match(
    await method.innerText(),
    /9 winning first moves, counting as one.*After one of those/s,
  );
});

test("on a phone a puzzle and its rule fit on one screen, and practice is a tap away", async (t) => {
  const page = await open(t, "#learn?drill=7&pegs=5", PHONE);
  const [toy, rule] = [
    await page.locator(".live").boundingBox(),
    await page.locator(".own").boundingBox(),
  ];
  assert(rule.y + rule.height - toy.y <= PHONE.viewport.height);
  await press(page, "Practise a game");
  await playMoves(page, "4 yellow on 5");
  await said(page, /Computer played/);
  assert.equal(fieldsIn(page).get("level"), "practice");
  await visit(page, "#learn?rules=2&pegs=5");
  await press(page, "Practise a game");
  await press(page, "Hint");
  assert.match(await status(page), /to win\. Rule of thumb/);
  assert.equal(fieldsIn(page).get("seat"), "2");
});
