// What this browser remembers. Storage may be shut or full, and then a page still works for this visit.

/** @param {string} key @returns {any} null when there is nothing readable */
export function recall(key) {
  try {
    return JSON.parse(localStorage.getItem(`kibic.${key}`) ?? "null");
  } catch {
    return null;
  }
}

/** @param {string} key @param {unknown} value @returns {boolean} whether it was stored */
export function remember(key, value) {
  try {
    localStorage.setItem(`kibic.${key}`, JSON.stringify(value));
    dispatchEvent(new CustomEvent("kibic:remembered", { detail: key }));
    return true;
  } catch {
    return false;
  }
}

export function forgetEverything() {
  try {
    for (const key of Object.keys(localStorage)) if (key.startsWith("kibic.")) localStorage.removeItem(key);
  } catch {
    // Storage is shut, so it holds nothing.
  }
}
