// The user's own toy.

import assert from "node:assert/strict";
import { test } from "node:test";
import {
  answers,
  choose,
  control,
  copied,
  open,
  peg,
  pegLabels,
  pegnim,
  place,
  press,
  rename,
  status,
} from "./harness.js";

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

test("a bad name is refused with its reason, and the old one stays", async (t) => {
  const page = await open(t, "#toy");
  for (const [name, reason] of [
    ["<img src=x>", /cannot name a colour/],
    ["on", /“on” is a word of the notation/],
    ["", /in words/],
    ["bl-ue", /named twice/],
  ]) {
    await rename(page, 1, name);
    assert.match(await page.locator(".complaint").innerText(), reason);
  }
  await rename(page, 1, "Blue");
  assert.match(page.url(), /colours=blue,red,green,yellow,purple/);
});

test("a name is painted as in the terminal", async (t) => {
  const page = await open(t, "#toy");
  await rename(page, 1, "lightgreen");
  const sheet = pegnim(["strategy", "--format", "html", "--colours", "lightgreen,b,c,d,e"]);
  const [, paint] = sheet.match(/background: (#\w+)[^>]*>L</);
  assert.equal(await page.locator('.live [data-kind="1"] .body').getAttribute("fill"), paint);
});

test("the advised move is accepted by its button, or by a tap on its peg", async (t) => {
  for (const accept of [(page) => press(page, "Play it"), (page) => peg(page, 5).click()]) {
    const page = await open(t, "#toy");
    await press(page, "Best move");
    await accept(page);
    assert.equal((await pegLabels(page))[4], "Peg 5: yellow, yellow, yellow, yellow, 1 free space");
  }
});

test("a forced last ball is called one", async (t) => {
  const page = await open(t, "#toy?table=a1b2&pegs=2");
  await press(page, "Best move");
  assert.match(await status(page), /only the last move is left/);
});

test("what was said of a colour goes with its name, and a lost ball is the one tapped", async (t) => {
  const page = await open(t, "#toy?table=c4&twists=not-on+3:1&pegs=5");
  const lost = () =>
    page.locator(".owned[aria-pressed=true]").evaluateAll((all) => all.map((it) => it.ariaLabel));
  for (const expected of [["green ball 1 is lost"], [], ["green ball 1 is lost"]]) {
    await press(page, "green ball 1 is lost");
    assert.deepEqual(await lost(), expected);
  }
  await rename(page, 5, "green");
  assert.deepEqual(await lost(), ["green ball 5 is lost"]);
  assert.match((await pegLabels(page))[3], /^Peg 4: green,/);
  await page.getByText("Green may not rest directly on red.").waitFor();
});
