// Links from release 2. `fixtures/release-2.json` has what that release's page showed for each.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { open, picturesOn, visit } from "./harness.js";

const SHOWN = JSON.parse(readFileSync(new URL("fixtures/release-2.json", import.meta.url), "utf8"));

test("links from release 2 open the same games, puzzles and worksheets", async (t) => {
  const page = await open(t);
  for (const [hash, shown] of Object.entries(SHOWN)) {
    await visit(page, hash);
    assert.deepEqual(await picturesOn(page), shown, hash);
    assert.equal(await page.locator(".notice").count(), 0);
  }
});
