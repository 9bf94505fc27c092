// Twists and other numbers of pegs, on every view.

import assert from "node:assert/strict";
import { test } from "node:test";
import {
  answers,
  ballsOf,
  boardOption,
  choose,
  colour,
  copied,
  fieldsIn,
  flipTwist,
  open,
  openTab,
  pageFor,
  pagesOf,
  peg,
  pegLabels,
  playMoves,
  playToTheEnd,
  press,
  pressAgain,
  said,
  status,
  TWIST_OPTIONS,
  twist,
  visit,
} from "./harness.js";

const twistsIn = (page) => fieldsIn(page).get("twists");
const HANOI = "#play?twists=hanoi&level=perfect&pegs=5";

test("each twist has a picture and a sentence, and is the game of its options", async (t) => {
  const page = await open(t, "#toy");
  for (const [name, options] of Object.entries(TWIST_OPTIONS)) {
    const row = page.locator(".twists > li").filter({ has: await twist(page, name) });
    assert.equal(await row.locator(".vignette .letter").first().count(), 1);
    assert.match(await row.locator("p").innerText(), /^[A-Z].*\.$/);
    await flipTwist(page, name);
    const made = await open(t, "#toy", { url: pageFor(options) });
    assert(await (await twist(made, name)).isChecked());
    assert.equal(twistsIn(page), twistsIn(made) ?? "some rules");
    await made.close();
    await flipTwist(page, name);
    assert.equal(twistsIn(page), null);
  }
});

test("twists combine, show on every view, and travel in links and copied games", async (t) => {
  const page = await open(t, "#toy");
  for (const name of [
    "No pairs",
    "Three colours at once",
    "A cap on stacks",
    "Two colours may not touch",
  ])
    await flipTwist(page, name);
  assert(!(await (await twist(page, "No pairs")).isChecked()));
  await page.getByRole("group", { name: "Most in a stack" }).getByLabel("3").check();
  await page.getByRole("group", { name: "Keep this colour" }).getByLabel("red").check();
  const rules =
    /up to 3 balls of one colour.*up to 3 different colours.*Red and purple may not touch/;
  for (const view of ["Learn", "Worksheets", "Play"]) {
    await openTab(page, view);
    assert.match(await page.locator("main").innerText(), rules);
  }
  const other = await open(t, new URL(await copied(page, "Copy link")).hash);
  await choose(other, "A friend");
  while (/to move/.test(await status(other))) {
    await press(other, "Hint");
    await press(other, "Done");
  }
  const text = await copied(other, "Copy game as text");
  const named =
    "max-stack 3\nmax-spread 3\nnot-on red:purple\nnot-on purple:red\nnot-beside red:purple";
  assert(text.includes(named) && answers(["review", "-"], text)[0].finished, text);
});

test("a rule from `pegnim page` that is no twist is stated, and can be turned off", async (t) => {
  const page = await open(t, "#toy", { url: pageFor(["--not-on", "red:blue"]) });
  await flipTwist(page, "Red may not rest directly on blue.");
  assert.equal(twistsIn(page), null);
});

test("a ready toy is a tap away, and twists follow its colours", async (t) => {
  const page = await open(t, "#toy");
  await press(page, "Eight pegs");
  await press(page, "Best move");
  assert.match(await status(page), /You win in 26 moves/);
  await press(page, "Four pegs of four");
  await flipTwist(page, "No colour on itself");
  await press(page, "A small toy");
  assert.equal(twistsIn(page), "not-on 1:1,not-on 2:2,not-on 3:3");
  assert.equal((await pegLabels(page)).length, 3);
});

test("a whole game under Hanoi by pointer", async (t) => {
  const page = await open(t, HANOI);
  const result = await playToTheEnd(page, (move) => playMoves(page, move), ["--hanoi"]);
  assert.match(result, /^You win! Computer played .* You cannot move: /);
  await page.getByText("The game never turned").waitFor();
});

test("a whole game under Hanoi by keyboard", async (t) => {
  const page = await open(t, HANOI);
  const type = async (move) => {
    for (const [name, number] of ballsOf(move)) await page.keyboard.type(name[0] + number);
    await page.keyboard.press("Enter");
  };
  assert.match(await playToTheEnd(page, type, ["--hanoi"]), /^You win!/);
});

test("a peg that refuses a ball shows why, and a blocked ending is explained", async (t) => {
  const page = await open(t, "#play?twists=hanoi&moves=a2&level=friend&pegs=2");
  await colour(page, "blue").click();
  assert.equal(await page.locator(".cue.barred").count(), 1);
  await peg(page, 2).click();
  assert.match(await status(page), /^No ball may rest on an earlier colour/);
  await playMoves(page, "1 blue on 1");
  assert.match(
    await status(page),
    /^Player 1 wins!.*Player 1 cannot move: 1 ball is left.*Player 2 made the last move, and that loses/,
  );
  await visit(page, "#play?twists=max-stack+1&pegs=5");
  await page.keyboard.type("g44");
  assert.match(await status(page), /^A move may place only one ball/);
});

