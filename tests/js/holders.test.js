import assert from "node:assert/strict";
import test from "node:test";
import {
  departure,
  holderName,
  mainHolders,
  ownSeat,
  seatsAt,
} from "../../src/kibic/web/static/js/archive/holders.js";

const person = (name) => ({ kind: "person", name, level: null, chair: 1 });
const MATCH = {
  seat: null,
  seats: [{ kind: "person", name: "", level: null, chair: 0 }, person("Heir")],
  former: [
    { ...person("Leaver"), seat: 1, until: 4, reason: "left", mine: true },
    { kind: "bot", name: null, level: "steady", chair: 1, seat: 1, until: 9, reason: "replaced" },
  ],
};

test("a move belongs to whoever held the seat when it was made", () => {
  const names = [0, 4, 5, 9, 10].map((ply) => holderName(seatsAt(MATCH, ply)[1]));
  assert.deepEqual(names, ["Leaver", "Leaver", "Strudel", "Strudel", "Heir"]);
  assert.deepEqual(mainHolders(MATCH).map(holderName), ["Player 1", "Leaver"]);
  assert.equal(ownSeat(MATCH), 1);
});

test("each change of hands names who came next", () => {
  assert.deepEqual(
    MATCH.former.map((gone) => departure(MATCH, gone)),
    ["Leaver left, and Strudel played on.", "Heir took over from Strudel."],
  );
});
