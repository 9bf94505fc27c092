// A sheet is its code.

import assert from "node:assert/strict";
import { test } from "node:test";
import {
  answers,
  boardOption,
  choose,
  codeOn,
  fixture,
  flipTwist,
  open,
  openTab,
  pageFor,
  pagesOf,
  picturesOn,
  press,
  settled,
  typeCode,
  visit,
} from "./harness.js";

const papers = (page) => page.locator(".papers").innerHTML();
const keyOf = (page) => page.locator(".key .answers").allTextContents();

test("a printed code brings back its sheet and its key on another device, with another toy", async (t) => {
  const [teacher, other] = [
    await open(t),
    await open(t, "#sheets", { url: pageFor(["--pegs", "3", "--normal"]) }),
  ];
  for (const [code, hash] of Object.entries(fixture("codes-1"))) {
    await visit(teacher, hash);
    assert.equal(await codeOn(teacher), code);
    await typeCode(other, ` sheet ${code.toLowerCase().replaceAll("-", " – ")}.`);
    assert.equal(await papers(other), await papers(teacher), code);
  }
});

test("any one slip of the pen gives a message, and no sheet", async (t) => {
  const page = await open(t, "#sheets", { url: pageFor([], ["readCode"]) });
  const accepted = await page.evaluate(
    (codes) => {
      const slips = (code) =>
        [...code].flatMap((sign, at) => {
          const [before, after] = [code.slice(0, at), code.slice(at + 1)];
          const others = [..."0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ", "", sign + sign];
          const swapped = before + after.slice(0, 1) + sign + after.slice(1);
          return [...others.map((other) => before + other + after), swapped];
        });
      const bare = codes.map((code) => code.replaceAll("-", ""));
      return bare.flatMap((code) =>
        slips(code).filter((it) => it !== code && window.inner.readCode(it)),
      );
    },
    Object.keys(fixture("codes-1")),
  );
  assert.deepEqual(accepted, []);
  const before = await papers(page);
  for (const typed of ["941274-BCD", "25.8", "0", "1234567"]) {
    await typeCode(page, typed);
    assert.match(await page.locator(".complaint").innerText(), /no sheet’s code/);
    assert.equal(await papers(page), before);
  }
});

test("a bare number asks for the settings before it shows a key", async (t) => {
  const page = await open(t, "#sheets");
  await typeCode(page, " Sheet 941,274");
  for (const option of ["Marbles", "3"]) await choose(page, option);
  await page.reload();
  await settled(page);
  assert.deepEqual(await keyOf(page), []);
  await press(page, "They are the same: show the key");
  assert.deepEqual((await keyOf(page)).slice(0, 4), ["Take 3", "Take 1", "Take 1", "Take 2"]);

  await typeCode(page, "964348");
  await choose(page, "Peg Nim");
  await flipTwist(page, "Towers of Hanoi");
  await press(page, "They are the same: show the key");
  assert.equal((await keyOf(page)).at(-1), "2 purple on 5red on 4, green on 2");
  assert.equal(await page.evaluate(() => localStorage.getItem("pegnim")), null);
});

test("a twist, a lost ball or another take leaves the sheet on show as it is", async (t) => {
  for (const hash of ["#sheets", "#sheets?sheet=941274&sheet-game=marbles&sheet-most=3&pegs=5"]) {
    const page = await open(t, hash);
    const before = await papers(page);
    await openTab(page, "My toy");
    await flipTwist(page, "Towers of Hanoi");
    await press(page, "red ball 1 is lost");
    await openTab(page, "Marbles");
    await choose(page, "5");
    await page.reload();
    await openTab(page, "Worksheets");
    assert.equal(await papers(page), before);
    await choose(page, "Peg Nim");
    await press(page, "New sheet");
    assert.match(await papers(page), /No ball may rest on an earlier colour/);
  }
});

test("Back returns to a sheet as it was, though the toy has changed since", async (t) => {
  const page = await open(t, "#sheets");
  const code = await codeOn(page);
  await press(page, "New sheet");
  await openTab(page, "My toy");
  await flipTwist(page, "Towers of Hanoi");
  await page.evaluate(() => history.go(-2));
  await page.locator(".code").first().waitFor();
  assert.equal(await codeOn(page), code);
});

test("a sheet is filled wherever the game can fill it, with every answer in its key", async (t) => {
  const page = await open(t, "#sheets", { url: pageFor() });
  for (const seat of [1, 2]) {
    await visit(page, `#sheets?twists=max-stack+2&sheet=5151&sheet-seat=${seat}&pegs=5`);
    const exercises = await page.locator(".key .exercises > li").all();
    assert.deepEqual([exercises.length, await pagesOf(page)], [9, 2]);
    for (const exercise of exercises.slice(-2)) {
      const labels = (await exercise.locator(".toy").getAttribute("aria-label")).split(". ");
      const game = ["--max-stack", "2", "--board", boardOption(labels.slice(0, 5))];
      for (const answer of await exercise.locator(".answers li").allTextContents()) {
        const move = answer.includes(" ")
          ? answer
          : answer
              .replace(/^(..)\1$/, "2 $1")
              .replace(/(\w)(\d)/g, "$1 on $2, ")
              .slice(0, -2);
        assert.equal(answers(["solve", ...game, "--moves", move])[0].outcome, "loss");
      }
    }
  }
});

test("a sheet that the game cannot fill says why", async (t) => {
  // With one ball to a move, every game has 15 moves, and no move matters.
  const page = await open(t, "#sheets?twists=max-stack+1,max-spread+1&pegs=5");
  assert.match(
    await page.locator(".shortfall").first().innerText(),
    /a move that wins and a move that loses.*none/,
  );
  await visit(page, "#sheets?sheet-seat=2&pegs=2");
  const count = await page.locator(".key .exercises > li").count();
  assert.match(
    await page.locator(".shortfall").first().innerText(),
    new RegExp(`first move that loses.*${count || "none"}`),
  );
});

test("a sheet that was printed short keeps its exercises under their numbers", async (t) => {
  const page = await open(t);
  for (const [hash, printed] of Object.entries(fixture("short-sheets"))) {
    await visit(page, hash);
    assert((await picturesOn(page)).startsWith(printed), hash);
  }
});
