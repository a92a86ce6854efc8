import assert from "node:assert/strict";
import { test } from "node:test";
import { clearestSpot } from "../../src/kibic/web/static/js/board/clear-spot.js";
import { lookUp } from "../../src/kibic/web/static/js/board/fortuna/selection.js";
import { layOutHand } from "../../src/kibic/web/static/js/board/hand-layout.js";

test("a selection is found in any order and with any two, and is unknown past the list's end", () => {
  const selections = { listed: { "2C 5H 6H": { meld: 15 } }, up_to: 3, alike: { "2S": "2C" } };
  assert.deepEqual(lookUp(selections, ["6H", "2S", "5H"]), { meld: 15 });
  assert.deepEqual(lookUp(selections, ["6H", "2S", "9C"]), {});
  assert.equal(lookUp(selections, ["6H", "2S", "5H", "7H"]), null);
});

test("no hand outgrows its space on a phone on its side, and one of 30 needs no scrolling", () => {
  const space = { width: 266, height: 181, cardWidth: 56 };
  for (let count = 1; count <= 90; count++) {
    const { shown, height, places } = layOutHand(count, space, 1);
    assert.ok(shown <= space.height, `${count} cards`);
    assert.ok(count > 30 || shown === height, `${count} cards`);
    assert.ok(places.every((place) => place.width >= 24));
  }
});

test("a bubble stands beside its seat, on neither the name nor the melds", () => {
  const name = { left: 0, top: 0, width: 120, height: 24 };
  const melds = { left: 0, top: 26, width: 200, height: 50 };
  const area = { left: 0, top: 0, width: 360, height: 300 };
  const { left, top } = clearestSpot({ width: 130, height: 30 }, name, area, [name, melds]);
  assert.ok(left >= 200 && top < 24, `${left}, ${top}`);
});
