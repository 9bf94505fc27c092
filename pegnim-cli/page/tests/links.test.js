// The address, and the browser's history.

import assert from "node:assert/strict";
import { test } from "node:test";
import {
  choose,
  copied,
  FINISHED,
  open,
  openTab,
  pageFor,
  pegLabels,
  picturesOn,
  place,
  playMoves,
  press,
  said,
  settled,
  status,
  visit,
} from "./harness.js";

test("a reload loses nothing, in any view", async (t) => {
  const page = await open(t, "#marbles");
  await choose(page, "A friend");
  await press(page, "Take 2");
  await openTab(page, "Play");
  await choose(page, "A friend");
  await playMoves(page, "3 green on 4", "red on 1, blue on 5");
  await press(page, "Undo");
  await place(page, "2 yellow on 5");
  await press(page, "Values");
  const before = await page.locator("main").innerText();
  await page.reload();
  await settled(page);
  assert.equal(await page.locator("main").innerText(), before);
  await press(page, "Redo");
  assert.match(await status(page), /played red on 1, blue on 5/);
  await openTab(page, "Marbles");
  assert.match(await status(page), /took 2, leaving 9/);
});

test("Back steps through views and games, not through moves, and then leaves", async (t) => {
  const page = await open(t, "#play?level=friend&pegs=5");
  await playMoves(page, "3 green on 4", "1 red on 1");
  await press(page, "New game");
  await openTab(page, "Learn");
  await page.goBack();
  await said(page, /^Player 1 to move/);
  await page.goBack();
  await said(page, /played 1 red on 1/);
  await page.goForward();
  await said(page, /^Player 1 to move/);
  await page.goBack();
  await said(page, /played 1 red on 1/);
  await page.evaluate(() => setTimeout(() => history.back()));
  await page.waitForURL("about:blank");
});

test("Back to another view keeps what was done meanwhile", async (t) => {
  const page = await open(t);
  await openTab(page, "My toy");
  await press(page, "Swap pegs 1 and 2");
  await page.reload();
  await settled(page);
  await page.goBack();
  await said(page, /Your turn/);
  assert.match((await pegLabels(page))[0], /^Peg 2/);
});

test("a copied link opens the same game, on any copy of the page", async (t) => {
  const page = await open(t, FINISHED);
  const { hash } = new URL(await copied(page, "Copy link"));
  const url = pageFor(["--colours", "pink,black,green,yellow,purple", "--without", "green"]);
  assert.deepEqual(await pegLabels(await open(t, hash, { url })), await pegLabels(page));
});

test("a link is followed though the page writes its address before it hears of the link", async (t) => {
  const page = await open(t);
  await page.evaluate((hash) => {
    location.hash = hash;
    dispatchEvent(new Event("storage"));
    return new Promise((shown) => addEventListener("hashchange", () => shown(), { once: true }));
  }, FINISHED);
  assert.match(await status(page), /^Player 1 wins/);
});

test("a damaged link gets a message and a fresh game", async (t) => {
  const page = await open(t, "#%E0%A4%A");
  assert.match(await page.locator(".notice p").innerText(), /^This link is damaged/);
  const fields = [
    "moves=a1.a2",
    "moves=a1..b2",
    "moves=z9",
    "moves=a",
    "moves=b2b3",
    "undone=1",
    "hand=a1a1",
    "start=b1b1",
    "table=a1a2",
    "level=constructor",
    "seat=3",
    "colours=red,red,green,yellow,purple",
    "colours=<b>,blue,green,yellow,purple",
    "colours=red",
    "order=11345",
    "lost=20000",
    "pile=100",
    "pile=2&takes=21",
    "takes=3",
    "most=7",
    "drill=0",
    "checked=yes",
    "answer=a1a1",
    "sheet=1e3",
    "toString=1",
    "twists=nonsense",
    "twists=not-on+1:6",
    "twists=hanoi&moves=a2.b2",
    `first=${"x".repeat(81)}`,
    "balls=0",
    "heights=44",
    "play-toy=pegs%3D9",
  ];
  const cut = [20, 30, 50, FINISHED.length - 1].map((length) => FINISHED.slice(0, length));
  for (const hash of ["#nowhere", ...cut, ...fields.map((field) => `#play?${field}&pegs=5`)]) {
    await visit(page, FINISHED);
    await visit(page, hash);
    assert.match(await page.locator(".notice p").innerText(), /^This link is damaged/, hash);
    assert.match(await status(page), /^Your turn/, hash);
  }
  for (const hash of ["#play?pegs=9", "#play?twists=hanoi&pegs=6"]) {
    await visit(page, hash);
    assert.match(await page.locator(".notice").innerText(), /damaged/);
  }
});

test("a player's name stays text, and is one that a saved game can hold", async (t) => {
  const name = `Al <img src=x>&"'%`;
  const page = await open(t, FINISHED);
  await page.getByLabel("Goes first").fill("Al #1");
  assert.match(await page.locator(".complaint").innerText(), /cannot be a player's name/);
  for (const label of ["Goes first", "Goes second"]) {
    await page.getByLabel(label).fill(name);
  }
  await page.reload();
  assert((await status(page)).startsWith(`${name} wins!`));
  assert.equal(await page.locator(".chart text").first().textContent(), `Winning: ${name}`);
  assert.equal(await page.locator("img").count(), 0);
});

test("what follows a whole link does no harm, and a cut one stays on its view", async (t) => {
  const page = await open(t, FINISHED);
  const shown = await picturesOn(page);
  for (const end of [
    ".",
    ")",
    "/",
    ").",
    "&utm_source=x",
    "?utm_source=x&y=1",
    "&ref=mail",
    "%22",
  ]) {
    await visit(page, `#marbles${end.replace("&ref=mail", "").replace("&y=1", "")}`);
    assert.equal(await page.locator(".notice, main:not(.marbles-view)").count(), 0, end);
    await visit(page, FINISHED + end);
    assert.deepEqual(
      [await picturesOn(page), await page.locator(".notice").count()],
      [shown, 0],
      end,
    );
  }
  for (const [cut, view] of [
    ["#marbles?pile=1", "marbles"],
    ["#she", "sheets"],
    ["#sheets?sheet=258", "sheets"],
  ]) {
    await visit(page, cut);
    assert.equal(await page.locator(`.notice, .${view}-view, .key`).count(), 2, cut);
  }
});

test("the address catches up after the browser has refused calls to its history", async (t) => {
  const page = await open(t, "#marbles?marbles-level=friend&pegs=5");
  await page.evaluate(() => {
    history.replaceState = () => {
      throw new DOMException("Too many", "SecurityError");
    };
  });
  await page.keyboard.type("121");
  await said(page, /leaving 7/);
  assert(!page.url().includes("takes"));
  await page.evaluate(() => delete history.replaceState);
  await page.waitForURL(/takes=121&/);
});
