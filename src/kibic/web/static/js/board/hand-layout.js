// Where each card of a hand goes: one fan while every corner can be read and hit, then rows.

const CARD_SHAPE = 1.4;
const ROW_STEP = 0.54;
const FEWEST_ROWS_SHOWN = 3;
const SMALLEST_CARD_PX = 48;
const LEAST_STEP_PX = 29;
// The least that WCAG allows a target, for a hand that would otherwise not fit.
const TIGHT_STEP_PX = 24.1;
const LIFT_PX = 14;
// Room for a raised card of a front row, which would otherwise hide a suit behind it.
const ROW_GAP_PX = 7;

/**
 * Cards shrink from the size wished for only as far as they must to keep within the height. Then they close up,
 * and if that is not enough the hand scrolls: `shown` is less than `height`, and cuts through a row to say so.
 * @param {number} count
 * @param {{width: number, height: number, cardWidth: number}} space
 * @param {number} rowsBefore A row stays while a card or two would bring it back, or the table would jump every turn.
 */
export function layOutHand(count, space, rowsBefore) {
  let layout = inRows(count, space.width, space.cardWidth || SMALLEST_CARD_PX, rowsBefore, LEAST_STEP_PX);
  while (layout.height > space.height && layout.cardWidth > SMALLEST_CARD_PX) {
    layout = inRows(count, space.width, Math.max(SMALLEST_CARD_PX, layout.cardWidth - 3), 1, LEAST_STEP_PX);
  }
  if (layout.height > space.height) {
    const close = (/** @type {number} */ least) => inRows(count, space.width, layout.cardWidth, 1, least, 0);
    layout = close(close(TIGHT_STEP_PX).rows < layout.rows ? TIGHT_STEP_PX : LEAST_STEP_PX);
  }
  const rowStep = layout.cardWidth * CARD_SHAPE * ROW_STEP;
  const wholeRows = Math.max(FEWEST_ROWS_SHOWN, Math.floor((space.height - LIFT_PX) / rowStep - 0.5));
  const scrolls = layout.height > space.height && layout.rows > FEWEST_ROWS_SHOWN;
  return { ...layout, shown: scrolls ? LIFT_PX + (wholeRows + 0.5) * rowStep : layout.height };
}

/** @param {number} count @param {number} width @param {number} cardWidth @param {number} rowsBefore @param {number} least */
function inRows(count, width, cardWidth, rowsBefore, least, gap = ROW_GAP_PX) {
  const cardHeight = cardWidth * CARD_SHAPE;
  const leastStep = Math.max(least, cardWidth * 0.38);
  const mostInRow = Math.max(1, Math.floor((width - cardWidth) / leastStep) + 1);
  const rowsFor = (/** @type {number} */ cards) => Math.ceil(cards / mostInRow);
  const rows = Math.max(1, rowsFor(count), Math.min(rowsBefore, rowsFor(count + 2)));
  const perRow = Math.ceil(count / rows);
  const step = Math.min(cardWidth * 1.06, (width - cardWidth) / Math.max(1, perRow - 1));
  const rowStep = cardHeight * ROW_STEP + gap;
  const left = (width - cardWidth - step * (perRow - 1)) / 2;
  // A place is the part of its card that the next cards leave uncovered.
  const places = Array.from({ length: count }, (_, order) => ({
    x: left + (order % perRow) * step,
    y: LIFT_PX + Math.floor(order / perRow) * rowStep,
    width: (order + 1) % perRow === 0 || order === count - 1 ? cardWidth : Math.min(step, cardWidth),
    height: order < (rows - 1) * perRow ? rowStep : cardHeight,
    isInFront: order >= perRow,
  }));
  return { cardWidth, rows, height: LIFT_PX + (rows - 1) * rowStep + cardHeight, places };
}
