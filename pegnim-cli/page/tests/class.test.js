// A lesson: the pupil's view, QR codes, investigations, and the links in the teacher's notes.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import jsQR from "jsqr";
import { PNG } from "pngjs";
import {
  answers,
  choose,
  codeOn,
  copied,
  FINISHED,
  fieldsIn,
  hosted,
  open,
  pagesOf,
  pegLabels,
  playMoves,
  press,
  rename,
  reopen,
  settled,
  status,
  typeCode,
  visit,
} from "./harness.js";

const HELP =
  /Hint|Values|pattern|Learn|Review|answer key|Sheet number|force a win|slipped|cannot be beaten|(win|loss) in \d|Link (with|for)|Sheet \d/;
const wordsOn = (page) =>
  page
    .locator("nav, #page")
    .allInnerTexts()
    .then((all) => all.join(" "));
const stored = (page) => page.evaluate(() => localStorage.getItem("pegnim"));

async function decoded(locator) {
  const { data, width, height } = PNG.sync.read(await locator.screenshot());
  return jsQR(new Uint8ClampedArray(data), width, height)?.data;
}

for (const [name, hash, toggle] of [
  ["a game of Peg Nim", "#play?twists=hanoi&values=yes&level=perfect&pegs=4", "Link for pupils"],
  ["a game of marbles", "#marbles?pile=15&pattern=yes&pegs=5"],
  ["a sheet", "#sheets?sheet=25825&pegs=4"],
]) {
  test(`a pupil's link to ${name} gives no help, lasts, and leaves the pupil's toy alone`, async (t) => {
    const teacher = await open(t, hash);
    assert.match(await wordsOn(teacher), HELP);
    if (toggle) await teacher.getByRole("switch", { name: toggle }).check();
    const link = new URL(await copied(teacher, "Copy link"));
    const pupil = await open(t, "#toy");
    await rename(pupil, 1, "pink");
    const own = await stored(pupil);
    await reopen(pupil, link.hash);
    for (const _ of ["opened", "reloaded"]) {
      await pupil.keyboard.press("?");
      await settled(pupil);
      assert.doesNotMatch(await wordsOn(pupil), /to win\.|Take \d to/);
      assert.doesNotMatch(await wordsOn(pupil), HELP);
      const shown = (page) =>
        page
          .locator(".live .hot, .marbles-view .live, .paper:not(.key) .toy")
          .evaluateAll((all) => all.map((it) => it.ariaLabel));
      assert.deepEqual(await shown(pupil), await shown(teacher));
      await pupil.reload();
      await settled(pupil);
    }
    assert.equal(await stored(pupil), own);
    await reopen(pupil, link.hash.slice(0, -7));
    assert.doesNotMatch(await wordsOn(pupil), HELP);
  });
}

test("a pupil's finished game gives nothing away, and the next is the same game", async (t) => {
  const page = await open(t, "#marbles?pupil=yes&takes=2121221&pattern=yes&pegs=5");
  assert.doesNotMatch(await wordsOn(page), HELP);
  await visit(page, FINISHED.replace("?", "?pupil=yes&values=yes&"));
  assert.doesNotMatch(await wordsOn(page), HELP);
  await visit(page, "#play?pupil=yes&start=a1b2&moves=b2&pegs=2");
  await press(page, "Play again");
  assert.deepEqual(
    [(await pegLabels(page))[0], fieldsIn(page).get("pupil")],
    ["Peg 1: red, full", "yes"],
  );
});

test("a position that a teacher sets is where the pupil begins, each time", async (t) => {
  const teacher = await open(t, "#play?moves=d5d5d5d5&seat=2&level=perfect&pegs=5");
  await teacher.getByRole("switch", { name: "Link for pupils" }).check();
  const link = await copied(teacher, "Copy link");
  const pupil = await open(t, new URL(link).hash);
  await playMoves(pupil, "1 red on 1");
  await press(pupil, "New game");
  assert.deepEqual(await pegLabels(pupil), await pegLabels(teacher));
  assert.match(await status(pupil), /^Your turn/);
  assert.equal(await copied(pupil, "Copy link"), link);
});

test("a QR code fills a projector, and holds the link", async (t) => {
  const page = await hosted(t, "#marbles?pile=15&pegs=5");
  const link = await copied(page, "Copy link");
  await press(page, "QR code");
  const code = page.getByRole("dialog").locator(".qr");
  assert.deepEqual([await decoded(code), (await code.boundingBox()).height > 700], [link, true]);
  await page.keyboard.press("Escape");
  assert.equal(await page.locator("#project:focus").count(), 1);
});

