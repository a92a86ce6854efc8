import assert from "node:assert/strict";
import test from "node:test";
import { promptFor } from "../../src/kibic/web/static/js/board/makao/prompt.js";

const prompt = (situation, fitting, more = {}, pack = undefined) =>
  promptFor(
    { situation, fitting: { suits: [], ranks: [], cards: [], ...fitting }, ...more },
    pack,
    (seat) => `Seat ${seat}`,
  );

test("a prompt names what the server says fits, whatever the cards", () => {
  assert.equal(prompt("play", { suits: ["H"], ranks: ["9"] }), "Play a heart or a 9.");
  assert.equal(prompt("play", { suits: ["C"], ranks: ["8", "J"] }), "Play a club, an 8 or a jack.");
  assert.equal(prompt("play_or_draw", { ranks: ["Q"] }), "Play a queen, or draw.");
  const answers = { ranks: ["7"], cards: [{ rank: "K", suit: "S" }] };
  assert.equal(
    prompt("answer", answers, { draws: 6 }),
    "Answer with a seven or the king of spades, or draw 6.",
  );
  assert.equal(prompt("answer_stop", { ranks: ["A"] }), "You are stopped: answer with an ace, or pass.");
});

test("the Hungarian pack has its own names", () => {
  assert.equal(
    prompt("play", { suits: ["C"], ranks: ["Q", "J"] }, {}, "hungarian"),
    "Play an acorn, an over or an under.",
  );
});

test("an empty hand is told its place, or who comes first", () => {
  assert.match(prompt("wait_for_place", {}, { place: 2 }), /^You take place 2 if/);
  assert.equal(prompt("wait_behind", {}, { ahead: 3 }), "Seat 3 has no cards either, and comes before you.");
});
