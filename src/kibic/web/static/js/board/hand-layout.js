// Where each card of a hand goes: one fan while every corner can be read and hit, then rows.

const CARD_SHAPE = 1.4;
const SMALLEST_CARD_PX = 48;
const LEAST_STEP_PX = 29;
const LIFT_PX = 14;

/**
 * Cards shrink from the size wished for only as far as they must to keep within the height.
 * @param {number} count
 * @param {{width: number, height: number, cardWidth: number}} space
 * @param {number} rowsBefore A row stays while a card or two would bring it back, or the table would jump every turn.
 */
export function layOutHand(count, space, rowsBefore) {
  let layout = inRows(count, space.width, space.cardWidth || SMALLEST_CARD_PX, rowsBefore);
  while (layout.height > space.height && layout.cardWidth > SMALLEST_CARD_PX) {
    layout = inRows(count, space.width, Math.max(SMALLEST_CARD_PX, layout.cardWidth - 3), 1);
  }
  return layout;
}

/** @param {number} count @param {number} width @param {number} cardWidth @param {number} rowsBefore */
function inRows(count, width, cardWidth, rowsBefore) {
  const cardHeight = cardWidth * CARD_SHAPE;
  const leastStep = Math.max(LEAST_STEP_PX, cardWidth * 0.38);
  const mostInRow = Math.max(1, Math.floor((width - cardWidth) / leastStep) + 1);
  const rowsFor = (/** @type {number} */ cards) => Math.ceil(cards / mostInRow);
  const rows = Math.max(1, rowsFor(count), Math.min(rowsBefore, rowsFor(count + 2)));
  const perRow = Math.ceil(count / rows);
  const step = Math.min(cardWidth * 1.06, (width - cardWidth) / Math.max(1, perRow - 1));
  const rowStep = cardHeight * 0.54;
  const left = (width - cardWidth - step * (perRow - 1)) / 2;
  // A place is the part of its card that the next cards leave uncovered.
  const places = Array.from({ length: count }, (_, order) => ({
    x: left + (order % perRow) * step,
    y: LIFT_PX + Math.floor(order / perRow) * rowStep,
    width: (order + 1) % perRow === 0 || order === count - 1 ? cardWidth : Math.min(step, cardWidth),
    height: order < (rows - 1) * perRow ? rowStep : cardHeight,
  }));
  return { cardWidth, rows, height: LIFT_PX + (rows - 1) * rowStep + cardHeight, places };
}
