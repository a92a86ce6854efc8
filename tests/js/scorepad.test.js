import assert from "node:assert/strict";
import test from "node:test";
import { signed, storedPad, withEntry } from "../../src/kibic/web/static/js/scorepad/pad.js";

const EMPTY = { version: 1, names: ["Guest", ""], rules: { target: 501, repeat_suits: false }, deals: [] };

test("an entry opens its deal, and erasing the last one closes it", () => {
  const pad = withEntry(EMPTY, 0, 1, { points: 40 });
  assert.deepEqual(pad.deals, [[null, { points: 40 }]]);
  assert.deepEqual(withEntry(pad, 0, 1, null).deals, []);
  assert.deepEqual([EMPTY.deals, pad.deals], [[], [[null, { points: 40 }]]]);
});

test("only a whole stored pad is opened", () => {
  for (const broken of ['{"names": [', "[]", JSON.stringify({ ...EMPTY, deals: 7 })]) {
    localStorage.setItem("kibic.scorepad", broken);
    assert.equal(storedPad(), null);
  }
  localStorage.setItem("kibic.scorepad", JSON.stringify(EMPTY));
  assert.deepEqual(storedPad(), EMPTY);
});

test("points carry a plus or a true minus", () => {
  assert.deepEqual([5, 0, -5].map(signed), ["+5", "0", "−5"]);
});
