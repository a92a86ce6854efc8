/** @type {WeakMap<Element, string>} */
const painted = new WeakMap();

/** Whether an element has something else to show than when last asked. @param {Element} element @param {unknown} shown */
export function hasChanged(element, shown) {
  const key = JSON.stringify(shown) ?? "";
  if (painted.get(element) === key) return false;
  painted.set(element, key);
  return true;
}

/**
 * Rebuilds an element's contents only when what it shows has changed, which keeps focus and animations.
 * @param {Element} element
 * @param {unknown} shown Anything that JSON can hold.
 * @param {() => (Node | string | null | false | undefined)[]} build
 */
export function paint(element, shown, build) {
  if (!hasChanged(element, shown)) return;
  element.replaceChildren(...build().flatMap((child) => (child ? [child] : [])));
}

/** Greys a button but leaves it focusable, so that it can say why. @param {Element} button @param {unknown} on */
export function enable(button, on) {
  button.setAttribute("aria-disabled", String(!on));
}
