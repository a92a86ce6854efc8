import assert from "node:assert/strict";
import test from "node:test";
import { newsBetween } from "../../src/kibic/web/static/js/table/news.js";

const person = (name, chair) => ({ kind: "person", name, member: name, chair, covered: false });
const table = (changes) => ({
  status: "playing",
  players: 3,
  seats: [person("Anna", 0), person("Béla", 1), person("Me", 2)],
  onlookers: [],
  host: { member: "Anna", name: "Anna" },
  member: "Me",
  seat: 2,
  options: { clock: null },
  ready: [],
  ...changes,
});

test("a table that has only moved on is no news", () => {
  assert.deepEqual(newsBetween(table(), table({ revision: 9 })), []);
});

test("everyone hears that the host has left, and who follows", () => {
  const seats = [{ kind: "bot", member: null, chair: 0 }, person("Béla", 1), person("Me", 2)];
  assert.deepEqual(newsBetween(table(), table({ seats, host: { member: "Béla", name: "Béla" } })), [
    "Anna is no longer at the table. The bot Mocha plays on with those cards.",
    "Béla is the host now.",
  ]);
  assert.deepEqual(newsBetween(table(), table({ is_host: true, host: { member: "Me", name: "Me" } })), [
    "You are the host now.",
  ]);
});

test("a new match is news only to someone who had not asked for it, and its rotation to nobody", () => {
  const seats = [person("Béla", 1), person("Me", 2), person("Anna", 0)];
  const again = table({ seats, seat: 1 });
  assert.deepEqual(newsBetween(table({ status: "over", ready: [2] }), again), []);
  assert.deepEqual(newsBetween(table({ status: "over", ready: [0] }), again), ["A new match has begun."]);
});

test("whoever gets a seat, or has to give it back, is told", () => {
  const onlookers = [{ member: "Me", name: "Me", wants_seat: null }];
  const seats = [person("Anna", 0), person("Béla", 1), person("Owner", 2)];
  const watching = table({ seats, onlookers, seat: null });
  assert.deepEqual(newsBetween(watching, table()), ["The seat is yours now."]);
  assert.deepEqual(newsBetween(table(), watching), ["Owner has this seat now, and you are an onlooker."]);
});

test("word of a lock does not outlast it, and is only for those at the table", () => {
  const [open, locked] = [table({ locked: false }), table({ locked: true })];
  assert.deepEqual(newsBetween(locked, open), ["The table is open again."]);
  const visitor = { member: null, seat: null };
  assert.deepEqual(newsBetween({ ...open, ...visitor }, { ...locked, ...visitor }), []);
});

test("someone with no name gets no empty notice", () => {
  const seats = [person("Anna", 0), person("Béla", 1), { ...person("Me", 2), name: "" }];
  assert.deepEqual(newsBetween(table({ seats }), table({ seats })), []);
});

test("a late arrival at a quick table is news twice: in line, and seated", () => {
  const seats = [{ kind: "bot", member: null, chair: 0 }, person("Béla", 1), person("Me", 2)];
  const quick = (changes) => table({ quick: true, host: null, ...changes });
  const inLine = quick({ seats, onlookers: [{ member: "Anna", name: "Anna", next_up: true }] });
  assert.deepEqual(newsBetween(quick({ seats }), inLine), ["Anna joins in at the next deal."]);
  assert.deepEqual(newsBetween(inLine, quick()), ["Anna takes a bot's seat."]);
  const leftOut = quick({ seats: [person("Anna", 0), seats[0], seats[0]], seat: null });
  assert.deepEqual(newsBetween(inLine, leftOut), ["The next match began without you."]);
});
