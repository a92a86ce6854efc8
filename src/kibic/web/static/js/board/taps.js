const DOUBLE_TAP_MS = 300;
const DOUBLE_TAP_PX = 16;

/** @type {MouseEvent | null} */
let last = null;

/**
 * Makes a double tap act once, even where the first tap puts something else under the finger.
 * @param {HTMLElement} area
 */
export function ignoreDoubleTaps(area) {
  area.addEventListener("click", judge, true);
}

/** @param {MouseEvent} event */
function judge(event) {
  // Keys and screen readers click with no count, and a form's steppers are meant to be tapped quickly.
  if (
    event === last ||
    event.detail === 0 ||
    /** @type {Element} */ (event.target).closest("label, .stepper")
  )
    return;
  const isNear =
    last && Math.hypot(event.clientX - last.clientX, event.clientY - last.clientY) < DOUBLE_TAP_PX;
  // The system's own count follows the player's double-click speed, but not every touch screen keeps one.
  if (last && isNear && (event.detail > 1 || event.timeStamp - last.timeStamp < DOUBLE_TAP_MS)) {
    event.stopPropagation();
    event.preventDefault();
  } else {
    last = event;
  }
}
