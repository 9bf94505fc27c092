// One Chromium for each file of tests, and the `pegnim` that makes their pages and knows the answers.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { after } from "node:test";
import { fileURLToPath, pathToFileURL } from "node:url";
import { chromium } from "playwright-core";

export const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };
export const DESKTOP = { viewport: { width: 1280, height: 800 } };

const againstItself = (keyword) => [1, 2, 3, 4, 5].flatMap((it) => [keyword, `${it}:${it}`]);

/** The options of each twist, as it is first turned on. */
export const TWIST_OPTIONS = {
  "Towers of Hanoi": ["--hanoi"],
  "No colour on itself": againstItself("--not-on"),
  "No colour beside itself": againstItself("--not-beside"),
  "Two colours may not touch": ["--not-on", "4:5", "--not-on", "5:4", "--not-beside", "4:5"],
  "A cap on stacks": ["--max-stack", "2"],
  "No pairs": ["--max-spread", "1"],
  "Three colours at once": ["--max-spread", "3"],
  "Only on its own colour": ["--on-own-colour"],
  "Not the same peg": ["--not-last-peg"],
  "Not the same colour": ["--not-last-colour"],
  "Another go": ["--extra-turn"],
  "Most pegs wins": ["--most-pegs"],
  "You: no pairs": ["--for-first", "max-spread 1"],
  "You: a cap on stacks": ["--for-first", "max-stack 2"],
  "Computer: only some colours": ["--for-second", "only-colours 4+5"],
};

const BINARY =
  process.env.PEGNIM ?? fileURLToPath(new URL("../../../target/debug/pegnim", import.meta.url));
const folder = mkdtempSync(join(tmpdir(), "pegnim-page-"));

export const pegnim = (args, input = "") =>
  execFileSync(BINARY, args, {
    input,
    encoding: "utf8",
    env: {},
    maxBuffer: 1 << 28,
    stdio: "pipe",
  });

/** The objects that `pegnim` prints as JSON, one a line. */
export const answers = (args, input) =>
  pegnim([...args, "--format", "json"], input)
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));

export const fixture = (name) =>
  JSON.parse(readFileSync(new URL(`fixtures/${name}.json`, import.meta.url), "utf8"));

const pages = new Map();

/** The address of the page for these options. `exposed` names items of its script for a test to
 * reach as `window.inner`, and `alter` may change its text. */
export function pageFor(options = [], exposed = [], alter = (page) => page) {
  const key = JSON.stringify([options, exposed, `${alter}`, alter("<script>")]);
  if (!pages.has(key)) {
    const path = join(folder, `${pages.size}.html`);
    const extra = exposed.length > 0 ? `window.inner = {${exposed}};` : "";
    writeFileSync(
      path,
      alter(pegnim(["page", ...options])).replace(/(?=<\/script>\s*<\/body>)/, extra),
    );
    pages.set(key, pathToFileURL(path).href);
  }
  return pages.get(key);
}

/** The first of these programs that is on the `PATH`, unless `CHROMIUM` names another. */
export function programOnPath(...names) {
  const paths = names.flatMap((name) =>
    process.env.PATH.split(delimiter).map((place) => join(place, name)),
  );
  const found = process.env.CHROMIUM ?? paths.find((path) => existsSync(path));
  assert(found, "put chromium on the PATH, or set CHROMIUM to a browser's path");
  return found;
}

/** A new folder, which goes when the tests end. */
export const scratch = () => mkdtempSync(join(folder, "scratch-"));

// The shell is Chromium without its windows, and opens a page sooner.
const executablePath = programOnPath("chromium-headless-shell", "chromium");
const browser = await chromium.launch({
  executablePath,
  args: ["--disable-gpu", "--disable-quic"],
});

after(async () => {
  await browser.close();
  rmSync(folder, { recursive: true });
});

/** Waits until a view is shown, with every answer that it has asked for. */
export const settled = (page) =>
  page.waitForFunction(
    () => document.querySelector("main") && !document.querySelector(".thinking"),
  );

/** Opens a page for one test, which fails if the page throws, complains or asks for any file. */
export async function open(test, hash = "", { url = pageFor(), waits = true, ...options } = {}) {
  const context = await browser.newContext({
    ...DESKTOP,
    reducedMotion: "reduce",
    offline: true,
    ...options,
  });
  context.setDefaultTimeout(60_000);
  const page = await context.newPage();
  const faults = [];
  page.on("pageerror", (error) => faults.push(error.stack));
  page.on("console", (message) => message.type() === "error" && faults.push(message.text()));
  page.on(
    "request",
    (request) =>
      [url, "blob:"].some((it) => request.url().startsWith(it)) || faults.push(request.url()),
  );
  test.after(async () => {
    await context.close();
    assert.deepEqual(faults, []);
  });
  await page.goto(url + hash);
  if (waits) await settled(page);
  assert.deepEqual(faults, []);
  return page;
}

/** Opens the page as a school's website would give it, with these headers. Nothing leaves the browser. */
export async function hosted(test, hash = "", headers = {}, options = []) {
  const context = await browser.newContext({
    ...DESKTOP,
    reducedMotion: "reduce",
    deviceScaleFactor: 2,
  });
  context.setDefaultTimeout(60_000);
  test.after(() => context.close());
  const body = pegnim(["page", ...options]);
  await context.route("**", (route) =>
    route.fulfill({ body, headers: { "content-type": "text/html", ...headers } }),
  );
  const page = await context.newPage();
  await page.goto(`https://school.example/games/${hash}`);
  if (!headers["content-security-policy"]) await settled(page);
  return page;
}

