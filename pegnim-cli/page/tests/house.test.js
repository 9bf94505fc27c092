// Any toy, and house rules.

import assert from "node:assert/strict";
import { test } from "node:test";
import {
  answers,
  boardOption,
  choose,
  copied,
  fieldsIn,
  flipTwist,
  open,
  openTab,
  PHONE,
  pageFor,
  pagesOf,
  pegLabels,
  playMoves,
  press,
  pressAgain,
  reopen,
  said,
  status,
  visit,
} from "./harness.js";

const labels = (page, selector) =>
  page.locator(selector).evaluateAll((all) => all.map((it) => it.ariaLabel));

test("a toy is built by touch, is remembered, and travels in links and copied games", async (t) => {
  const page = await open(t, "#toy?table=a1e5&pegs=5", PHONE);
  await flipTwist(page, "No colour on itself");
  for (const name of [
    "Remove peg 2",
    "Remove blue",
    "Make peg 1 taller",
    "Make peg 4 shorter",
    "One red ball more",
    "Remove purple",
    "Add a colour",
    "Add a peg",
  ])
    await page.getByRole("button", { name }).tap();
  const pegs = [
    "Peg 1: red, 1 free space",
    "Peg 2: 3 free spaces",
    "Peg 3: 4 free spaces",
    "Peg 4: 4 free spaces",
    "Peg 5: 4 free spaces",
  ];
  assert.deepEqual(await pegLabels(page), pegs);
  await reopen(page);
  await choose(page, "A friend");
  const other = await open(t, new URL(await copied(page, "Copy link")).hash);
  while (/to move/.test(await status(other))) {
    await press(other, "Hint");
    await press(other, "Done");
  }
  const text = await copied(other, "Copy game as text");
  assert.match(
    text,
    /^toy \(2,3,4,5\) \[2,3,4,4,4\]\ncolours red, green, yellow, purple\n(not-on (\w+):\2\n){4}\n/m,
  );
  assert(answers(["review", "-"], text)[0].finished);
});

test("at each limit the page says which, and keeps the toy", async (t) => {
  const page = await open(t);
  for (const [fields, act, limit] of [
    ["pegs=8", () => press(page, "Add a peg"), /up to 8 pegs/],
    ["pegs=8", () => press(page, "Add a colour"), /up to 8 colours/],
    [
      "pegs=6",
      () => flipTwist(page, "Another go"),
      /up to 16 balls under colour rules or house rules, not 21/,
    ],
    [
      "balls=4444&twists=hanoi&pegs=4",
      () => press(page, "One red ball more"),
      /up to 16 balls under/,
    ],
    ["heights=g&pegs=1", () => press(page, "Make peg 1 taller"), /up to 16 balls on one peg/],
  ]) {
    await visit(page, `#toy?${fields}`);
    await act();
    assert.match(await page.locator(".notice").innerText(), limit);
    assert.equal(new URL(page.url()).hash, `#toy?${fields}`);
  }
});

const GAMES = [
  ["--toy", "(4,4,4,4) [4,4,4,4]"],
  ["--toy", "(6,5) [2,3,4]", "--normal"],
  ["--toy", "(3,3,3) [3,3,5]", "--extra-turn", "--most-pegs"],
  ["--pegs", "4", "--not-last-peg", "--for-first", "max-spread 1"],
];
for (const options of GAMES) {
  test(`\`page ${options.join(" ")}\` has puzzles and sheets whose answers win`, async (t) => {
    const page = await open(t, "#learn", { url: pageFor(options) });
    const winnerAfter = (board, moves) => {
      const [{ end }] = answers(["review", "-", ...options, "--board", board], moves.join("\n"));
      return end.winner;
    };
    for (let puzzle = 1; puzzle <= 3; puzzle++) {
      const board = boardOption(await pegLabels(page));
      await press(page, "Show me");
      assert.equal(
        winnerAfter(board, [(await said(page, /^Play/)).match(/^Play (.*?)\./)[1]]),
        "first",
      );
      await press(page, "Undo");
      await pressAgain(page, "Next");
    }
    await openTab(page, "Worksheets");
    const boards = await labels(page, ".key .toy");
    const keys = await page.locator(".key .answers:not(.many) li:first-child").allTextContents();
    assert.deepEqual([boards.length, await pagesOf(page)], [9, 2]);
    keys.slice(0, 4).forEach((move, at) => {
      assert.equal(
        winnerAfter(boardOption(boards[at].split(". ").filter((it) => it.startsWith("Peg"))), [
          move,
        ]),
        "first",
      );
    });
  });
}

