/** @import {Visit} from "./visit.js" */

/**
 * Calls `show` with the seconds until a quick-play table deals by itself, or with null if no deal is planned.
 * @param {Visit} visit @param {(seconds: number | null) => void} show
 * @returns {() => void} Stops it.
 */
export function countDownToDeal(visit, show) {
  let ticking = 0;
  function restart() {
    clearInterval(ticking);
    const { deals_in } = visit.table;
    if (deals_in === undefined) return show(null);
    const tick = () => show(Math.max(0, deals_in - (performance.now() - visit.heardAt) / 1000));
    ticking = setInterval(tick, 250);
    tick();
  }
  const stopListening = visit.on("table", restart);
  restart();
  return () => {
    clearInterval(ticking);
    stopListening();
  };
}
