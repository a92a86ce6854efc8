// Keeps the screen on while a game is being played. Browsers allow it only over HTTPS, and Safari from 16.4.

// A phone that was left at a table where nothing happens may sleep after all.
const IDLE_MS = 10 * 60_000;

/** @param {Pick<import("./visit.js").Visit, "on">} visit */
export function keepAwake(visit) {
  if (!("wakeLock" in navigator)) return;
  /** @type {Promise<WakeLockSentinel | null>} */
  let held = Promise.resolve(null);
  let isWanted = false;
  let idle = 0;

  const review = () => {
    held = held.then(async (lock) => {
      if (!isWanted) await lock?.release();
      if (!isWanted || document.hidden) return isWanted ? lock : null;
      if (lock && !lock.released) return lock;
      // Refused when the battery is low, and by Safari before the first tap.
      // eslint-disable-next-line compat/compat
      return navigator.wakeLock.request("screen").catch(() => null);
    });
  };

  /** @param {boolean} wanted */
  const want = (wanted) => {
    isWanted = wanted;
    clearTimeout(idle);
    if (wanted) idle = setTimeout(() => want(false), IDLE_MS);
    review();
  };

  visit.on("table", ({ status }) => want(status === "playing"));
  // The browser lets go whenever the page is hidden.
  document.addEventListener("visibilitychange", review);
  document.addEventListener("click", review);
}
