// Just enough of a page for the modules to load in Node. Whatever draws is tested in a browser.

const stored = new Map();
const element = () => ({ dataset: {}, append() {}, setAttribute() {} });

const globals = {
  document: {
    documentElement: { ...element(), lang: "en" },
    body: element(),
    createElement: element,
    getElementById: (id) => (id === "kibic-data" ? { textContent: '{"games": {}, "levels": []}' } : null),
    addEventListener() {},
  },
  localStorage: {
    getItem: (key) => stored.get(key) ?? null,
    setItem: (key, value) => stored.set(key, String(value)),
    removeItem: (key) => stored.delete(key),
    clear: () => stored.clear(),
  },
  addEventListener() {},
  dispatchEvent() {},
  Node: class {},
  ResizeObserver: class {},
  fetch: () => new Promise(() => {}),
};

for (const [name, value] of Object.entries(globals)) {
  Object.defineProperty(globalThis, name, { value, writable: true, configurable: true });
}
