import assert from "node:assert/strict";
import test from "node:test";
import { afterTap } from "../../src/kibic/web/static/js/board/makao/selection.js";
import { wordsUnder } from "../../src/kibic/web/static/js/board/makao/words.js";
import { spoken } from "../../src/kibic/web/static/js/board/phrases.js";

const hand = ["9H", "9H", "9S", "KH"].map((code) => ({ code }));

/** The places of the cards chosen after these taps, and whether the last tap plays them. */
function tapping(places, confirms = false) {
  let state = { chosen: [] };
  for (const place of places)
    state = afterTap(state.chosen, hand[place], { hand, together: [["9H", "9H", "9S"]], confirms });
  return [state.chosen.map((card) => hand.indexOf(card)), state.plays];
}

test("a card with no companion goes at one tap, or at two if it is to be confirmed", () => {
  assert.deepEqual(tapping([3]), [[3], true]);
  assert.deepEqual(tapping([3], true), [[3], false]);
  assert.deepEqual(tapping([3, 3], true), [[3], true]);
});

test("one of a set goes at two taps, and several in the order tapped", () => {
  assert.deepEqual(tapping([0]), [[0], false]);
  assert.deepEqual(tapping([0, 0]), [[0], true]);
  assert.deepEqual(tapping([1, 2, 0, 0]), [[1, 2, 0], true]);
});

test("a tap on an earlier card takes it back, and one on another rank starts afresh", () => {
  assert.deepEqual(tapping([1, 2, 0, 2]), [[1], false]);
  assert.deepEqual(tapping([0, 2, 3], true), [[3], false]);
});

test("a forgotten call names the lost turn only where one is lost", () => {
  const told = (forgotten_call_skips) =>
    wordsUnder(() => ({ forgotten_call_skips })).ownEvent({ kind: "draw", reason: "forgot", count: 2 });
  assert.equal(told(false), "You did not call “Makaó!”, so you draw 2 cards.");
  assert.equal(told(true), `${told(false)} You also miss your next turn.`);
});

test("every effect has its own sentence, for the player and for the others", () => {
  const words = wordsUnder(() => ({}));
  const events = ["skip", "stop", "reverse", "again", "draw"].map((kind) => ({
    kind,
    reason: "back",
    count: 4,
  }));
  const sentences = events.flatMap((event) => [words.ownEvent(event), words.othersEvent(event, "Mocha")]);
  assert.equal(new Set(sentences.filter(Boolean)).size, 10);
});

test("going out of a deal gives no place in a match for points", () => {
  assert.equal(wordsUnder(() => ({ deals: 3 })).ownEvent({ kind: "out", place: 1 }), "");
});

test("hints and reviews name a rank request and a card with more to come", () => {
  const words = wordsUnder(() => ({}));
  const play = { kind: "play", cards: ["QS"] };
  assert.equal(spoken(words.advice({ ...play, rank: "9" })), "Play queen of spades and ask for a 9.");
  assert.equal(spoken(words.brief({ ...play, more: true })), "queen of spades, with another to follow");
});
