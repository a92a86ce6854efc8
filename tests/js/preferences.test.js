import assert from "node:assert/strict";
import test from "node:test";
import { isInChatApp } from "../../src/kibic/web/static/js/common/chat-app.js";
import { difference } from "../../src/kibic/web/static/js/common/preferences.js";

test("only what changed is sent, whatever the order of its keys", () => {
  const before = { theme: "dark", sound: false, rules: { a: 1, b: 2 } };
  const after = { theme: "light", rules: { b: 2, a: 1 }, marks: false };
  assert.deepEqual(difference(before, after), { theme: "light", sound: null, marks: false });
});

test("a chat app's browser is told from the phone's own", () => {
  const iphone = "Mozilla/5.0 (iPhone; CPU iPhone OS 17_1 like Mac OS X) AppleWebKit/605.1.15";
  const android = "AppleWebKit/537.36 Chrome/120.0 Mobile Safari/537.36";
  const agents = {
    [`${iphone} Mobile/15E148`]: true,
    [`${iphone} Mobile/15E148 Safari/604.1 [FBAN/MessengerForiOS]`]: true,
    [`Mozilla/5.0 (Linux; Android 14; wv) ${android}`]: true,
    [`${iphone} Version/17.1 Mobile/15E148 Safari/604.1`]: false,
    [`${iphone} CriOS/120.0 Mobile/15E148 Safari/604.1`]: false,
    [`Mozilla/5.0 (Linux; Android 14) ${android}`]: false,
  };
  for (const [agent, expected] of Object.entries(agents)) assert.equal(isInChatApp(agent), expected, agent);
});
