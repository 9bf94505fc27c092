// Wherever the page is put, it works or says why not.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { reachable } from "../src/base/reach.js";
import {
  copied,
  hosted,
  open,
  pegnim,
  playMoves,
  press,
  said,
  settled,
  status,
} from "./harness.js";

const MANUAL = readFileSync(new URL("../../docs/page.md", import.meta.url), "utf8");
const [, POLICY] = MANUAL.match(/^Content-Security-Policy: (.*)/m);
const under = (test, policy) => hosted(test, "", { "content-security-policy": policy });

test("the manual's policy lets it all run", async (t) => {
  const page = await under(t, POLICY);
  await playMoves(page, "1 red on 1");
  await said(page, /Computer played/);
  assert.equal(await page.locator(".caution, .notice").count(), 0);
});

test("with no worker the computer still moves, and the page names the cause", async (t) => {
  const page = await under(t, POLICY.replace(/worker-src[^;]*/, "worker-src 'none'"));
  await page.getByRole("radio", { name: "Perfect" }).check();
  await playMoves(page, "1 red on 1");
  await said(page, /Computer played/);
  assert.match(await page.locator(".caution").innerText(), /policy blocks workers/);
});

test("a policy that blocks its script, its engine or its styles is named as the cause", async (t) => {
  for (const [policy, cause] of [
    ["default-src 'self'", /policy .* blocks its script/],
    [POLICY.replace("'wasm-unsafe-eval'", ""), /policy .* blocks WebAssembly/],
    [POLICY.replace(/style-src[^;]*/, "style-src 'self'"), /policy blocks the page’s styles/],
  ]) {
    const page = await under(t, policy);
    await page.getByText(cause).waitFor();
    assert.doesNotMatch(await page.locator("#page").innerText(), /JavaScript|browser/);
  }
});

test("in a sandbox it plays, and says that it may not print only if that is so", async (t) => {
  for (const [allowed, notices] of [
    ["allow-scripts", 1],
    ["allow-scripts allow-modals", 0],
  ]) {
    const page = await hosted(t);
    const src = `${page.url().split("#")[0]}?framed#sheets`;
    await page.evaluate(
      ([src, sandbox]) =>
        document.body.replaceChildren(
          Object.assign(document.createElement("iframe"), {
            src,
            sandbox,
            width: 900,
            height: 700,
          }),
        ),
      [src, allowed],
    );
    const frame = await (await page.waitForSelector("iframe")).contentFrame();
    await frame.locator(".key .toy").first().waitFor();
    await press(frame, "Print");
    await frame.evaluate(() => new Promise((later) => setTimeout(later, 1100)));
    assert.equal(await frame.getByText("does not let it print").count(), notices, allowed);
  }
});

test("it reads the same in any encoding, as do the printed strategies", async (t) => {
  const options = ["--pegs", "2", "--colours", "żółty,青"];
  const page = await hosted(
    t,
    "#play?seat=2&undone=1&moves=a1&colours=żółty,青&pegs=2",
    { "content-type": "text/html; charset=iso-8859-1" },
    options,
  );
  await settled(page);
  assert.equal(await page.evaluate(() => document.characterSet), "windows-1252");
  await page.goto(page.url().split("#")[0]);
  await playMoves(page, "1 żółty on 2");
  assert.match(await said(page, /Computer’s turn…|Computer played/), /żółty|青/);
  const sheets = [options, ["--rules"], ["--hanoi"]].map((it) =>
    pegnim(["strategy", "--format", "html", ...it]),
  );
  for (const text of [pegnim(["page", ...options]), ...sheets])
    assert.doesNotMatch(text, /[^ -~\s]/);
  await page.setContent(sheets[0]);
  assert.match(await page.locator("body").innerText(), /żółty/);
});

test("every crate in the engine has its licence in the page", async (t) => {
  const tree =
    "tree --locked --package pegnim-page --target wasm32-unknown-unknown --edges normal,no-proc-macro --prefix none";
  const lines = execFileSync("cargo", tree.split(" "), { encoding: "utf8" }).trim().split("\n");
  const crates = lines
    .filter((line) => !/^(pegnim|marbles)/.test(line))
    .map((line) => line.match(/^\S+ v\S+/)[0].replace(" v", " "));
  const page = await open(t);
  await page.getByText("Licences of the libraries").click();
  const text = await page.locator("footer").innerText();
  assert.deepEqual(
    crates.filter((it) => !text.includes(it)),
    [],
    "run `npm run licences`, and then `cargo xtask page`",
  );
  assert(crates.length > 20 && text.includes("Permission is hereby granted"));
  assert.doesNotMatch(text, /pegnim-|marbles \d/);
});

test("a link says that it opens only here, unless others can reach the page", async (t) => {
  const page = await hosted(t);
  await copied(page, "Copy link");
  assert.doesNotMatch(await page.locator(".copied").innerText(), /only on this device/);
  assert.match(await status(page), /Your turn/);
  // At such an address there is no clipboard either.
  const file = await open(t);
  await file.evaluate(() => Object.defineProperty(navigator, "clipboard", { value: undefined }));
  await press(file, "Copy link");
  await file.getByText(/opens only on this device.*Select this text/).waitFor();
  // Chromium on a desktop cannot open `content://`, so the rule is tried by itself.
  for (const address of [
    "content://media/external/file/7",
    "file:///pegnim.html",
    "http://localhost:8000/",
    "http://127.0.0.1/",
    "about:srcdoc",
  ])
    assert(!reachable(new URL(address)), address);
});
