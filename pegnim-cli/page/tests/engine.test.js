// Starting the engine, waiting for it, and its limits.

import assert from "node:assert/strict";
import { test } from "node:test";
import { open, pageFor, place, press, status, TWIST_OPTIONS, visit } from "./harness.js";

const LONG = TWIST_OPTIONS["No colour beside itself"];

test("long thinking shows, leaves the page alive, and ends when the game is changed", async (t) => {
  // Any real search might end by itself in time, so this worker thinks for ever about outcomes.
  const spin = 'addEventListener("message",({data})=>{while(data.includes("outcomes"));});';
  const url = pageFor(LONG, [], (page) => page.replace('id="worker">', `$&${spin}`));
  const page = await open(t, "", { url });
  const started = page.waitForEvent("worker");
  await page.getByRole("button", { name: "Values" }).click();
  const worker = await started;
  await page.getByRole("progressbar").waitFor();
  await page.keyboard.type("g");
  assert.equal(await page.getByRole("status").innerText(), "Now choose a peg for green.");
  const ended = worker.waitForEvent("close");
  await visit(page, "#play?values=yes&pegs=5");
  await ended;
  await place(page, "4 yellow on 5");
  assert.match(await status(page), /a win in 10/);
});

test("at the cap on memory there is a message, and the game goes on", async (t) => {
  const url = pageFor(LONG, [], (page) => page.replaceAll(/MEMORY_MIB=\s*\d+/g, "MEMORY_MIB=1"));
  const page = await open(t, "", { url });
  await press(page, "Values");
  assert.match(await page.getByRole("alert").innerText(), /more than the 1\.0 MiB.*fewer pegs/);
  await press(page, "Values");
  await place(page, "1 red on 1");
  assert.equal(await page.getByRole("alert").innerText(), "");
});

test("with no worker, an engine that breaks down says so, and the next question is answered", async (t) => {
  // One engine does not start, and one fails at its first question.
  for (const faulty of [null, { instance: { exports: {} } }]) {
    const page = await open(t, "", { url: pageFor(TWIST_OPTIONS["Towers of Hanoi"]) });
    await page.evaluate((once) => {
      window.Worker = undefined;
      const { instantiate } = WebAssembly;
      WebAssembly.instantiate = async () => {
        WebAssembly.instantiate = instantiate;
        return once;
      };
    }, faulty);
    await press(page, "Values");
    assert.match(await page.getByRole("alert").innerText(), /could not finish thinking/);
    await press(page, "Values");
    await press(page, "Hint");
    assert.match(await status(page), /^Play .* to win/);
  }
});

test("a browser that cannot run the page is told the true cause", async (t) => {
  for (const [lack, cause] of [
    ["delete window.WebAssembly;", /WebAssembly, which is turned off/],
    ["delete Object.hasOwn;", /too old.*Safari 15\.4/],
  ]) {
    // Such a browser gets no further than the first script.
    const alter = (page) =>
      page.replace("<script>", `<script>${lack}`).replace('type="module"', 'type="text/plain"');
    const page = await open(t, "", { url: pageFor([], [], alter), waits: false });
    assert.match(await page.locator("#page").innerText(), cause);
  }
  const page = await open(t, "", { javaScriptEnabled: false, waits: false });
  assert.match(await page.locator("#page").innerText(), /needs JavaScript/);
});
