// Lets the style sheets lay out by an element's size, since Safari 15 has no container queries.

/**
 * Keeps --NAME-w, --NAME-h and --NAME-min on an element at 1% of its width, height and shorter side, and
 * gives it the class NAME-SHAPE while that shape's test holds.
 * @param {HTMLElement} element @param {string} name
 * @param {Record<string, (width: number, height: number) => boolean>} [shapes]
 */
export function measure(element, name, shapes = {}) {
  const apply = (/** @type {{width: number, height: number}} */ { width, height }) => {
    element.style.setProperty(`--${name}-w`, `${width / 100}px`);
    element.style.setProperty(`--${name}-h`, `${height / 100}px`);
    element.style.setProperty(`--${name}-min`, `${Math.min(width, height) / 100}px`);
    for (const [shape, holds] of Object.entries(shapes))
      element.classList.toggle(`${name}-${shape}`, holds(width, height));
  };
  apply(element.getBoundingClientRect());
  new ResizeObserver(([entry]) => apply(entry.contentRect)).observe(element);
}