test("a QR code stays on show when the computer moves", async (t) => {
  const page = await hosted(t, "#marbles?pile=15&pegs=5");
  await page.evaluate(() => {
    dispatchEvent(new KeyboardEvent("keydown", { key: "1" }));
    document.getElementById("project").click();
  });
  await page.waitForURL(/takes=1\d&/);
  assert.equal(await page.getByRole("dialog").count(), 1);
});

test("a printed sheet has the QR code of its pupil's view, if others can reach the page", async (t) => {
  const hash = "#sheets?twists=hanoi&sheet=964348&pegs=5";
  assert.equal(await (await open(t, hash)).locator(".qr").count(), 0);
  const page = await hosted(t, hash);
  const link = await copied(page, "Copy link");
  await page.emulateMedia({ media: "print" });
  assert.match(link, /^https:.*#sheets\?pupil=yes&twists=hanoi&sheet=964348&/);
  assert.equal(await decoded(page.locator(".paper .qr")), link);
});

test("every kind of sheet fits A4 and Letter with its QR code, and comes back by its code", async (t) => {
  const [page, other] = [await hosted(t), await open(t, "#sheets")];
  const marbles = "sheet-game=marbles&sheet=123456&";
  for (const fields of [
    "",
    marbles,
    "investigation=yes&",
    `${marbles}sheet-most=5&investigation=yes&`,
  ]) {
    await visit(page, `#sheets?${fields}pegs=5`);
    for (const format of ["A4", "Letter"])
      for (const landscape of [false, true])
        assert.equal(
          await pagesOf(page, { format, landscape }),
          2,
          `${fields} ${format} ${landscape}`,
        );
    await typeCode(other, await codeOn(page));
    assert.equal(await other.locator(".key").innerText(), await page.locator(".key").innerText());
  }
});

test("the marble investigation's key is the solver's, and leads to a large pile", async (t) => {
  const page = await open(t, "#sheets");
  for (const option of ["Marbles", "Investigation"]) await choose(page, option);
  // Charlie's pattern: holding even, remainders 0 and 3 lose, and holding odd, 1 does.
  assert.deepEqual(
    (await page.locator(".key td").allTextContents()).join(""),
    "WWLL".repeat(3) + "LWWW".repeat(3),
  );
  assert.equal((await page.locator(".paper:not(.key) td").allTextContents()).join(""), "");
  for (const [most, wins, sheet] of [
    [2, "odd", 100001],
    [2, "odd", 100002],
    [4, "even", 7],
    [5, "odd", 31],
  ]) {
    await visit(
      page,
      `#sheets?sheet=${sheet}&sheet-game=marbles&sheet-most=${most}&sheet-odd=${wins === "odd" ? "yes" : "no"}&investigation=yes&pegs=5`,
    );
    const text = await page.locator(".key .questions li").last().innerText();
    const [{ takes }] = answers([
      "marbles",
      "solve",
      text.match(/\d{4}/)[0],
      "--take",
      `1-${most}`,
      "--wins",
      wins,
    ]);
    assert(text.endsWith(takes.length > 0 ? `take ${takes.join(" or ")}.` : "Go second."), text);
  }
});

test("the Peg Nim investigation has every position of one to three balls, with the solver's key", async (t) => {
  for (const options of [[], ["--normal"]]) {
    const page = await open(
      t,
      `#sheets?normal=${options.length ? "yes" : "no"}&investigation=yes&pegs=5`,
    );
    const labels = await page
      .locator(".key .toy")
      .evaluateAll((all) => all.map((it) => it.ariaLabel));
    const positions = labels.map(
      (it) => `(${it.match(/\d(?= ball)/g)}) [${it.match(/\d(?= free)/g)}]`,
    );
    const solved = answers(["solve", "--file", "-", ...options], positions.join("\n"));
    const key = await page.locator(".key .exercises .answers").allTextContents();
    if (options.length === 0)
      assert.equal(await page.locator(".questions .answers").first().innerText(), "1, 8 and 12.");
    assert.equal(new Set(positions).size, 1 + 2 * 2 + 3 * 3);
    assert.deepEqual(
      key.map((it) => (it === "Lost" ? "loss" : "win")),
      solved.map(({ outcome }) => outcome),
    );
  }
});

test("each link in the teacher's notes opens, and a pupil's gives no help", async (t) => {
  const notes = readFileSync(new URL("../../docs/teaching.md", import.meta.url), "utf8");
  const links = [...notes.matchAll(/pegnim\.html(#[^)\s]+)/g)].map((match) => match[1]);
  const page = await open(t);
  assert(links.length >= 6);
  for (const hash of links) {
    await reopen(page, hash);
    assert.deepEqual([new URL(page.url()).hash, await page.locator(".notice").count()], [hash, 0]);
    assert.equal(HELP.test(await wordsOn(page)), !hash.includes("pupil=yes"), hash);
    if (!hash.startsWith("#sheets")) assert(await status(page));
  }
});