test("the turn, another go, the score and what is barred all show in pictures", async (t) => {
  const page = await open(
    t,
    "#play?twists=not-last-peg,not-last-colour,extra-turn,most-pegs&level=friend&first=Mum&second=Kid&pegs=5",
  );
  const shown = async () => [
    ...(await labels(page, ".result")),
    ...(await Promise.all(
      [
        ".live .flag.seat-0",
        ".live .flag.seat-1",
        ".flags .flag",
        ".no-entry",
        ".result .again-icon",
      ].map((it) => page.locator(it).count()),
    )),
  ];
  assert.deepEqual(await shown(), ["To move: Mum", 0, 0, 0, 0, 0]);
  await playMoves(page, "1 red on 1");
  assert.deepEqual(await shown(), ["To move again: Mum", 1, 0, 1, 0, 1]);
  await playMoves(page, "1 green on 2");
  assert.deepEqual(await shown(), ["To move: Kid", 1, 0, 1, 2, 0]);
  assert.match(await status(page), /^Mum played 1 red on 1, then 1 green on 2\./);
  assert.deepEqual(
    (await labels(page, ".hot")).filter((it) => /barred/.test(it)).map((it) => it.split(":")[0]),
    ["green", "Peg 2"],
  );
  await page.keyboard.type("y2");
  assert.equal(await status(page), "A move may not use a peg that the move before it used.");
  await playMoves(page, "3 yellow on 3");
  assert.deepEqual(await shown(), ["To move again: Kid", 1, 1, 2, 1, 1]);
});

test("undo goes back to the person's last choice, across the computer's extra turns", async (t) => {
  const page = await open(t, "#play?twists=extra-turn&moves=c4.a1.b2b2.d5&pegs=5");
  assert.match(
    await status(page),
    /^Computer played 1 red on 1, then 2 blue on 2, then 1 yellow on 5\. Your turn/,
  );
  await press(page, "Undo");
  assert.equal(fieldsIn(page).get("undone"), "4");
});

test("a handicap is set for a player by name, and is theirs whoever starts", async (t) => {
  const page = await open(t, "#toy");
  await flipTwist(page, "Computer: only some colours");
  await page
    .getByRole("group", { name: "Computer: only some colours" })
    .getByRole("button", { name: "yellow" })
    .click();
  await openTab(page, "Play");
  await choose(page, "Computer");
  assert.match(await said(page, /Your turn/), /^Computer played \d purple/);
  assert.match(
    await page.locator(".opening").innerText(),
    /For Computer, a move may use only purple\./,
  );
  const other = await open(t, new URL(await copied(page, "Copy link")).hash);
  await press(other, "New game");
  assert.match(await said(other, /Your turn/), /^Computer played \d purple/);

  await visit(page, "#toy?level=friend&first=Mum&second=Kid&pegs=5");
  await flipTwist(page, "Mum: no pairs");
  assert.equal(fieldsIn(page).get("twists"), "for-first max-spread 1");
  await openTab(page, "Play");
  await press(page, "Swap who starts");
  assert.match(await page.locator("main").innerText(), /For Mum, .*Kid to move/s);
});

test("a table is set up with any colour, whatever the house rules bar", async (t) => {
  const page = await open(t, "#toy?twists=not-last-peg,for-first+only-colours+1&pegs=5");
  await page.keyboard.type("g33");
  assert.equal((await pegLabels(page))[2], "Peg 3: green, green, 1 free space");
  await press(page, "Best move");
  assert.match(await status(page), /^Play 1 red/);
});

test("a few twists are in view, and the rest a tap away", async (t) => {
  const page = await open(t, "#toy");
  assert.equal(await page.getByRole("switch").count(), 4);
});