/** Opens the file again in the same browser, with this hash or none. */
export async function reopen(page, hash = "") {
  const url = page.url().split("#")[0];
  await page.goto("about:blank");
  await page.goto(url + hash);
  await settled(page);
}

/** The fields of the address. */
export const fieldsIn = (page) => new URLSearchParams(page.url().split("?")[1]);

export const pagesOf = async (page, options) =>
  (await page.pdf(options)).toString("latin1").match(/\/Type \/Page\b/g).length;

export async function rename(page, number, name) {
  await page.getByLabel(`Name of colour ${number}`).fill(name);
  await page.keyboard.press("Enter");
}

/** Goes to another address in the same page, and waits until it is shown. */
export async function visit(page, hash) {
  await page.evaluate((hash) => {
    if (location.hash === hash) return undefined;
    location.hash = hash;
    return new Promise((shown) => addEventListener("hashchange", () => shown(), { once: true }));
  }, hash);
  await settled(page);
}

export const status = (page) => settled(page).then(() => page.getByRole("status").innerText());

/** Waits until the status line matches, and gives it. */
export async function said(page, pattern) {
  await page.getByRole("status").filter({ hasText: pattern }).waitFor();
  return status(page);
}

export const control = (page, name) => page.getByRole("button", { name, exact: true });
export const press = (page, name) =>
  control(page, name)
    .click()
    .then(() => settled(page));
/** Presses by key, as a button that ignores a double tap would ignore a quick second click. */
export const pressAgain = (page, name) =>
  control(page, name)
    .press("Enter")
    .then(() => settled(page));
export const choose = (page, name) =>
  page
    .getByRole("radio", { name, exact: true })
    .check()
    .then(() => settled(page));
export const openTab = (page, name) =>
  page
    .getByRole("link", { name, exact: true })
    .click()
    .then(() => settled(page));
/** The switch of a twist, with whatever hides it unfolded. */
export async function twist(page, name) {
  await settled(page);
  for (const summary of await page.locator(".more > summary").all())
    if (!(await summary.evaluate((it) => it.parentElement.open))) await summary.click();
  return page.getByRole("switch", { name, exact: true });
}
export async function flipTwist(page, name) {
  await (await twist(page, name)).click();
  await settled(page);
}

export async function review(page, text) {
  await page.getByLabel("Paste a score sheet").fill(text);
  await press(page, "Review it");
}

export const codeOn = async (page) => (await page.locator(".code").first().innerText()).slice(6);
export async function typeCode(page, text) {
  await page.getByLabel("Sheet number").fill(text);
  await page.keyboard.press("Enter");
  await settled(page);
}

export const colour = (page, name) =>
  page.getByRole("button", { name: `${name}: ` }).and(page.locator(".hot"));
export const peg = (page, number) => page.getByRole("button", { name: `Peg ${number}:` });

/** What a screen reader is told of each peg, from left to right. */
export async function pegLabels(page) {
  await settled(page);
  return page.locator("[data-peg]").evaluateAll((pegs) => pegs.map((each) => each.ariaLabel));
}

/** All that a screen reader is told of the toy or the marbles, and every answer in a key. */
export const picturesOn = (page) =>
  page
    .locator(".hot, .marbles-view .live, .key .toy, .answers li, .piles .loses")
    .evaluateAll((all) => all.map((each) => each.ariaLabel ?? each.textContent).join(" | "));

/** The balls of a move like `3 green on 4`, each as a colour's name and a peg. */
export const ballsOf = (move) =>
  move.split(", ").flatMap((part) => {
    const [, count = 1, name, number] = part.match(/^(?:(\d) )?(.+) on (\d)$/);
    return Array(Number(count)).fill([name, number]);
  });

/** Puts balls on pegs by clicking, and does not finish the move. */
export async function place(page, move) {
  for (const [name, number] of ballsOf(move)) {
    await colour(page, name).click();
    await peg(page, number).click();
  }
}

export async function playMoves(page, ...moves) {
  for (const move of moves) {
    await place(page, move);
    await press(page, "Done");
  }
}

/** Plays the solver's best moves, each by `make`, until the game ends, and gives the result. */
export async function playToTheEnd(page, make, options = []) {
  const moves = [];
  for (;;) {
    const text = await said(page, /Your turn|wins?!/);
    if (/wins?!/.test(text)) return text;
    moves.push(...(text.match(/Computer played (.*?)\./)?.slice(1) ?? []));
    const best = answers(["solve", ...options, "--moves", moves.join("; ")])[0].moves[0].notation;
    moves.push(best);
    await make(best);
  }
}

/** Presses a button that copies, and gives what is then on the clipboard. */
export async function copied(page, name) {
  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await press(page, name);
  await page.getByRole("alert").getByText("is copied").waitFor();
  return page.evaluate(() => navigator.clipboard.readText());
}

/** The `--board` that a picture's pegs describe, as a screen reader hears them. */
export const boardOption = (labels) =>
  labels
    .map((label) =>
      label
        .replace(/^Peg /, "")
        .replace(/,? (full|\d free spaces?)$/, "")
        .replaceAll(",", ""),
    )
    .filter((stack) => !stack.endsWith(":"))
    .join("; ");

/** A whole game between two people, with slips. */
export const FINISHED = "#play?moves=a1.e5e5e5e5.d4d4d4.c3c3c3.b2b2.d4e5&level=friend&pegs=5";
