import { stepper } from "../common/controls.js";
import { el, find } from "../common/dom.js";
import { GAMES } from "../common/games.js";

/**
 * A stepper for the number of players, which `show` corrects when that number is refused or lowered.
 * @param {string} game @param {string} label @param {number} players @param {(players: number) => unknown} onChange
 */
export function playersStepper(game, label, players, onChange) {
  const { min_players, max_players } = GAMES[game];
  const element = el("div", { class: "players-stepper" });
  let shown = 0;
  const change = (/** @type {number} */ wanted) => {
    shown = wanted;
    onChange(wanted);
  };
  /** @param {number} count */
  function show(count) {
    if (count === shown) return;
    shown = count;
    const hadFocus = element.contains(document.activeElement);
    element.replaceChildren(stepper(label, count, min_players, max_players, change));
    // Not the field, which would bring up a phone's keyboard.
    if (hadFocus) find("button:last-child", HTMLElement, element).focus();
  }
  show(players);
  return { element, show };
}
