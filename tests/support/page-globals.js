// Just enough of a page for the modules to load in Node. Whatever draws is tested in a browser.

const stored = new Map();

const globals = {
  document: { documentElement: { lang: "en", dataset: {} } },
  localStorage: {
    getItem: (key) => stored.get(key) ?? null,
    setItem: (key, value) => stored.set(key, String(value)),
    removeItem: (key) => stored.delete(key),
    clear: () => stored.clear(),
  },
  addEventListener() {},
  ResizeObserver: class {},
  fetch: () => new Promise(() => {}),
};

for (const [name, value] of Object.entries(globals)) {
  Object.defineProperty(globalThis, name, { value, writable: true, configurable: true });
}
