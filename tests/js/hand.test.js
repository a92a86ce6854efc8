import assert from "node:assert/strict";
import test from "node:test";
import { layOutHand } from "../../src/kibic/web/static/js/board/hand-layout.js";
import { inOrder, keepOrder, keptOrder } from "../../src/kibic/web/static/js/board/hand-order.js";

const PHONE = { width: 344, height: 220, cardWidth: 72 };

test("every card of any hand lies within the width and shows enough to be tapped", () => {
  for (const width of [304, 344, 724, 1200]) {
    for (let count = 1; count <= 104; count++) {
      const { places, cardWidth } = layOutHand(count, { ...PHONE, width }, 1);
      assert.equal(places.length, count);
      for (const place of places) {
        assert.ok(place.x > -0.01 && place.x + cardWidth < width + 0.01, `${count} cards in ${width}`);
        assert.ok(Math.min(place.width, place.height) >= 24, `${count} cards in ${width}`);
      }
    }
  }
});

test("cards shrink only when the hand would be too high", () => {
  assert.equal(layOutHand(11, PHONE, 1).cardWidth, 72);
  const crowded = layOutHand(40, PHONE, 1);
  assert.ok(crowded.cardWidth < 72 && crowded.height <= PHONE.height);
});

test("a second row stays while a card or two would bring it back", () => {
  const rows = (count, before) => layOutHand(count, PHONE, before).rows;
  assert.deepEqual([rows(10, 1), rows(11, 1), rows(9, 2), rows(8, 2)], [1, 2, 2, 1]);
});

test("a hand sorts by suit or rank with wild cards last, or stays as it is", () => {
  const sorted = (...order) => ["AS", "2H", "7D", "7S", "3C"].sort(inOrder(...order)).join(" ");
  assert.equal(sorted("suit"), "7S AS 2H 3C 7D");
  assert.equal(sorted("rank"), "2H 3C 7S 7D AS");
  assert.equal(sorted("rank", "2"), "3C 7S 7D AS 2H");
  assert.equal(sorted("none"), "AS 2H 7D 7S 3C");
});

test("an arranged hand is kept for its own match only", () => {
  keepOrder("first", ["KD", "9S"]);
  assert.deepEqual([keptOrder("first"), keptOrder("second")], [["KD", "9S"], null]);
  keepOrder("first", null);
  assert.equal(keptOrder("first"), null);
});

test("a front row leaves room to be raised, unless the hand is short of height", () => {
  const gap = (count) => {
    const { places, cardWidth } = layOutHand(count, PHONE, 1);
    const front = places.find((place) => place.isInFront);
    return Math.round(front.y - places[0].y - cardWidth * 1.4 * 0.54);
  };
  assert.deepEqual([gap(15), gap(80)], [7, 0]);
});
