// The marble game.

import assert from "node:assert/strict";
import { test } from "node:test";
import {
  answers,
  choose,
  control,
  copied,
  open,
  PHONE,
  press,
  pressAgain,
  said,
  status,
  visit,
} from "./harness.js";

test("Kordemsky's 27 matches are won against the perfect opponent", async (t) => {
  const page = await open(t, "#marbles", PHONE);
  await page.getByLabel("Marbles in the pile").fill("27");
  for (const option of ["4", "Even", "Perfect"]) await choose(page, option);
  await press(page, "Hint");
  assert.equal(await status(page), "Take 2 to win.");
  await press(page, "Take 2");
  while (/Your turn/.test(await said(page, /Your turn|!/))) {
    const counts = (await page.locator(".live").getAttribute("aria-label")).match(/\d+/g);
    const [{ takes }] = answers(["marbles", "solve", ...counts, "--take", "1-4", "--wins", "even"]);
    await pressAgain(page, `Take ${takes[0]}`);
  }
  assert.match(await status(page), /^You win! \d*[02468] is even/);
});

test("two people play by keyboard, with undo, to a draw", async (t) => {
  const page = await open(t, "#marbles?pile=4&marbles-level=friend&pegs=5");
  assert.match(await status(page), /always ends in a draw/);
  await page.keyboard.type("3");
  assert.equal(await status(page), "A take of 3 is not allowed; take 1 or 2.");
  await page.keyboard.type("2<122");
  assert.equal(await status(page), "A take of 2 is more than the 1 left; take fewer.");
  await page.keyboard.type("1");
  assert.match(await status(page), /It is a draw: 2 and 2 are both even/);
});

test("whoever loses from a lost seat is told so", async (t) => {
  const page = await open(t, "#marbles?pile=3&takes=1&marbles-level=perfect&pegs=5");
  await said(page, /Your turn/);
  await press(page, "Take 1");
  assert.match(
    await status(page),
    /^Computer wins! 1 is odd. With 3 marbles, whoever goes second can force a win. Try swapping/,
  );
});

test("a pile past the limit is refused", async (t) => {
  const page = await open(t, "#marbles");
  await page.getByLabel("Marbles in the pile").fill("100");
  await page.keyboard.press("Enter");
  await page.getByText("A pile is a whole number from 1 to 99.").waitFor();
  assert.match(await status(page), /^The pile has 11 marbles/);
});

test("the pattern is hidden until asked for, and is the published one for every rule", async (t) => {
  const page = await open(t, "#marbles");
  assert.equal(await page.locator(".pattern").count(), 0);
  await press(page, "Show the pattern");
  assert(await control(page, "Hide the pattern").isVisible());
  const piles = Array.from({ length: 99 }, (_, index) => index + 1);
  for (const most of [1, 2, 3, 4, 5, 6]) {
    const [period, ...lost] =
      most % 2 === 0
        ? [most + 2, [0, most + 1], [1]]
        : [2 * most + 2, [0, most + 2], [1, most + 1]];
    for (const odd of ["yes", "no"]) {
      await visit(page, `#marbles?pile=99&most=${most}&odd=${odd}&pattern=yes&pegs=5`);
      const shown = await page
        .locator(".piles")
        .evaluateAll((grids) =>
          grids.map((grid) =>
            [...grid.querySelectorAll(".loses")].map((cell) =>
              Number.parseInt(cell.textContent, 10),
            ),
          ),
        );
      const expected = lost.map((remainders) =>
        piles.filter((pile) => remainders.includes(pile % period)),
      );
      assert.deepEqual(odd === "yes" ? shown : shown.reverse(), expected);
      assert.equal(await page.locator(".pattern tbody tr").count(), period);
    }
  }
});

test("a win from the lost seat is put down to the computer's slip", async (t) => {
  const page = await open(t, "#marbles?takes=2121221&pegs=5");
  const [{ takes }] = answers(["marbles", "solve", "6", "1", "4"]);
  assert.equal(
    await status(page),
    `You win! 7 is odd. With 11 marbles, whoever goes second can force a win. Computer slipped by taking 1 with 6 left: ${takes} would have won.`,
  );
});

test("a link is the pupil's, unless the sharer says otherwise", async (t) => {
  const whole = "#marbles?pile=15&takes=1212122121&pattern=yes&pegs=5";
  const page = await open(t, whole);
  assert.equal(new URL(await copied(page, "Copy link")).hash, "#marbles?pupil=yes&pile=15&pegs=5");
  assert.match(await page.locator(".copied").innerText(), /opens only on this device.*website/);
  await page.getByRole("switch", { name: "Link with the moves" }).check();
  assert.equal(new URL(await copied(page, "Copy link")).hash, whole);
});

test("the pattern keeps its marks on paper with no backgrounds", async (t) => {
  const page = await open(t, "#marbles?pattern=yes&pegs=5");
  await page.emulateMedia({ media: "print" });
  const style = await page
    .locator(".piles .loses")
    .first()
    .evaluate((it) => ({ ...getComputedStyle(it) }));
  assert.deepEqual([style.borderTopColor, style.color], ["rgb(179, 41, 30)", "rgb(56, 40, 26)"]);
});
