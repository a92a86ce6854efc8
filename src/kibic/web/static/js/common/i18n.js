// Translation. The page loads its language's catalogue before any module runs.

/** @typedef {Record<string, string | number>} Params */

/** @type {{messages: Record<string, string[]>, plurals: string}} */
const catalogue = Reflect.get(globalThis, "kibicCatalogue") ?? { messages: {}, plurals: "" };
const messages = new Map(Object.entries(catalogue.messages));

export const language = document.documentElement.lang || "en";

/** @param {string} text @param {Params} params */
function fill(text, params) {
  return text.replace(/\{(\w+)\}/g, (placeholder, name) => String(params[name] ?? placeholder));
}

/** @param {string} message @param {Params} [params] */
export function gettext(message, params = {}) {
  return fill(messages.get(message)?.[0] ?? message, params);
}

/** @param {string} context @param {string} message @param {Params} [params] */
export function pgettext(context, message, params = {}) {
  return fill(messages.get(`${context}\x04${message}`)?.[0] ?? message, params);
}

/** `{n}` is filled in. @param {string} one @param {string} many @param {number} n @param {Params} [params] */
export function ngettext(one, many, n, params = {}) {
  const size = Math.abs(n);
  const forms = messages.get(one);
  const form = Number(catalogue.plurals[size < 200 ? size : 100 + (size % 100)]);
  return fill(forms?.[form] ?? forms?.[0] ?? (size === 1 ? one : many), { n, ...params });
}

/** "A, B and C", or with "or". @param {string[]} items @param {"conjunction" | "disjunction"} [type] */
export function listOf(items, type = "conjunction") {
  return new Intl.ListFormat(language, { type }).format(items);
}
