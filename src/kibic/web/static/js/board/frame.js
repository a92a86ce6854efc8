// The board's fixed furniture, which the game's screen and the page fill.

import { el, icon } from "../common/dom.js";
import { gettext } from "../common/i18n.js";
import { measure } from "./measure.js";

/** @typedef {Record<string, (width: number, height: number) => boolean>} Shapes */

/** @type {Shapes} */
const BOARD_SHAPES = {
  large: (width, height) => width >= 700 && height >= 560,
  sideways: (width, height) => width >= 1.5 * height && height <= 500,
  cramped: (width, height) => width <= 1.5 * height && height <= 600,
};

/** @type {Shapes} */
const FELT_SHAPES = {
  large: (width, height) => width >= 640 && height >= 400,
  small: (width, height) => width < 640 || height < 400,
  wide: (width, height) => width >= 1.1 * height && width >= 380,
  narrow: (width) => width <= 520,
};

/** @param {HTMLElement} element @param {string} game */
export function buildFrame(element, game) {
  const felt = el("div", { class: "felt", "data-drop": "felt" });
  const prompt = el("p", { class: "prompt" });
  const notice = el("p", { class: "board-notice" });
  const status = el("div", { class: "status" }, notice, prompt);
  const moves = el("div", { class: "move-buttons" });
  const actions = el("div", { class: "action-row" }, moves);
  const hand = el("div", { class: "hand", role: "toolbar", "aria-label": gettext("Your hand") });
  const tools = el("div", { class: "tools" });
  const near = el("div", { class: "near-side" }, status, actions, hand, tools);
  const root = el("div", { class: `board ${game}` }, felt, near);
  element.classList.add("board-frame");
  element.replaceChildren(root);
  measure(element, "board", BOARD_SHAPES);
  measure(felt, "felt", FELT_SHAPES);
  return { root, felt, prompt, status, notice, moves, actions, hand, tools };
}

/**
 * A button for the rail under the hand.
 * @param {string} name @param {string} label @param {() => unknown} onPress
 */
export function toolButton(name, label, onPress) {
  const button = el(
    "button",
    { type: "button", class: `tool tool-${name}` },
    icon(name),
    el("span", {}, label),
  );
  button.addEventListener("click", onPress);
  return button;
}

/** A button for the row above the hand. @param {string} name @param {string} label @param {() => unknown} onPress */
export function actionButton(name, label, onPress) {
  const button = el("button", { type: "button", class: `button primary action action-${name}` }, label);
  button.addEventListener("click", onPress);
  return button;
}
