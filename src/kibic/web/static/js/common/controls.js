// Form controls with large targets.

import { el, icon } from "./dom.js";
import { gettext } from "./i18n.js";

let made = 0;

/**
 * One of a few, as a row of pills.
 * @template T
 * @param {string} legend @param {[T, string | Node][]} options @param {T} chosen @param {(value: T) => unknown} onChange
 */
export function choices(legend, options, chosen, onChange) {
  const name = `choice-${++made}`;
  const pills = options.map(([value, label]) => {
    const state = { value: String(value), checked: value === chosen, onchange: () => onChange(value) };
    return el("label", {}, el("input", { type: "radio", name, ...state }), el("span", {}, label));
  });
  return el("fieldset", { class: "choices" }, el("legend", {}, legend), pills);
}

/** @param {string} label @param {boolean} checked @param {(checked: boolean) => unknown} onChange */
export function toggle(label, checked, onChange) {
  const input = el("input", { type: "checkbox", role: "switch", checked });
  input.addEventListener("change", () => onChange(input.checked));
  const element = el("label", { class: "switch" }, input, el("span", {}, label));
  return /** @type {HTMLLabelElement & {control: HTMLInputElement}} */ (element);
}

/**
 * A whole number within limits, typed or stepped.
 * @param {string} label @param {number} value @param {number} low @param {number} high
 * @param {(value: number) => unknown} onChange @param {number} [step]
 */
export function stepper(label, value, low, high, onChange, step = 1) {
  const id = `stepper-${++made}`;
  const input = el("input", { id, type: "number", inputmode: "numeric", min: low, max: high, value });
  let current = value;
  /** @param {number} wanted */
  const set = (wanted) => {
    const before = current;
    if (!Number.isNaN(wanted)) current = Math.min(high, Math.max(low, Math.round(wanted)));
    input.value = String(current);
    if (current !== before) onChange(current);
  };
  input.addEventListener("change", () => set(input.valueAsNumber));
  /** @param {string} picture @param {string} name @param {number} change */
  const button = (picture, name, change) => {
    const labels = { "aria-label": name, "aria-describedby": `${id}-label` };
    const onclick = () => set(current + change);
    return el("button", { type: "button", class: "button round", ...labels, onclick }, icon(picture));
  };
  return el(
    "div",
    { class: "stepper" },
    el("label", { for: id, id: `${id}-label` }, label),
    el("span", {}, button("minus", gettext("Fewer"), -step), input, button("plus", gettext("More"), step)),
  );
}
