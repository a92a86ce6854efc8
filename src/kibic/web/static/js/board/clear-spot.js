/** @typedef {{left: number, top: number, width: number, height: number}} Box */

const STEP_PX = 6;

/**
 * Where in an area to put a box so that it is near its anchor, never on it, and covers little else.
 * @param {{width: number, height: number}} size @param {Box} anchor @param {Box} area @param {Box[]} obstacles
 */
export function clearestSpot(size, anchor, area, obstacles) {
  let best = { left: area.left, top: area.top, cost: Infinity };
  for (let top = area.top; top + size.height <= area.top + area.height; top += STEP_PX) {
    for (let left = area.left; left + size.width <= area.left + area.width; left += STEP_PX) {
      const box = { left, top, ...size };
      const [across, down] = overlaps(box, anchor);
      // A square pixel covered costs as much as a pixel of distance.
      // A step up or down soon seems to belong to another seat, so it costs more.
      let cost = Math.max(0, -across) + 4 * Math.max(0, -down) + 100 * covered(box, anchor);
      if (cost >= best.cost) continue;
      for (const obstacle of obstacles) cost += covered(box, obstacle);
      if (cost < best.cost) best = { left, top, cost };
    }
  }
  return best;
}

/** How far two boxes overlap across and down; a gap is negative. @param {Box} one @param {Box} other */
function overlaps(one, other) {
  return [
    Math.min(one.left + one.width, other.left + other.width) - Math.max(one.left, other.left),
    Math.min(one.top + one.height, other.top + other.height) - Math.max(one.top, other.top),
  ];
}

/** @param {Box} one @param {Box} other */
function covered(one, other) {
  const [across, down] = overlaps(one, other);
  return Math.max(0, across) * Math.max(0, down);
}
