/* Keyboard control, which leaves each control the keys that it needs for itself. */

/** @typedef {Record<string, ((event: KeyboardEvent) => void) | undefined>} Actions By `nameOf`. */

/**
 * On a keyboard with no Latin letters, a key counts as the one in its place on an American one.
 * @param {KeyboardEvent} event
 * @returns {string} Such as "s", "arrowleft" or "ctrl+z".
 */
function nameOf({ key, code, ctrlKey, metaKey }) {
  const isOtherScript = /^[\p{L}\p{M}]$/u.test(key) && !/\p{Script=Latin}/u.test(key);
  const name = isOtherScript && code.startsWith("Key") ? code.slice(3) : key;
  return (ctrlKey || metaKey ? "ctrl+" : "") + name.toLowerCase();
}

/**
 * @param {Actions} actions
 * @param {() => void} leaveControl Moves the focus to where every key is the page's.
 */
export function listenForKeys(actions, leaveControl) {
  // A control that was clicked would keep Space and the arrows, which the user means for the line.
  let cameByTab = false;
  document.addEventListener("pointerdown", () => (cameByTab = false));
  document.addEventListener("change", ({ target }) => {
    if (target instanceof HTMLSelectElement && !cameByTab) leaveControl();
  });

  /** @param {KeyboardEvent} event */
  function belongsToTarget({ target, key }) {
    if (!(target instanceof Element)) return false;
    if (target.closest("dialog")) return true;
    if (target.matches("#search")) return !["ArrowUp", "ArrowDown", "Enter"].includes(key);
    if (!cameByTab) return false;
    if (target.matches("select")) return true;
    if (target.matches("[type=range]")) return key.startsWith("Arrow");
    return target.matches("button, input") && (key === " " || key === "Enter");
  }

  document.addEventListener("keydown", (event) => {
    if (event.key === "Tab") cameByTab = true;
    const action = actions[nameOf(event)];
    if (!action || event.altKey || belongsToTarget(event)) return;
    event.preventDefault();
    if (event.target instanceof Element && !event.target.matches("#search")) leaveControl();
    action(event);
  });
}
