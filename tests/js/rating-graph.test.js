import "../support/page-globals.js";
import assert from "node:assert/strict";
import test from "node:test";
import { graphRange } from "../../src/kibic/web/static/js/ratings/graph.js";

test("a flat rating lies in the middle, among the levels in reach", () => {
  const { depth, levels } = graphRange([1500, 1500], { beginner: 1300, steady: 1490, expert: 1550 });
  assert.equal(depth(1500), 50);
  assert.deepEqual(
    levels.map(([level]) => level),
    ["expert", "steady"],
  );
});

test("of two levels whose labels would overlap, the stronger is drawn", () => {
  const { levels } = graphRange([1200, 1700], { steady: 1400, expert: 1550, master: 1570 });
  assert.deepEqual(
    levels.map(([level]) => level),
    ["master", "steady"],
  );
});
