// What the device remembers.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import {
  choose,
  fieldsIn,
  flipTwist,
  open,
  openTab,
  pageFor,
  pegLabels,
  press,
  pressAgain,
  rename,
  reopen,
  review,
  said,
  settled,
  status,
  visit,
} from "./harness.js";

const VERSION_1 = readFileSync(new URL("fixtures/memory-1.json", import.meta.url), "utf8");
const VERSION_2 = readFileSync(new URL("fixtures/memory-2.json", import.meta.url), "utf8");
const stored = (page) => page.evaluate(() => localStorage.getItem("pegnim"));

async function openWith(test, text, hash) {
  const page = await open(test);
  await page.evaluate((text) => localStorage.setItem("pegnim", text), text);
  await reopen(page, hash);
  return page;
}

test("the toy, its twists and each seat's progress are there when the file is opened again", async (t) => {
  const page = await open(t, "#toy");
  await rename(page, 1, "pink");
  await press(page, "Swap pegs 1 and 2");
  await flipTwist(page, "A cap on stacks");
  await openTab(page, "Learn");
  for (const step of ["Going second", "Next", "Going first", "Next", "Next"])
    await (step === "Next" ? pressAgain : choose)(page, step);
  assert.deepEqual(JSON.parse(await stored(page)), JSON.parse(VERSION_2));
  await reopen(page);
  assert.match((await pegLabels(page))[0], /^Peg 2/);
});

for (const [version, text] of [VERSION_1, VERSION_2].entries()) {
  test(`version ${version + 1} opens whole, and is saved as the latest`, async (t) => {
    const page = await openWith(t, text);
    await openTab(page, "Learn");
    assert.equal(new URL(page.url()).hash, JSON.parse(VERSION_1).link);
    for (const step of ["Next", "Previous"]) await pressAgain(page, step);
    assert.deepEqual(JSON.parse(await stored(page)), JSON.parse(VERSION_2));
  });
}

test("a link or a pasted game shows its own, and overwrites nothing", async (t) => {
  const page = await openWith(t, VERSION_2, "#learn?drill=9&pegs=5");
  assert.match(await status(page), /^Puzzle 9 of 11/);
  await openTab(page, "My toy");
  await press(page, "red ball 1 is lost");
  await press(page, "Use my own toy");
  assert.match(fieldsIn(page).get("colours"), /^pink/);
  await openTab(page, "Play");
  await review(page, "pegs 3\nhanoi\n1 red on 3");
  assert.deepEqual(
    [(await pegLabels(page)).length, JSON.parse(await stored(page))],
    [3, JSON.parse(VERSION_2)],
  );

  await visit(page, "#toy?twists=hanoi&pegs=3");
  await press(page, "Keep this one");
  assert.match(await stored(page), /twists=hanoi/);
  await press(page, "Undo that");
  assert.deepEqual(JSON.parse(await stored(page)), JSON.parse(VERSION_2));
  await reopen(page, "#marbles?pile=15&pegs=5");
  assert.match(page.url(), /colours=pink.*drill=3.*pile=15/);
});

test("a page that was made for a game has a memory of its own", async (t) => {
  const page = await open(t, "#toy", { url: pageFor(["--pegs", "3"]) });
  await rename(page, 1, "pink");
  await reopen(page);
  assert.deepEqual([fieldsIn(page).get("colours"), await stored(page)], ["pink,blue,green", null]);
});

test("Back keeps the toy", async (t) => {
  const page = await open(t, "#play?moves=a1&level=friend&pegs=5");
  await press(page, "New game");
  await openTab(page, "My toy");
  await rename(page, 1, "pink");
  await page.goBack();
  await said(page, /^Player 1 to move/);
  await page.goBack();
  await said(page, /played 1 red on 1/);
  assert.match(fieldsIn(page).get("colours"), /^pink/);
});

test("a memory that cannot be read is left alone, and the user is told", async (t) => {
  for (const text of [
    "{",
    "null",
    '{"version":3,"lessons":{}}',
    '{"version":2,"lessons":{"pegs=5":{"seat":0}}}',
    '{"version":1,"link":"#learn?x"}',
  ]) {
    const page = await openWith(t, text, "#toy");
    await rename(page, 1, "pink");
    await page.getByText("damaged, or from a later version").waitFor();
    assert.equal(await stored(page), text);
  }
});

test("where the browser will not store, the page says how to keep the toy", async (t) => {
  const refusals = [
    () => Object.defineProperty(window, "localStorage", { get: () => JSON.parse("denied") }),
    () => Object.assign(Storage.prototype, { setItem: () => JSON.parse("full") }),
  ];
  for (const refuse of refusals) {
    const page = await open(t);
    await page.addInitScript(refuse);
    await reopen(page);
    await visit(page, "#toy");
    await rename(page, 1, "pink");
    assert.match(await page.locator(".notice").innerText(), /will not remember.*bookmark/);
    await page.reload();
    await settled(page);
    assert.match(fieldsIn(page).get("colours"), /^pink/);
  }
});

test("a link's toy is not kept even where the user's is the stock one", async (t) => {
  const page = await open(t, "#toy?twists=hanoi&pegs=4");
  await press(page, "Swap pegs 1 and 2");
  assert.equal(await stored(page), null);
});

test("two tabs share one toy and one course", async (t) => {
  const one = await open(t, "#toy");
  const two = await one.context().newPage();
  await two.goto(one.url());
  // A tab that starts after the change would have opened a link to the earlier toy.
  await settled(two);
  await rename(one, 1, "pink");
  await two.waitForURL(/colours=pink/);
  await rename(two, 2, "black");
  await one.waitForURL(/colours=pink,black/);
  for (const [page, drill] of [
    [one, 2],
    [two, 3],
  ]) {
    await openTab(page, "Learn");
    await pressAgain(page, "Next");
    for (const each of [one, two]) await each.waitForURL(new RegExp(`drill=${drill}`));
  }
});

test("Back from a reset shows the toy that was", async (t) => {
  const page = await openWith(t, VERSION_1, "#toy");
  await press(page, "Reset the toy");
  await page.goBack();
  await press(page, "Keep this one");
  assert.match(await stored(page), /colours=pink/);
});
