// The page's size, how soon it starts, and how long its worker thinks. It prints figures and checks
// none, so it is not among the tests: run `npm run bench`.

import { execFileSync } from "node:child_process";
import { readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { open, pageFor, pegnim, press, scratch, TWIST_OPTIONS } from "./harness.js";

const GAMES_EACH = 4;

/** The largest ready toys that can have any rule. */
const SQUARES = ["(4,4,4,4) [4,4,4,4]", "(5,5,5) [5,5,5]"];

/** A twist's options for a toy of fewer colours, where a colour is kept apart from itself or the next. */
const forToy = (toy, options) => {
  const colours = toy.split(",").length / 2 + 0.5;
  const lower = (option) =>
    option.replace(/\d(?=[:+])|(?<=[:+])\d/g, (it) => Math.max(1, it - 5 + colours));
  return ["--toy", toy, ...options.map(lower)];
};

const GAMES = {
  "The standard game": [],
  ...TWIST_OPTIONS,
  "6 pegs": ["--pegs", "6"],
  "6 pegs, a cap on stacks": ["--pegs", "6", "--max-stack", "2"],
  "6 pegs, three colours at once": ["--pegs", "6", "--max-spread", "3"],
  "8 pegs": ["--pegs", "8"],
  "8 pegs, three colours at once": ["--pegs", "8", "--max-spread", "3"],
  ...Object.fromEntries(
    SQUARES.flatMap((toy) =>
      Object.entries({ "no twist": [], ...TWIST_OPTIONS }).map(([name, options]) => [
        `${toy}: ${name}`,
        forToy(toy, options),
      ]),
    ),
  ),
};

/** In the page: the longest wait in milliseconds for each level's move and for a hint, at every
 * point of some games. Each question goes to a new worker, which has solved nothing. The odd games
 * open with single balls, which leave the most to think about. */
async function longestWaits(games) {
  const { ask, FACTS, FRESH, newWorker } = window.inner;
  const timed = async (question) => {
    const worker = newWorker();
    const reply = (question) =>
      new Promise((resolve) => {
        worker.onmessage = ({ data }) => resolve(JSON.parse(data));
        worker.postMessage(JSON.stringify(question));
      });
    await reply({ facts: null });
    const began = performance.now();
    const { error } = await reply(question);
    if (error) throw new Error(error);
    worker.terminate();
    return Math.round(performance.now() - began);
  };
  const longest = {};
  for (let seed = 1; seed <= games; seed++) {
    const scene = { toy: FRESH.toy, board: [], moves: [] };
    while (!ask("scene", scene).isOver) {
      const moves = FACTS.levels.map((level) => [level, { move: { scene, level, seed } }]);
      for (const [name, question] of [...moves, ["hint", { hint: scene }]])
        longest[name] = Math.max(longest[name] ?? 0, await timed(question));
      const { balls } = ask("move", {
        scene,
        level: "beginner",
        seed: seed + 99 * scene.moves.length,
      });
      scene.moves.push(seed % 2 === 1 && scene.moves.length < 7 ? balls.slice(-1) : balls);
    }
  }
  return longest;
}

test("starting, with the processor slowed four times", async (t) => {
  const page = await open(t);
  const session = await page.context().newCDPSession(page);
  await session.send("Emulation.setCPUThrottlingRate", { rate: 4 });
  await page.addInitScript(() => {
    const tap = () => {
      const ball = document.querySelector("[data-colour]");
      ball?.dispatchEvent(new MouseEvent("click"));
      if (ball) requestAnimationFrame(() => Object.assign(window, { ready: performance.now() }));
      else requestAnimationFrame(tap);
    };
    tap();
  });
  const times = [];
  while (times.length < 5) {
    await page.reload();
    times.push(Math.round(await (await page.waitForFunction(() => window.ready)).jsonValue()));
  }
  t.diagnostic(`${statSync(new URL(pageFor())).size} bytes; a tap is drawn after ${times} ms`);
});

/** In the page: keeps the milliseconds from the next click to the latest change in `window.waited`. */
function timeNextClick() {
  const watch = ({ timeStamp }) => {
    const note = () => Object.assign(window, { waited: performance.now() - timeStamp });
    new MutationObserver(note).observe(document.body, { childList: true, subtree: true });
  };
  addEventListener("click", watch, true);
}

/** Set `BESIDE` to another release's `pegnim` to time its page too. */
for (const name of ["Towers of Hanoi", "No colour on itself", "No colour beside itself"]) {
  test(`${name}: every first move's value, and a review`, async (t) => {
    const options = TWIST_OPTIONS[name];
    const file = join(scratch(), "game.txt");
    pegnim([
      "play",
      "--seat",
      "none",
      "--level",
      "beginner",
      "--seed",
      "1",
      "--save",
      file,
      ...options,
    ]);
    for (const binary of [process.env.BESIDE, undefined].filter((it, at) => it || at > 0)) {
      const other = join(scratch(), "page.html");
      if (binary) execFileSync(binary, ["page", "--output", other, ...options]);
      const times = [];
      for (const label of ["Values", "Review it"]) {
        const page = await open(t, "", {
          url: binary ? pathToFileURL(other).href : pageFor(options),
        });
        await page.getByLabel("Paste a score sheet").fill(readFileSync(file, "utf8"));
        await page.evaluate(timeNextClick);
        await press(page, label);
        times.push(`${label} ${Math.round(await page.evaluate(() => window.waited))} ms`);
      }
      t.diagnostic(`${binary ? "beside" : "this"}: ${times.join(", ")}`);
    }
  });
}

for (const [name, options] of Object.entries(GAMES)) {
  test(name, async (t) => {
    const page = await open(t, "", {
      url: pageFor(options, ["ask", "FACTS", "FRESH", "newWorker"]),
    });
    const games = ["--pegs", "--toy"].includes(options[0]) ? 1 : GAMES_EACH;
    t.diagnostic(
      `longest waits in ms: ${JSON.stringify(await page.evaluate(longestWaits, games))}`,
    );
  });
}
