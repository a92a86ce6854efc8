import assert from "node:assert/strict";
import test from "node:test";
import { signedUnlessZero } from "../../src/kibic/web/static/js/common/numbers.js";
import { storedPad, withEntry } from "../../src/kibic/web/static/js/scorepad/pad.js";
import { addUp, score } from "../../src/kibic/web/static/js/scorepad/scoring.js";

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
  assert.deepEqual([5, 0, -5].map(signedUnlessZero), ["+5", "0", "−5"]);
});

test("the first whole deal that decides the match ends it", () => {
  const { winners, totals, counted } = addUp(
    [
      [300, 0],
      [201, 10],
      [0, 900],
    ],
    2,
    501,
  );
  assert.deepEqual([winners, totals, counted], [[0], [501, 10], 2]);
  assert.deepEqual(addUp([[510, 510]], 2, 501).winners, []);
  assert.deepEqual(
    addUp(
      [
        [0, null],
        [501, 0],
      ],
      2,
      501,
    ).winners,
    [],
  );
});

test("cards need the server once, and typed scores never", async (t) => {
  const answer = { deals: [[{ points: -50 }, null]] };
  const asked = t.mock.method(globalThis, "fetch", async () => Response.json(answer));
  const pad = withEntry(EMPTY, 0, 0, { melds: [], hand: ["QS"] });
  await score(pad);
  asked.mock.mockImplementation(() => Promise.reject(new TypeError("offline")));
  assert.deepEqual((await score(withEntry(pad, 0, 1, { points: 40 }))).totals, [-50, 40]);
  await assert.rejects(score(withEntry(pad, 0, 1, { melds: [], hand: ["3C"] })), { code: "offline" });
});
