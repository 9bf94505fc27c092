// The user's own toy.

import assert from "node:assert/strict";
import { test } from "node:test";
import {
  answers,
  choose,
  control,
  copied,
  open,
  openTab,
  pageFor,
  peg,
  pegLabels,
  pegnim,
  place,
  press,
  status,
} from "./harness.js";

async function rename(page, number, name) {
  await page.getByLabel(`Name of colour ${number}`).fill(name);
  await page.keyboard.press("Enter");
}

test("a toy is described, set up, advised on, played on and copied, as `pegnim` has it", async (t) => {
  const page = await open(t, "#toy");
  await press(page, "Paint red");
  await press(page, "pink");
  await rename(page, 3, "  Light  Green ");
  await press(page, "Swap pegs 1 and 2");
  await press(page, "purple ball 5 is lost");
  await page.getByRole("switch", { name: "The last to move wins" }).check();
  for (const balls of ["1 pink on 4", "2 light green on 4", "3 yellow on 5"])
    await place(page, balls);
  await press(page, "Take off");
  await peg(page, 5).click();
  assert.deepEqual(await pegLabels(page), [
    "Peg 2: 2 free spaces",
    "Peg 1: 1 free space",
    "Peg 3: 3 free spaces",
    "Peg 4: pink, light green, light green, 1 free space",
    "Peg 5: yellow, yellow, 3 free spaces",
  ]);

  const toy = [
    "--colours",
    "pink,blue,light green,yellow,purple",
    "--without",
    "purple",
    "--normal",
  ];
  const game = [...toy, "--board", "4: pink, 2 light green; 5: 2 yellow"];
  const [solved] = answers(["solve", ...game]);
  await press(page, "Best move");
  const [, move, plies] = (await status(page)).match(/^Play (.*?)\. You win in (\d+)/);
  const [after] = answers(["solve", ...game, "--moves", move]);
  assert.deepEqual(
    [Number(plies), after.outcome, after.plies],
    [solved.plies, "loss", solved.plies - 1],
  );
  assert.match(await status(page), /The rules of thumb do not apply/);

  await press(page, "Play on");
  await choose(page, "A friend");
  while (await control(page, "Hint").isEnabled()) {
    await press(page, "Hint");
    await press(page, "Done");
  }
  assert.match(await status(page), /^Player 1 wins!/);
  const [review] = answers(["review", "-"], await copied(page, "Copy game as text"));
  assert.deepEqual(
    [review.start.balls, review.start.frame, review.start.plies],
    [solved.balls, solved.frame, solved.plies],
  );
  assert(review.finished && review.moves.length === solved.plies);
});

test("the page says when the rules of thumb do not apply", async (t) => {
  const page = await open(t, "#toy");
  assert.equal(await page.getByText("do not apply").count(), 0);
  await press(page, "green ball 1 is lost");
  await page.getByText("do not apply when these balls are lost").waitFor();
  await press(page, "Best move");
  assert.match(await status(page), /^No move is sure to win/);
  await press(page, "Reset the toy");
  await page.getByRole("switch").check();
  await openTab(page, "Learn");
  await page.getByText("do not apply when the last to move wins").waitFor();
});

test("a bad name is refused with its reason, and the old one stays", async (t) => {
  const page = await open(t, "#toy");
  for (const [name, reason] of [
    ["<img src=x>", /in words/],
    ["on", /“on” is used/],
    ["", /in words/],
  ]) {
    await rename(page, 1, name);
    assert.match(await page.locator(".complaint").innerText(), reason);
  }
  await rename(page, 1, "Blue");
  assert.match(page.url(), /colours=blue,red,green,yellow,purple/);
});

test("names are taken or refused, and given letters, as by `pegnim`", async (t) => {
  const page = await open(t, "", {
    url: pageFor([], ["letterOf", "nameFault", "savedGameText", "tidyName"]),
  });
  const names = [
    "Black",
    "b",
    "sky-blue",
    "Ann’s",
    "grün",
    "赤",
    "ｐｉｎｋ",
    "blues",
    "x",
    "r2d2",
    "pearl",
    "🍎",
    "two",
    "2b",
    "peg",
    "dark on",
    "a<b",
    "a#b",
    "-a",
    "bl-ue",
    "x".repeat(33),
    "rules",
    "first",
    "lost",
    "level",
    "move",
  ];
  for (const typed of names) {
    const { isTaken, letters, text } = await page.evaluate((typed) => {
      const { letterOf, nameFault, savedGameText, tidyName } = window.inner;
      const [name, others] = [tidyName(typed), ["blue", "green"]];
      const toy = {
        colours: [name, ...others, "yellow", "purple"],
        order: [1, 2, 3, 4, 5],
        lost: [0, 0, 0, 0, 0],
      };
      const moves = [
        [
          { colour: 1, peg: 1 },
          { colour: 2, peg: 5 },
        ],
      ];
      const letters = toy.order.map((colour) => letterOf(toy, colour));
      return { isTaken: !nameFault(name, others), letters, text: savedGameText(toy, [], moves) };
    }, typed);
    const toy = [`--colours=${typed},blue,green,yellow,purple`];
    if (!isTaken) {
      assert.throws(() => pegnim(["solve", ...toy]), { status: 2 }, typed);
      continue;
    }
    assert.deepEqual(answers(["review", "-"], text)[0].end.balls, [5, 4, 3, 1], typed);
    const moves = letters.map((letter, index) => `${index + 1} ${letter} on ${index + 1}`);
    assert.deepEqual(answers(["solve", ...toy, "--moves", moves.join("; ")])[0].balls, [], typed);
  }
});
