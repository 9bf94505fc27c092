// `pegnim page --site`, on a plain server of this machine's.

import assert from "node:assert/strict";
import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { test } from "node:test";
import { chromium } from "playwright-core";
import {
  FINISHED,
  open,
  pegnim,
  playMoves,
  programOnPath,
  rename,
  said,
  scratch,
  settled,
  status,
} from "./harness.js";

const TYPES = { ".html": "text/html", ".js": "text/javascript", ".png": "image/png" };

/** Serves a new folder, with the site at each of these paths in it. */
async function serve(test, ...paths) {
  const root = scratch();
  for (const path of paths) pegnim(["page", "--site", join(root, path)]);
  const server = createServer(({ url }, response) => {
    const file = join(root, decodeURI(url.split("?")[0]).replace(/\/$/, "/index.html"));
    response.writeHead(existsSync(file) ? 200 : 404, {
      "content-type": TYPES[extname(file)] ?? "text/plain",
      "cache-control": "max-age=600",
    });
    response.end(existsSync(file) ? readFileSync(file) : "");
  });
  await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
  const stop = () => server.close().closeAllConnections();
  test.after(stop);
  return { root, stop, url: `http://127.0.0.1:${server.address().port}/` };
}

/** Asks the page until a promise of its own is true, which `waitForFunction` does not wait for. */
async function until(page, holds) {
  for (let tries = 0; !(await page.evaluate(holds)); tries++) {
    assert(tries < 600, `${holds}`);
    await page.waitForTimeout(100);
  }
}

const installed = (page) =>
  until(
    page,
    async () => (await navigator.serviceWorker.getRegistration())?.active?.state === "activated",
  );

async function start(context, address) {
  const page = await context.newPage();
  await page.goto(address);
  await settled(page);
  return page;
}

for (const path of ["", "year 4/games/"]) {
  test(`at /${path}, after one visit it opens with no network, at any link`, async (t) => {
    const { url, stop } = await serve(t, path);
    const first = await open(t, encodeURI(path), { url, offline: false });
    await installed(first);
    stop();
    // The browser's own cache must not stand in.
    await (await first.context().newCDPSession(first)).send("Network.clearBrowserCache");
    for (const link of ["", "index.html", "?utm_source=mail"]) {
      const page = await start(first.context(), url + encodeURI(path) + link + FINISHED);
      assert.match(await status(page), /^Player 1 wins/);
      await page.getByText("The game turned").waitFor();
    }
  });
}

test("a new version waits for the next start, keeps the memory, and leaves other sites alone", async (t) => {
  const { url, root } = await serve(t, "nim", "nim/other");
  mkdirSync(join(root, "nim/notes"));
  writeFileSync(join(root, "nim/notes/index.html"), "<p>Notes</p>");
  const neighbour = await open(t, "nim/other/", { url, offline: false });
  const context = neighbour.context();
  await installed(neighbour);
  await neighbour.evaluate(() => caches.open("pegnim").then(() => {}));
  const others = await neighbour.evaluate(() => caches.keys());

  const page = await start(context, `${url}nim/#toy`);
  await installed(page);
  await rename(page, 1, "pink");
  await page.goto(`${url}nim/notes/`);
  assert.equal(await page.locator("p").innerText(), "Notes");
  await page.goto(`${url}nim/`);
  await playMoves(page, "1 pink on 1");
  const before = await said(page, /Computer played/);

  // This differs from the first only in its page.
  const version = (page) => page.locator("meta[name=generator]").count();
  const [index, worker] = ["index.html", "pegnim-worker.js"].map((name) => join(root, "nim", name));
  const oldWorker = readFileSync(worker, "utf8");
  pegnim(["page", "--normal", "--site", join(root, "nim")]);
  assert.notEqual(readFileSync(worker, "utf8"), oldWorker);
  writeFileSync(index, pegnim(["page"]).replace("<title>", '<meta name="generator"><title>'));
  await page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
  await until(page, async () => Boolean((await navigator.serviceWorker.ready).waiting));
  await page.reload();
  assert.deepEqual([await status(page), await version(page)], [before, 0]);

  await page.close();
  await until(
    neighbour,
    async () => !(await navigator.serviceWorker.getRegistration("..")).waiting,
  );
  const next = await start(context, `${url}nim/`);
  assert.deepEqual([await version(next), /colours=pink/.test(next.url())], [1, true]);
  const names = await next.evaluate(() => caches.keys());
  assert.deepEqual([names.slice(0, 2), names.length], [others, 3]);
});

test("a site that is taken down makes way, and one that cannot be kept says so", async (t) => {
  const { url, root } = await serve(t, "gone", "partial");
  const page = await open(t, "gone/", { url, offline: false });
  await installed(page);
  rmSync(join(root, "gone/pegnim-worker.js"));
  writeFileSync(join(root, "gone/index.html"), "<p>Our school</p>");
  const last = await start(page.context(), `${url}gone/`);
  await until(last, async () => (await caches.keys()).length === 0);
  await last.reload();
  assert.equal(await last.locator("p").innerText(), "Our school");

  rmSync(join(root, "partial/pegnim-512.png"));
  await (await start(page.context(), `${url}partial/`))
    .getByText("cannot be kept on the device")
    .waitFor();
});

test("Chromium finds it installable, as it does not the single file", async (t) => {
  const { url, root } = await serve(t, "games");
  pegnim(["page", "--output", join(root, "index.html")]);
  // Only the whole browser can install, and only with a profile.
  const context = await chromium.launchPersistentContext(scratch(), {
    executablePath: programOnPath("chromium"),
    args: ["--disable-gpu", "--disable-quic"],
  });
  t.after(() => context.close());
  const obstacles = async (address) => {
    const session = await context.newCDPSession(await start(context, address));
    const { installabilityErrors } = await session.send("Page.getInstallabilityErrors");
    return installabilityErrors.map(({ errorId }) => errorId);
  };
  assert.deepEqual(await obstacles(`${url}games/`), []);
  assert((await obstacles(url)).includes("no-manifest"));
});
