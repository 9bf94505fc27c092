// The page's moves, verdicts and opponents, held to the libraries'.

import assert from "node:assert/strict";
import { test } from "node:test";
import { answers, open, pageFor } from "./harness.js";

const INNER = [
  "DATA",
  "FRESH",
  "boardWith",
  "choicesOn",
  "isLegal",
  "legalMoves",
  "moveText",
  "opponentChoices",
  "positionOf",
  "seeded",
  "verdictOf",
];

/** In the page: each of these positions on some board, with all that the page says of it. */
function describe(positions) {
  const { FRESH, boardWith, choicesOn, isLegal, legalMoves, positionOf, seeded, verdictOf } =
    window.inner;
  const { toy } = FRESH;
  const value = ({ wins, plies }) => `${wins ? "win" : "loss"} ${plies}`;
  const spots = toy.order.flatMap((colour) => toy.order.map((peg) => ({ colour, peg })));
  const name = (move) =>
    move
      .map(({ colour, peg }) => `${colour}${peg}`)
      .sort()
      .join();
  return positions.map((position, index) => {
    const board = boardWith(toy, position, seeded(index));
    const left = (colour) =>
      colour - toy.lost[colour - 1] - board.filter((ball) => ball.colour === colour).length;
    const room = (peg) => peg - board.filter((ball) => ball.peg === peg).length;
    const moves = choicesOn(toy, board).map(({ move, leaves, verdict }) => {
      const isPair = move.some(({ peg }) => peg !== move[0].peg);
      const sizes = (size) =>
        move
          .slice(0, isPair ? 2 : 1)
          .map(size)
          .sort()
          .reverse();
      const [from, on] = [sizes(({ colour }) => left(colour)), sizes(({ peg }) => room(peg))];
      return `(${isPair ? "1,1" : move.length}) from (${from}) on [${on}] ${leaves.balls} ${leaves.frame} ${value(verdict)}`;
    });
    // Whatever a person can build ball by ball must be a listed move, and the other way round.
    const built = new Set();
    const extend = (hand) => {
      for (const move of spots.map((ball) => [...hand, ball])) {
        if (built.has(name(move)) || !isLegal(toy, board, move)) continue;
        built.add(name(move));
        extend(move);
      }
    };
    extend([]);
    const listed = legalMoves(toy, board).map(name);
    return JSON.stringify({
      position: positionOf(toy, board),
      verdict: value(verdictOf(toy, position)),
      moves: [...new Set(moves)].sort(),
      canBuildJustThose: listed.length === built.size && listed.every((move) => built.has(move)),
    });
  });
}

const GAMES = [
  [[], 1609],
  [["--normal"], 1609],
  [["--pegs", "4", "--without", "red", "--without", "green"]],
];
for (const [options, count] of GAMES) {
  test(`every position of \`page ${options.join(" ")}\` has the solver's moves and verdicts`, async (t) => {
    const listed = answers(["list", ...options]).filter(({ level }) => level > 0);
    const positions = listed.map(({ balls, frame }) => ({ balls, frame }));
    assert(count ? positions.length === count : positions.length > 50);
    const lines = positions.map(({ balls, frame }) => `(${balls}) [${frame}]`).join("\n");
    const ending = options.filter((option) => option === "--normal");
    const solved = answers(["solve", "--file", "-", "--uneven", ...ending], lines);
    const page = await open(t, "", { url: pageFor(options, INNER) });
    const described = await page.evaluate(describe, positions);
    assert.equal(solved.length, positions.length);
    solved.forEach(({ balls, frame, outcome, plies, moves }, index) => {
      assert.deepEqual(JSON.parse(described[index]), {
        position: { balls, frame },
        verdict: `${outcome} ${plies}`,
        moves: moves
          .map((m) => `${m.notation} ${m.balls} ${m.frame} ${m.outcome} ${m.plies}`)
          .sort(),
        canBuildJustThose: true,
      });
    });
  });
}

test("the chances of a random player against each level are those of the terminal's opponents", async (t) => {
  const page = await open(t, "", { url: pageFor([], INNER) });
  const chances = await page.evaluate(() => {
    const { DATA, FRESH, legalMoves, opponentChoices, positionOf } = window.inner;
    const { toy } = FRESH;
    const percentages = (level) => {
      const known = new Map();
      const chance = (board, isPersons) => {
        if (board.length === 15) return Number(isPersons);
        const key = JSON.stringify([positionOf(toy, board), isPersons]);
        if (!known.has(key)) {
          const moves = isPersons
            ? legalMoves(toy, board)
            : opponentChoices(level, toy, board).map(({ move }) => move);
          const total = moves.reduce(
            (sum, move) => sum + chance([...board, ...move], !isPersons),
            0,
          );
          known.set(key, total / moves.length);
        }
        return known.get(key);
      };
      return [true, false].map((isFirst) => Math.round(100 * chance([], isFirst)));
    };
    return Object.fromEntries(DATA.levels.map((level) => [level, percentages(level)]));
  });
  assert.deepEqual(Object.keys(chances), ["gentle", "beginner", "easy", "hard", "perfect"]);
  assert.deepEqual(chances.gentle, [86, 89]);
  assert.equal(chances.beginner[0] + chances.beginner[1], 100);
  assert.deepEqual(chances.perfect, [0, 0]);
  const firsts = Object.values(chances).map(([first]) => first);
  assert.deepEqual(
    firsts,
    [...firsts].sort((a, b) => b - a),
  );
  assert(Math.abs(chances.easy[0] - 10) <= 2, `${chances.easy}`);
});

test("a page of 6 pegs has that game's values", async (t) => {
  const page = await open(t, "#play?values=yes&pegs=6", { url: pageFor(["--pegs", "6"]) });
  assert.match(await page.locator("details.wins summary").first().innerText(), /win in 14/);
});
