// Playing Peg Nim.

import assert from "node:assert/strict";
import { test } from "node:test";
import {
  answers,
  ballsOf,
  choose,
  colour,
  control,
  copied,
  FINISHED,
  fieldsIn,
  open,
  PHONE,
  pageFor,
  peg,
  pegLabels,
  pegnim,
  place,
  playMoves,
  playToTheEnd,
  press,
  review,
  said,
  settled,
  status,
} from "./harness.js";

async function centre(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

test("a whole game by tapping on a phone beats the perfect opponent", async (t) => {
  const page = await open(t, "#play?level=perfect&pegs=5", PHONE);
  const result = await playToTheEnd(page, async (move) => {
    for (const [name, number] of ballsOf(move)) {
      await colour(page, name).tap();
      await peg(page, number).tap();
    }
    await control(page, "Done").tap();
  });
  assert.match(result, /^You win!/);
  await page.getByText("The game never turned").waitFor();
});

test("a whole game by dragging, with the balls in motion", async (t) => {
  const page = await open(t, "", { reducedMotion: "no-preference" });
  const result = await playToTheEnd(page, async (move) => {
    for (const [name, number] of ballsOf(move)) await colour(page, name).dragTo(peg(page, number));
    await press(page, "Done");
  });
  assert.match(result, /^You win!/);
});

test("a whole game by letters, digits and Enter", async (t) => {
  const page = await open(t, "#play?level=hard&pegs=5");
  const result = await playToTheEnd(page, async (move) => {
    await page.keyboard.type(
      ballsOf(move)
        .map(([name, number]) => name[0] + number)
        .join(""),
    );
    await page.keyboard.press("Enter");
  });
  assert.match(result, /^You win!/);
});

test("a move by Tab, the arrows and Space", async (t) => {
  const page = await open(t, "#play?level=friend&pegs=5");
  const keys = [
    ...Array(6).fill("Tab"),
    "ArrowRight",
    "Space",
    "ArrowLeft",
    "ArrowLeft",
    "Enter",
    "Space",
    "Tab",
    "Tab",
    "Tab",
    "Enter",
  ];
  for (const key of keys) await page.keyboard.press(key);
  assert.match(await status(page), /^Player 1 played 2 blue on 5. Player 2 to move/);
});

test("a finger drags a ball to a peg, to another, and off, and the page holds still", async (t) => {
  const page = await open(t, "", PHONE);
  const session = await page.context().newCDPSession(page);
  const drag = async (from, to) => {
    const touch = (type, ...touchPoints) =>
      session.send("Input.dispatchTouchEvent", { type, touchPoints });
    const [a, b] = [await centre(from), await centre(to)];
    await touch("touchStart", a);
    for (const part of [0.2, 0.5, 1])
      await touch("touchMove", { x: a.x + part * (b.x - a.x), y: a.y + part * (b.y - a.y) });
    await touch("touchEnd");
  };
  await drag(colour(page, "green"), peg(page, 3));
  await said(page, /^1 green on 3/);
  await drag(peg(page, 3), peg(page, 5));
  await said(page, /^1 green on 5/);
  await drag(peg(page, 5), colour(page, "red"));
  await said(page, /^Your turn/);
  assert.equal(await page.evaluate(() => scrollY), 0);
});

test("an illegal ball says why, and stays off", async (t) => {
  const page = await open(t, "#play?moves=a1&level=friend&pegs=5");
  const cases = [
    ["3", "First choose a ball, then a peg."],
    ["r", "No red ball is left."],
    ["g1", "Peg 1 is full."],
    ["g34", "Balls that go on two pegs must have different colours."],
    ["b3", "Balls of two colours must go on two different pegs."],
    ["g3b", "No blue ball can join this move. Press Done."],
    ["<b4b", "No blue ball can join this move. Press Done."],
  ];
  for (const [keys, reason] of cases) {
    await page.keyboard.type(keys);
    assert.equal(await status(page), reason);
  }
  assert.deepEqual((await pegLabels(page)).slice(2), [
    "Peg 3: green, 2 free spaces",
    "Peg 4: blue, 3 free spaces",
    "Peg 5: 5 free spaces",
  ]);
});

test("the computer opens from the first seat, and undo and redo step over its moves", async (t) => {
  const page = await open(t);
  await choose(page, "Computer");
  const opened = await said(page, /Computer played.*Your turn/);
  const before = await pegLabels(page);
  await press(page, "Hint");
  await press(page, "Done");
  const answered = await said(page, /Computer played.*Your turn/);
  await press(page, "Undo");
  assert.deepEqual([await status(page), await pegLabels(page)], [opened, before]);
  assert(await control(page, "Undo").isDisabled());
  await press(page, "Redo");
  assert.equal(await status(page), answered);
});

test("hints follow the rules of thumb, and win", async (t) => {
  const page = await open(t, "#play?level=perfect&pegs=5");
  while (/Your turn/.test(await said(page, /Your turn|last move/))) {
    await press(page, "Hint");
    assert.match(await status(page), /^Play .* to win\. Rule of thumb: leave /);
    await press(page, "Done");
  }
  assert.match(await status(page), /^You win!/);
});

test("the values of moves are hidden until asked for", async (t) => {
  const page = await open(t);
  await place(page, "3 yellow on 5");
  assert.doesNotMatch(await page.locator("main").innerText(), /(win|loss) in/);
  await press(page, "Values");
  assert.match(await status(page), /^3 yellow on 5: a loss in/);
  assert.equal(await page.locator(".cue.wins").count(), 1);
  assert.equal(await page.locator(".chips button").count(), 255);
  assert.equal(await page.locator("details.wins .chips button").count(), 10);
  await page.keyboard.type("<<<p");
  const wins = await page.locator("details.wins .chips button").allTextContents();
  const hopeful = new Set(wins.flatMap((move) => move.match(/(?<=purple on )\d/) ?? []));
  await settled(page);
  assert.equal(await page.locator(".cue.wins").count(), hopeful.size);
  await press(page, "4 purple on 4");
  assert.match(await status(page), /^4 purple on 4: a win in 10/);
});

test("the review says what `pegnim review` says of the copied game", async (t) => {
  const page = await open(t, FINISHED);
  const text = await copied(page, "Copy game as text");
  const [review] = answers(["review", "-"], text);
  const name = (player) => (player === "first" ? "Player 1" : "Player 2");
  const rows = review.moves.map(({ number, player, notation, winner, better }) => {
    const advice = better ? `This gave the win away. Better was ${better.notation}.` : "";
    return `${number}${name(player)}: ${notation}${advice} Winning: ${name(winner)}.`;
  });
  assert(review.finished && review.moves.some(({ mistake }) => mistake));
  const lessons = await page.locator(".moves .aside").allTextContents();
  const shown = await page.locator(".moves li").allTextContents();
  assert.deepEqual(
    shown.map((row) => lessons.reduce((rest, it) => rest.replace(it, ""), row)),
    rows,
  );
  assert.deepEqual(
    lessons,
    pegnim(["review", "-"], text).match(/^(It fits|No win is quicker).*/gm),
  );
  assert.equal(
    await page.locator(".chart .turn").count(),
    review.moves.filter(({ mistake }) => mistake).length,
  );
  assert.match(await status(page), new RegExp(`^${name(review.end.winner)} wins!`));

  await page.locator(".moves button").first().click();
  assert.deepEqual((await pegLabels(page)).slice(0, 2), [
    "Peg 1: red, full",
    "Peg 2: 2 free spaces",
  ]);
});

test("a pasted score sheet is reviewed, and a bad one is refused by its line", async (t) => {
  const page = await open(t, "#play?colours=pink,blue,green,yellow,purple&pegs=5");
  await review(page, "4 yellow on 5\n3 blue on 4");
  assert.match(
    await page.locator(".complaint").innerText(),
    /^Line 2: .*only 2 blue balls are left/,
  );
  await review(page, "Sunday\nNo,Mum,Kid\n1,4 yellow on 5,pink on 1\n2,4 purple on 4");
  assert.match(
    await page.locator(".slip").innerText(),
    /Mum: 4 purple on 4\s+This gave the win away/,
  );
  assert.match(await page.getByRole("alert").innerText(), /Line 1: skipped as a title/);
  await review(page, "pegs 3\nhanoi\n1 red on 3");
  assert.match(fieldsIn(page).get("play-toy"), /^twists=hanoi&pegs=3$/);
  await review(page, "version 1\npegs 2\n1 red on 2");
  assert.doesNotMatch(page.url(), /twists/);
});

test("a page opens with the game that it was made for", async (t) => {
  const options = [
    "--pegs",
    "2",
    "--normal",
    "--colours",
    "black,blue",
    "--peg-order",
    "2,1",
    "--board",
    "2: black",
  ];
  const page = await open(t, "", { url: pageFor(options) });
  assert.deepEqual(await pegLabels(page), ["Peg 2: black, 1 free space", "Peg 1: 1 free space"]);
  await page.getByText("Whoever places the last ball wins.").waitFor();
  await choose(page, "A friend");
  await playMoves(page, "1 blue on 1", "1 blue on 2");
  await page.reload();
  assert.match(await status(page), /^Player 2 wins!/);
});

test("where the clipboard is refused, the game is shown to be copied by hand", async (t) => {
  const page = await open(t, FINISHED);
  await page.evaluate(() => Object.defineProperty(navigator, "clipboard", { value: undefined }));
  await press(page, "Copy game as text");
  const text = await page.getByLabel("Text to copy").inputValue();
  assert(answers(["review", "-"], text)[0].finished);
});
