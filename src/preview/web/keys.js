/* Keyboard control, which leaves each control the keys that it needs for itself. */
import { find } from "dom.js";
import { indexAt } from "lines.js";

/**
 * @typedef {object} Controls
 * @property {import("list.js").LineList} list
 * @property {import("player.js").Player} player
 * @property {import("waveform.js").Waveform} waveform
 * @property {() => import("lines.js").Timeline} timeline That of the selected line.
 */

/**
 * @param {Controls} controls
 * @param {boolean} byWord Else by phoneme.
 * @param {1 | -1} direction
 */
function step({ player, timeline }, byWord, direction) {
  const items = byWord ? timeline().words : timeline().phonemes;
  const item = items[direction > 0 ? indexAt(items, player.time) + 1 : indexAt(items, player.time - 0.005)];
  if (item) player.seek(item.start);
}

/** @param {KeyboardEvent} event */
function belongsToTarget({ target, key }) {
  if (!(target instanceof Element)) return false;
  if (target.matches("#search")) return !["ArrowUp", "ArrowDown", "Enter"].includes(key);
  if (target.matches("select")) return true;
  if (target.matches("#position")) return key.startsWith("Arrow") || key === "Enter";
  return target.matches("button, input") && (key === " " || key === "Enter");
}

/** @param {Controls} controls */
export function listenForKeys(controls) {
  const { list, player, waveform } = controls;
  /** @type {Record<string, ((event: KeyboardEvent) => void) | undefined>} */
  const actions = {
    " ": () => player.toggle(),
    "enter": () => list.enter(),
    "arrowup": () => list.move(-1),
    "arrowdown": () => list.move(1),
    "arrowleft": (event) => step(controls, event.shiftKey, -1),
    "arrowright": (event) => step(controls, event.shiftKey, 1),
    "home": () => player.seek(0),
    "s": () => player.nextSpeed(),
    "l": () => player.toggleLoop(),
    "+": () => waveform.zoom(1),
    "=": () => waveform.zoom(1),
    "-": () => waveform.zoom(-1),
    "/": () => list.focusSearch(),
  };
  // A control that was clicked would keep Space and the arrows, which the user means for the line.
  find("#transport", HTMLElement).addEventListener("pointerup", ({ target }) => {
    if (!(target instanceof HTMLSelectElement)) setTimeout(() => list.focus());
  });
  document.addEventListener("keydown", (event) => {
    const action = actions[event.key.toLowerCase()];
    if (!action || event.ctrlKey || event.altKey || event.metaKey || belongsToTarget(event)) return;
    event.preventDefault();
    action(event);
  });
}
