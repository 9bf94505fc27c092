// The committed engine's answers and its opponents' moves, held to those of `pegnim`.

import assert from "node:assert/strict";
import { test } from "node:test";
import { answers, open, pageFor, pegnim, TWIST_OPTIONS } from "./harness.js";

const LEVELS = ["gentle", "beginner", "easy", "hard", "perfect"];

const GAMES = {
  "the standard game": [],
  "the other ending": ["--normal"],
  "lost balls": ["--pegs", "4", "--without", "red", "--without", "green"],
  "7 pegs": ["--pegs", "7"],
  "another toy": ["--toy", "(4,4,3) [2,5,5]"],
  "house rules on another toy": ["--toy", "(3,3,3) [3,3,3]", "--extra-turn", "--most-pegs"],
  ...TWIST_OPTIONS,
  "twists together": [
    "--hanoi",
    "--max-stack",
    "2",
    "--max-spread",
    "3",
    "--peg-order",
    "3,1,5,2,4",
  ],
};

/** The engine of the page for some options, as a function from a question to its answer. */
async function engineOf(test, options) {
  const page = await open(test, "", { url: pageFor(options, ["ask", "FRESH"]) });
  const ask = (name, about) =>
    page.evaluate(([name, about]) => window.inner.ask(name, about), [name, about]);
  return { ask, toy: await page.evaluate(() => window.inner.FRESH.toy) };
}

for (const [name, options] of Object.entries(GAMES)) {
  test(`${name}: moves, values, hints and reviews are the terminal's through a game`, async (t) => {
    const { ask, toy } = await engineOf(t, options);
    const [moves, texts] = [[], []];
    for (let seed = 1; ; seed++) {
      const scene = { toy, board: [], moves };
      const game = [...options, "--moves", texts.join("; ")];
      if ((await ask("scene", scene)).isOver) break;
      const terminal = (more, input) => pegnim(["play", "--plain", ...game, ...more], input);

      for (const level of [...LEVELS, "practice"]) {
        const choice = LEVELS.includes(level) ? ["--level", level] : ["--practice"];
        const movers = (await ask("game", scene)).movers.toReversed();
        const begun = [...movers, -1].findIndex((it) => it !== movers[0]) - 1;
        const seat = movers[0] === 0 ? "second" : "first";
        const printed = terminal([...choice, "--seed", `${seed}`, "--seat", seat]);
        const { text } = await ask("move", { scene, level, seed });
        // The terminal tells the whole of a turn, which extra moves may have begun.
        assert.equal(
          text,
          printed.match(/The computer.* played (.*)\./)[1].split("; ")[begun],
          `${level}: ${texts}`,
        );
      }
      const { play, why } = await ask("hint", scene);
      const hint = terminal(["--seat", "both"], "hint").match(/Hint: play (.*) \(.*\n(.*)/);
      assert.deepEqual([play.text, why], hint.slice(1));

      // Valuing every first move takes seconds, and the review below does it.
      if (moves.length > 0) {
        const [solved] = answers(["solve", ...game]);
        const groups = await ask("values", scene);
        const values = new Map(
          groups.flatMap(({ verdict, moves }) => moves.map(({ text }) => [text, verdict])),
        );
        const isWhole = groups.every(({ count, moves }) => count === moves.length);
        for (const { notation, outcome, plies } of solved.moves) {
          if (isWhole || values.has(notation))
            assert.deepEqual(values.get(notation), { outcome, plies });
        }
        const [{ placements }] = answers(["moves", ...game]);
        assert.equal(
          groups.reduce((all, { count }) => all + count, 0),
          placements,
        );
        assert.equal(await ask("wins", scene), solved.outcome === "win");
        assert.equal((await ask("best", scene)).verdict.plies, solved.plies);
      }
      const next = await ask("move", { scene, level: "beginner", seed });
      moves.push(next.balls);
      texts.push(next.text);
    }
    const game = { toy, board: [], moves };
    const [{ text, winner, movers }, { better }] = [
      await ask("game", game),
      await ask("review", game),
    ];
    const [review] = answers(["review", "-", ...options], text);
    const winners = [review.start, ...review.moves].map((each) => Number(each.winner === "second"));
    const leaders = [];
    for (const [made, mover] of movers.entries())
      leaders.push(
        (await ask("wins", { ...game, moves: moves.slice(0, made) })) ? mover : 1 - mover,
      );
    assert(review.finished && moves.length > 2);
    assert.deepEqual([leaders, winner], [winners, winners.at(-1)]);
    assert.deepEqual(
      better.map((play) => play?.text),
      review.moves.map((each) => each.better?.notation),
    );
  });
}

test("each level takes the marbles that the terminal's does", async (t) => {
  const { ask } = await engineOf(t, []);
  for (const level of LEVELS) {
    for (let seed = 1; seed <= 8; seed++) {
      const [most, odd] = [1 + (seed % 4), seed < 6];
      const game = { most, odd, total: 2 * seed + 5, moves: [] };
      const rules = ["--take", `1-${most}`, "--wins", odd ? "odd" : "even"];
      const players = ["--level", level, "--seed", `${seed}`, "--seat", "second"];
      const printed = pegnim(["marbles", "play", `${game.total}`, ...rules, ...players]);
      assert.equal(await ask("take", { game, level, seed }), Number(printed.match(/took (\d)/)[1]));
    }
  }
});
