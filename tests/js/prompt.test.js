import assert from "node:assert/strict";
import test from "node:test";
import { promptFor } from "../../src/kibic/web/static/js/board/makao/prompt.js";

const facts = (situation, fitting) => ({
  situation,
  fitting: { suits: [], ranks: [], cards: [], ...fitting },
});

test("a prompt names what the server says fits, whatever the cards", () => {
  assert.equal(promptFor(facts("play", { suits: ["H"], ranks: ["9"] }), 0), "Play a heart or a 9.");
  assert.equal(
    promptFor(facts("play", { suits: ["C"], ranks: ["8", "J"] }), 0),
    "Play a club, an 8 or a jack.",
  );
  assert.equal(promptFor(facts("play", { ranks: ["Q"] }), 0), "Play a queen.");
  const answers = { ranks: ["7"], cards: [{ rank: "K", suit: "S" }] };
  assert.equal(
    promptFor(facts("answer", answers), 6),
    "Answer with a seven or the king of spades, or draw 6.",
  );
});
