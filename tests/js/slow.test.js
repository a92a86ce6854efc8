import assert from "node:assert/strict";
import test from "node:test";
import { obstacle } from "../../src/kibic/web/static/js/alerts/obstacles.js";
import { roughTime } from "../../src/kibic/web/static/js/common/durations.js";

test("a long time reads as days, hours or minutes, and is never rounded up", () => {
  assert.deepEqual([259_200, 259_199, 86_400, 86_399, 3600, 3599].map(roughTime), [
    "3 days",
    "2 days 23 hours",
    "1 day",
    "23 hours",
    "1 hour",
    "59 minutes",
  ]);
});

test("a browser that cannot get alerts is told why", () => {
  const iPhone = (version, rest = "Safari/604.1") =>
    `Mozilla/5.0 (iPhone; CPU iPhone OS ${version} like Mac OS X) Mobile/15E148 ${rest}`;
  const iPad = (version) =>
    `Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7) Version/${version} Safari/605.1.15`;
  const usual = {
    isSecure: true,
    agent: "Firefox/115.0",
    hasTouch: true,
    isOnHomeScreen: false,
    hasPush: false,
  };
  for (const [browser, reason] of [
    [{ hasPush: true, permission: "default" }, /^$/],
    [{ hasPush: true, isOnHomeScreen: true, agent: iPhone("16_4") }, /^$/],
    [{ hasPush: true, isSecure: false }, /https/],
    [{ hasPush: true, permission: "denied" }, /blocked/],
    [{ agent: iPhone("16_3_1") }, /16\.4/],
    [{ agent: iPhone("16_4") }, /home screen/],
    [{ agent: iPad("15.6") }, /16\.4/],
    [{ agent: iPad("17.0") }, /home screen/],
    [{ agent: iPhone("17_1", "[FBAN/MessengerForiOS]") }, /chat app/],
    [{ agent: "Mozilla/5.0 (Linux; Android 12; wv) Chrome/106.0" }, /chat app/],
    [{}, /private window/],
  ]) {
    assert.match(obstacle({ ...usual, ...browser }), reason, JSON.stringify(browser));
  }
});
