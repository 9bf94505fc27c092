// Nothing that a user entered is lost.

import assert from "node:assert/strict";
import { test } from "node:test";
import {
  answers,
  choose,
  copied,
  FINISHED,
  fieldsIn,
  open,
  openTab,
  press,
  said,
  settled,
  status,
} from "./harness.js";

const MUMS = FINISHED.replace("&pegs", "&first=Mum&second=Kid&pegs");
const fieldsOf = (page) => Object.fromEntries(fieldsIn(page));

const WIPES = {
  "Reset the toy": ["#toy?lost=00100&pegs=5", (page) => press(page, "Reset the toy")],
  "fewer pegs": ["#toy?lost=00001&pegs=5", (page) => press(page, "Remove peg 5")],
  "fewer colours": ["#toy?lost=00001&pegs=5", (page) => press(page, "Remove purple")],
  "a ready toy": ["#toy?lost=00001&pegs=5", (page) => press(page, "A small toy")],
  "a level in the middle of a reviewed game": [
    "#play?moves=a1.b2.c3&undone=2&level=friend&review=yes&pegs=5",
    (page) => choose(page, "Perfect"),
  ],
  Clear: ["#toy?table=a1&pegs=5", (page) => press(page, "Clear")],
  "Play on": ["#toy?moves=a1.b2&pegs=5", (page) => press(page, "Play on")],
  "a lost ball on the pegs": ["#toy?table=a1&pegs=5", (page) => press(page, "red ball 1 is lost")],
  "New game": ["#play?moves=a1.b2&pegs=5", (page) => press(page, "New game")],
  "a move in a finished game": [
    MUMS.replace("&pegs", "&undone=6&hand=a2&pegs"),
    (page) => press(page, "Done"),
  ],
  "Who goes first": [
    "#play?moves=a1.b2&pegs=5",
    (page) => choose(page, "Computer").then(() => said(page, /Computer played/)),
  ],
  "another pile": ["#marbles?takes=12&pegs=5", (page) => press(page, "One marble more")],
};
for (const [name, [hash, wipe]] of Object.entries(WIPES)) {
  test(`${name} has a visible undo`, async (t) => {
    const page = await open(t, hash);
    const before = fieldsOf(page);
    await wipe(page);
    assert.notDeepEqual(fieldsOf(page), before);
    await page.keyboard.type("g");
    await press(page, "Undo that");
    assert.deepEqual(fieldsOf(page), before);
  });
}

test("a finished game is a record, and a level is for the next", async (t) => {
  for (const hash of [MUMS, "#marbles?takes=2121221&marbles-level=friend&first=Mum&pegs=5"]) {
    const page = await open(t, hash);
    await page.getByLabel("Goes first").fill("Dad");
    await choose(page, "Perfect");
    await page.reload();
    assert.match(await status(page), /^Mum wins!/);
    await press(page, "Play again");
    assert.match(page.url(), /[?&-]level=perfect/);
    await choose(page, "A friend");
    assert.match(await status(page), /Dad to move/);
  }
});

test("the copied game has the players' names", async (t) => {
  for (const [hash, names] of [
    [MUMS, ["Mum", "Kid"]],
    [FINISHED.replace("&level=friend", ""), ["You", "Computer"]],
  ]) {
    const [{ moves }] = answers(
      ["review", "-"],
      await copied(await open(t, hash), "Copy game as text"),
    );
    assert.deepEqual([moves[0].name, moves[1].name], names);
  }
});

test("what is typed is kept, though the cursor is still in its box", async (t) => {
  const leavings = [
    (page) => page.reload(),
    (page) => page.goBack(),
    (page) => page.getByRole("link", { name: "Learn" }).dispatchEvent("click"),
  ];
  for (const leave of leavings) {
    const page = await open(t);
    await openTab(page, "My toy");
    await page.getByLabel("Name of colour 1").fill("pink");
    await leave(page);
    await page.waitForURL(/colours=pink,/);
  }
  const page = await open(t);
  await page.getByLabel("Paste a score sheet").fill("4 yellow on 5");
  await openTab(page, "Learn");
  await openTab(page, "Play");
  await settled(page);
  assert.equal(await page.getByLabel("Paste a score sheet").inputValue(), "4 yellow on 5");
});
