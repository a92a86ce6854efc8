// Runs the modules that web/bundles.py has joined. As with native ones, each runs once, when first imported.
{
  /** @type {Map<string, (load: (specifier: string) => Promise<object>) => Promise<object>>} */
  const definitions = new Map();
  /** @type {Map<string, Promise<object>>} */
  const started = new Map();

  /** @param {string} path @returns {Promise<object>} */
  const load = (path) => {
    const definition = definitions.get(path);
    if (!definition) return Promise.reject(new Error(`There is no module ${path}`));
    const exports =
      started.get(path) ??
      definition((specifier) => load(new URL(specifier, `${location.origin}/${path}`).pathname.slice(1)));
    started.set(path, exports);
    return exports;
  };

  /** @param {string} path */
  const run = (path) =>
    load(path).catch((error) => {
      dispatchEvent(new Event("kibic:failed"));
      throw error;
    });

  Reflect.set(globalThis, "kibicModules", { define: definitions.set.bind(definitions), run });
}
