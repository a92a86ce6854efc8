import assert from "node:assert/strict";
import { test } from "node:test";
import { keepAwake } from "../../src/kibic/web/static/js/table/wake-lock.js";

test("the screen is kept on during a game, again after being hidden, and not when idle or over", async (t) => {
  t.mock.timers.enable({ apis: ["setTimeout"] });
  const locks = [];
  const heard = {};
  const listen = (type, listener) => Object.assign(heard, { [type]: listener });
  const request = async () => {
    const lock = { released: false, release: () => Object.assign(lock, { released: true }) };
    locks.push(lock);
    return lock;
  };
  Object.defineProperty(globalThis, "navigator", { value: { wakeLock: { request } } });
  document.addEventListener = listen;
  const heldAfter = async (happening) => {
    happening();
    await new Promise(setImmediate);
    return locks.filter((lock) => !lock.released).length;
  };
  const told = (status) => heldAfter(() => heard.table({ status }));

  keepAwake({ on: listen });
  assert.deepEqual([await told("waiting"), await told("playing"), await told("playing")], [0, 1, 1]);
  locks[0].release();
  assert.equal(await heldAfter(heard.visibilitychange), 1);
  assert.equal(await heldAfter(() => t.mock.timers.tick(10 * 60_000)), 0);
  assert.deepEqual([await told("playing"), await told("over")], [1, 0]);
});
