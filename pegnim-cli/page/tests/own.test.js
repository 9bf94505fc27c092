// A game keeps its rules and its players, and each game has its own lessons.

import assert from "node:assert/strict";
import { test } from "node:test";
import {
  choose,
  copied,
  FINISHED,
  fieldsIn,
  flipTwist,
  open,
  openTab,
  pageFor,
  pegLabels,
  playMoves,
  press,
  pressAgain,
  reopen,
  review,
  said,
  settled,
  status,
} from "./harness.js";

const ONE_BALL_LEFT = "#play?moves=a1.b2&level=friend&pegs=2";

for (const [name, change] of Object.entries({
  "another ending": (page) => flipTwist(page, "The last to move wins"),
  "a lost ball": (page) => press(page, "blue ball 2 is lost"),
  "fewer pegs": (page) => press(page, "Remove peg 2"),
})) {
  test(`${name} is for the next game, which is offered`, async (t) => {
    const page = await open(t, ONE_BALL_LEFT);
    await openTab(page, "My toy");
    await change(page);
    assert.match(await page.locator(".notice").innerText(), /for the next game/);
    const toy = await pegLabels(page);
    await press(page, "Start one");
    assert.deepEqual([await pegLabels(page), fieldsIn(page).get("moves")], [toy, null]);
    await press(page, "Undo that");
    await openTab(page, "Play");
    await page.reload();
    await playMoves(page, "1 blue on 2");
    assert.match(await status(page), /^Player 2 wins!/);
    const other = await open(t, new URL(await copied(page, "Copy link")).hash);
    assert.equal(await status(other), await status(page));
  });
}

test("each game keeps its own players, and a game against the computer has no names", async (t) => {
  const page = await open(t, "#marbles?takes=212122&marbles-level=friend&pegs=5");
  await page.getByLabel("Goes first").fill("Ann");
  await page.getByLabel("Goes second").fill("Bob");
  await press(page, "Take 1");
  await openTab(page, "Play");
  await review(page, "Mum: 4 yellow on 5\nDad: 1 red on 1");
  await page.reload();
  assert.match(await status(page), /^Dad played .* Mum to move/);
  await choose(page, "Hard");
  await press(page, "New game");
  assert.doesNotMatch(await copied(page, "Copy link"), /Mum|Dad|Ann|Bob/);
  await openTab(page, "Marbles");
  assert.match(await status(page), /^Ann wins!/);
});

test("a copied game against the computer is reviewed in good English", async (t) => {
  const page = await open(t, FINISHED.replace("&level=friend", ""));
  await review(page, await copied(page, "Copy game as text"));
  assert.match(await status(page), /^You win!/);
  await page.locator(".moves button").nth(1).click();
  assert.match(await status(page), /Your turn\.$/);
  await press(page, "New game");
  await playMoves(page, "1 red on 1");
  await said(page, /^Computer played/);
  await review(page, "You: 1 red on 1\nGran: 2 blue on 2");
  assert.match(await status(page), /Your turn\.$/);
});

test("a long name with an emoji stays whole", async (t) => {
  const page = await open(t);
  await review(page, "Grandmother Johanna😀: 1 red on 1");
  await page.reload();
  assert.match(await status(page), /^Grandmother Johanna😀 played/);
});

test("no error leaves a view dead, even one that stops the engine", async (t) => {
  const stops = (page) =>
    page.replace(
      "<script>",
      `<script>const real = WebAssembly.instantiate;
      WebAssembly.instantiate = async (code) => {
        const { exports } = (await real(code)).instance;
        let isDead = false;
        window.starts = (window.starts ?? 0) + 1;
        const answer = (limit) => {
          [isDead, window.stops] = [isDead || window.stops === true, false];
          if (isDead) throw new WebAssembly.RuntimeError("unreachable");
          return exports.answer(limit);
        };
        return { instance: { exports: { ...exports, answer } } };
      };
      console.error = () => {};`,
    );
  const page = await open(t, "#toy?moves=a1&level=friend&pegs=5", { url: pageFor([], [], stops) });
  await page.evaluate(() => Object.assign(window, { stops: true }) && undefined);
  await openTab(page, "Play");
  await page.getByText("Something went wrong in Play").waitFor();
  await page.waitForFunction(() => window.starts === 2);
  await press(page, "Start afresh");
  await playMoves(page, "1 blue on 2");
  await said(page, /Computer played/);
});

test("a reload keeps the score sheet that is being typed", async (t) => {
  const page = await open(t);
  await page.getByLabel("Paste a score sheet").fill("Mum: 4 yellow on 5\nDad: ");
  await page.reload();
  assert.equal(
    await page.getByLabel("Paste a score sheet").inputValue(),
    "Mum: 4 yellow on 5\nDad: ",
  );
});

async function step(page, name, times) {
  for (let each = 0; each < times; each++) await pressAgain(page, name);
}

test("each game has its own place in the lessons", async (t) => {
  const page = await open(t, "#learn");
  const flipHanoi = async () => {
    await openTab(page, "My toy");
    await flipTwist(page, "Towers of Hanoi");
    await openTab(page, "Learn");
    return status(page);
  };
  await step(page, "Next", 8);
  assert.match(await flipHanoi(), /^Puzzle 1 of 6/);
  await step(page, "Next", 2);
  assert.match(await flipHanoi(), /^Puzzle 9 of 11/);
  await reopen(page);
  assert.match(await flipHanoi(), /^Puzzle 3 of 6/);
});

test("progress that is made from a link is kept, for that link's game", async (t) => {
  const page = await open(t, "#learn?drill=3&pegs=5");
  await step(page, "Next", 1);
  await reopen(page, "#learn?normal=yes&pegs=5");
  await step(page, "Next", 4);
  await reopen(page, "#learn");
  assert.match(await status(page), /^Puzzle 4 of 11/);
  await reopen(page, "#learn?normal=yes&pegs=5");
  await openTab(page, "My toy");
  await press(page, "Keep this one");
  await page.reload();
  await settled(page);
  await openTab(page, "Learn");
  assert.match(await status(page), /^Puzzle 5 of/);
});
