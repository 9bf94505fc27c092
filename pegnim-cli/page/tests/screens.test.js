// Small screens, high zooms and other keyboards.

import assert from "node:assert/strict";
import { test } from "node:test";
import { control, copied, FINISHED, open, PHONE, press, status, visit } from "./harness.js";

const sized = (width, height) => ({ viewport: { width, height } });

/** Whether all of each element is on the screen, with nothing over its middle. */
const isInView = (locator) =>
  locator.evaluateAll(
    (all) =>
      all.length > 0 &&
      all.every((each) => {
        const { left, top, right, bottom } = each.getBoundingClientRect();
        const isInside = Math.min(left, top, innerWidth - right, innerHeight - bottom) > -1;
        return (
          isInside &&
          each.contains(document.elementFromPoint((left + right) / 2, (top + bottom) / 2))
        );
      }),
  );

test("the rules, the toy and its buttons are all on an upright first screen", async (t) => {
  for (const size of ["360x640", "768x1024", "1024x768", "1280x720", "1920x1080"]) {
    const page = await open(t, "", sized(...size.split("x").map(Number)));
    assert(await isInView(page.locator(".opening strong, .live, #done")), size);
  }
});

test("every game fits a phone on its side", async (t) => {
  for (const screen of [sized(750, 350), sized(640, 360), sized(568, 320)]) {
    const page = await open(t, "", screen);
    for (const hash of ["#play", FINISHED, "#toy?pegs=8", "#learn", "#marbles?most=6&pegs=5"]) {
      await visit(page, hash);
      assert(
        await isInView(page.locator("nav a, .opening strong, .status, .live, .stage button")),
        hash,
      );
    }
  }
});

test("no button is too narrow for a finger", async (t) => {
  const page = await open(t, "", sized(320, 568));
  for (const hash of [
    FINISHED,
    "#toy?pegs=8",
    "#toy?twists=max-stack+2&pegs=5",
    "#learn",
    "#marbles?most=6&pegs=5",
    "#sheets?sheet-game=marbles&pegs=5",
  ]) {
    await visit(page, hash);
    const narrow = await page
      .locator("button, input, nav a")
      .evaluateAll((all) =>
        all.filter((it) => it.offsetWidth > 0 && it.offsetWidth < 44).map((it) => it.outerHTML),
      );
    assert.deepEqual(
      [narrow, await page.evaluate(() => document.documentElement.scrollWidth)],
      [[], 320],
      hash,
    );
  }
});

test("what an action changes comes into view", async (t) => {
  for (const screen of [PHONE, sized(640, 360)]) {
    const page = await open(t, FINISHED, screen);
    await page.locator(".moves button").nth(3).click();
    assert(await isInView(page.locator(".live")));
    await visit(page, "#marbles?takes=12&pegs=5");
    await press(page, "New game");
    assert(await isInView(page.locator(".live, :focus, .toolbar button")));
    await visit(page, "#play");
    await copied(page, "Copy link");
    await page.keyboard.type("g3");
    assert(await isInView(page.locator("#done:focus")));
  }
});

for (const size of ["390x720", "667x331", "900x600", "320x500"]) {
  test(`at ${size}, each game is whole on the first screen, and a tap's answer comes into view`, async (t) => {
    const page = await open(t, "", sized(...size.split("x").map(Number)));
    const shows = async (selector) =>
      assert(await isInView(page.locator(selector)), `${selector} in ${page.url()}`);
    const GAME = ".opening strong, .status, .hot[data-colour], .stage button";
    const house = "#play?twists=not-last-peg,extra-turn,most-pegs&moves=a1.c3&level=friend&pegs=5";
    for (const hash of [
      "#play",
      house,
      FINISHED,
      "#toy?pegs=8",
      "#marbles",
      "#learn?drill=7&pegs=5",
    ]) {
      await visit(page, hash);
      await page.evaluate(() => scrollTo(0, 0));
      await shows(GAME);
    }
    assert((await isInView(page.locator(".own"))) || (await isInView(page.locator(".reminder"))));

    await visit(page, "#toy");
    await page.locator(".toolbar").evaluate((it) => it.scrollIntoView());
    await press(page, "Best move");
    await shows(".status, .stage button");
    await visit(page, "#play");
    await press(page, "Values");
    await shows("details.wins summary");

    for (const hash of ["#marbles?takes=12&pegs=5", house]) {
      await visit(page, hash);
      await press(page, "New game");
      await shows(`${GAME}, nav a, .notice`);
    }
  });
}

test("the notice of a copy covers nothing", async (t) => {
  const page = await open(t, "", PHONE);
  await copied(page, "Copy link");
  await page.evaluate(() => scrollTo(0, 0));
  assert(await isInView(page.locator("nav a, .status, .toolbar button")));
});

test("a button that goes away hands on the focus", async (t) => {
  for (const hash of [FINISHED, "#marbles?takes=2121221&pegs=5"]) {
    const page = await open(t, hash);
    await control(page, "Play again").press("Enter");
    assert.equal(await page.locator(".stage :focus").count(), 1);
  }
  const page = await open(t, "#nowhere");
  await control(page, "Dismiss").press("Enter");
  assert.equal(await page.locator("main :focus").count(), 1);
});

test("the keys work under Russian and Greek layouts", async (t) => {
  const strike = (page, ...keys) =>
    page.evaluate((keys) => {
      for (const key of keys) dispatchEvent(new KeyboardEvent("keydown", key));
    }, keys);
  const three = { key: "3", code: "Digit3" };
  for (const [g, z] of ["пя", "γζ"]) {
    const page = await open(t);
    await strike(page, { key: g, code: "KeyG" }, three, three, {
      key: z,
      code: "KeyZ",
      ctrlKey: true,
    });
    assert.match(await status(page), /^1 green on 3/);
  }
  const page = await open(t, "#play?colours=red,пурпур,green,yellow,purple&pegs=5");
  await strike(page, { key: "п", code: "KeyG" }, three);
  assert.match(await status(page), /^1 пурпур on 3/);
});
