// Links from earlier releases. Each fixture has what that release's page showed for them.

import assert from "node:assert/strict";
import { test } from "node:test";
import { fixture, open, picturesOn, visit } from "./harness.js";

for (const release of [2, 3]) {
  test(`links from release ${release} open the same games, puzzles and worksheets`, async (t) => {
    const page = await open(t);
    for (const [hash, shown] of Object.entries(fixture(`release-${release}`))) {
      await visit(page, hash);
      assert.deepEqual(await picturesOn(page), shown, hash);
      assert.equal(await page.locator(".notice").count(), 0);
    }
  });
}