test("Learn teaches the toy as it is set", async (t) => {
  const page = await open(t, "#learn?lost=00100&pegs=5");
  const [{ rules }] = answers(["strategy", "--rules", "--without", "green"]);
  assert.match(await page.locator(".steps li").first().innerText(), /^Go second/);
  assert.equal(await page.locator("li.rule").count(), rules.length);

  await visit(page, "#learn?twists=hanoi&pegs=5");
  const [sheet] = answers(["strategy", "--hanoi"]);
  assert.deepEqual(
    await page.locator(".strategy ul li").allTextContents(),
    sheet.replies.map(({ play, answer }) => `${play} → ${answer}`),
  );
  await page.emulateMedia({ media: "print" });
  const printed = await page.locator("main").innerText();
  assert(
    printed.includes(sheet.opening) &&
      /room for just one more ball/.test(printed) &&
      !/Puzzle/.test(printed),
  );
  assert.equal(await pagesOf(page), 1);
});

for (const options of [["--pegs", "8"], TWIST_OPTIONS["No colour on itself"]]) {
  test(`\`page ${options.join(" ")}\` has no short strategy, but puzzles and a worksheet`, async (t) => {
    const page = await open(t, "#learn", { url: pageFor(options) });
    await page.getByText("no strategy short enough").waitFor();
    const outcomeAfter = (labels, move) =>
      answers(["solve", ...options, "--board", boardOption(labels), "--moves", move])[0].outcome;
    for (let puzzle = 1; puzzle <= 6; puzzle++) {
      const labels = await pegLabels(page);
      await press(page, "Show me");
      assert.equal(outcomeAfter(labels, (await said(page, /^Play/)).slice(5, -1)), "loss");
      await pressAgain(page, puzzle < 6 ? "Next" : "Finish");
    }
    await openTab(page, "Worksheets");
    const exercises = await page.locator(".key .exercises > li").all();
    assert.equal(exercises.length, 9);
    for (const exercise of exercises) {
      const labels = (await exercise.locator(".toy").getAttribute("aria-label")).split(". ");
      for (const move of await exercise.locator(".answers li").allTextContents())
        assert.equal(
          outcomeAfter(
            labels.filter((it) => it.startsWith("Peg")),
            move,
          ),
          "loss",
        );
    }
    assert.equal(await pagesOf(page), 2);
  });
}

test("values show who wins after each move before they show how fast", async (t) => {
  const page = await open(t, "", { url: pageFor(TWIST_OPTIONS["Towers of Hanoi"]) });
  await page.evaluate(() => {
    // Answers that come close together are drawn together, so each question is held back.
    const post = Worker.prototype.postMessage;
    Worker.prototype.postMessage = function (message) {
      setTimeout(() => post.call(this, message), 100);
    };
    window.seen = new Set();
    const note = () => {
      const groups = document.querySelectorAll("details.wins summary, details.loses summary");
      window.seen.add([...groups].map((it) => it.textContent).join("; "));
    };
    new MutationObserver(note).observe(document.body, {
      childList: true,
      characterData: true,
      subtree: true,
    });
  });
  await press(page, "Values");
  const seen = await page.evaluate(() => [...window.seen]);
  const outcomes = seen.filter((it) => it && !it.includes(" in "));
  assert.ok(outcomes.length > 5, `they come a few at a time: ${seen}`);
  assert.equal(outcomes.at(-1), "win7 ways to play; loss248 ways to play");
  assert.match(seen.at(-1), /^win in 6/);
});

test("values that are known stay when a hint fails", async (t) => {
  const page = await open(t, "", { url: pageFor(TWIST_OPTIONS["Towers of Hanoi"]) });
  await press(page, "Values");
  await page.evaluate(() => {
    Worker.prototype.postMessage = function () {
      setTimeout(() => this.onmessage({ data: '{"error":"No room."}' }));
    };
  });
  await press(page, "Hint");
  assert.equal(await page.locator(".notice").innerText(), "No room.");
  assert.match(await page.locator("details.wins summary").first().textContent(), /^win in 6/);
});

test("once some outcomes cannot be found, the rest and the values are not tried", async (t) => {
  const page = await open(t, "", { url: pageFor(TWIST_OPTIONS["Towers of Hanoi"]) });
  await page.evaluate(() => {
    window.asked = [];
    const post = Worker.prototype.postMessage;
    Worker.prototype.postMessage = function (message) {
      const question = typeof message === "string" ? JSON.parse(message) : {};
      window.asked.push(...Object.keys(question));
      if (question.outcomes?.batch !== 1) post.call(this, message);
      else setTimeout(() => this.onmessage({ data: '{"error":"No room."}' }));
    };
  });
  await press(page, "Values");
  assert.equal(await page.locator(".notice").innerText(), "No room.");
  assert.deepEqual(await page.evaluate(() => window.asked), ["outcomes", "outcomes"]);
});
