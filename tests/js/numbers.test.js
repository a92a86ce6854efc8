import assert from "node:assert/strict";
import test from "node:test";
import { inHundredths } from "../../src/kibic/web/static/js/common/numbers.js";

test("rounded shares keep their sum", () => {
  assert.deepEqual(inHundredths([0.625, 0.375]), [0.63, 0.37]);
  assert.deepEqual(inHundredths([0.334, 0.333, 0.333]), [0.34, 0.33, 0.33]);
  assert.deepEqual(inHundredths([0.29, 0.71]), [0.29, 0.71]);
  assert.deepEqual(inHundredths([1, 1, 0]), [1, 1, 0]);
});
