// A child who cannot read, and taps at everything.

import assert from "node:assert/strict";
import { test } from "node:test";
import {
  choose,
  colour,
  control,
  FINISHED,
  open,
  PHONE,
  peg,
  place,
  playMoves,
  press,
  pressAgain,
  said,
  status,
} from "./harness.js";

test("a ball that has nowhere to go does not lift, and a hand points at Done", async (t) => {
  const page = await open(t, "", PHONE);
  const count = (selector) => page.locator(selector).count();
  await place(page, "2 purple on 5");
  assert.deepEqual([await count(".idle"), await count("#done .pointer")], [10, 0]);
  await colour(page, "yellow").tap();
  assert.deepEqual([await count(".lifted"), await count("#done .pointer")], [0, 1]);
  await press(page, "Undo");
  await place(page, "1 yellow on 4");
  assert.deepEqual([await count(".lifted, .cue.open"), await count("#done .pointer")], [0, 1]);
});

test("nor does one that a twist keeps off every peg", async (t) => {
  for (const hash of [
    "#play?start=a3b1b2&twists=hanoi&pegs=3",
    "#toy?table=b1b2a3&twists=hanoi&pegs=3",
  ]) {
    const page = await open(t, hash);
    await colour(page, "green").click();
    assert.equal(await page.locator(".lifted").count(), 0);
  }
});

test("the result is a picture that stays", async (t) => {
  for (const [hash, label] of [
    [FINISHED.replace("&pegs", "&first=Mum&pegs"), "The cup goes to: Mum"],
    [FINISHED.replace("level=friend", "seat=2"), "The cup goes to: Computer"],
    ["#marbles?takes=2121221&pegs=5", "The cup goes to: You"],
    ["#marbles?pile=2&takes=11&pegs=5", "A draw"],
  ]) {
    const page = await open(t, hash, PHONE);
    const before = await page.locator(".status").innerHTML();
    await page.locator(".live").tap();
    await page.keyboard.type("g1");
    assert.equal(await page.locator(".status").innerHTML(), before);
    assert.equal(await page.locator(".result").getAttribute("aria-label"), label);
    assert.equal(await page.locator(".result .cup-icon").count(), label === "A draw" ? 0 : 1);
  }
});

test("the computer moves however often the toy is tapped", async (t) => {
  const page = await open(t, "", PHONE);
  await playMoves(page, "1 red on 1");
  for (let taps = 0; !/Computer played/.test(await status(page)); taps++) {
    assert(taps < 200);
    await peg(page, 3).tap();
    await press(page, "Values");
  }
});

test("the computer takes over a turn that was undone", async (t) => {
  for (const hash of [
    "#marbles?takes=12&marbles-level=friend&pegs=5",
    "#play?moves=a1.b2&level=friend&pegs=5",
  ]) {
    const page = await open(t, hash);
    await press(page, "Undo");
    await choose(page, "Perfect");
    await said(page, /^Computer (took|played).*Your turn/);
  }
});

test("a double tap, or a key held down, acts once", async (t) => {
  const page = await open(t, "#marbles?marbles-level=friend&pegs=5");
  await control(page, "Take 2").dblclick();
  assert.match(await status(page), /leaving 9/);
  await page.keyboard.down("1");
  await page.keyboard.down("1");
  assert.match(await status(page), /leaving 8/);
  await pressAgain(page, "Take 1");
  assert.match(await status(page), /leaving 7/);
  const lesson = await open(t, "#learn");
  await control(lesson, "Next").dblclick();
  assert.match(await status(lesson), /^Puzzle 2 of 11/);
});
