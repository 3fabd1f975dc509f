// Keyboard shortcuts. A key presses the control that names it in `aria-keyshortcuts`, and Enter
// presses the screen's main button.
import { app, root, dialog } from "./shell.js";

const USABLE = ":is(:not([aria-disabled]), [data-guarded])";
const SCROLLING = /^(Arrow(Up|Down)|Page(Up|Down)|Home|End)$/;

let enabled = () => false;
let held;
let pointedAt; // The button that has the focus only because it was clicked. Enter ignores it.

/** Returns the `keydown` event of the key that is down, if any. */
export const heldKey = () => held;

/** Starts handling shortcuts. `areShortcutsOn()` returns the player's setting. */
export function listenToKeys(areShortcutsOn) {
  enabled = areShortcutsOn;
  addEventListener("pointerdown", (event) => {
    held = undefined;
    if (!dialog.open) pointedAt = event.target.closest?.("button");
  });
  addEventListener("keyup", () => (held = undefined));
  document.addEventListener("keydown", (event) => {
    held = event;
    if (event.key === "Tab") pointedAt = undefined;
    if (SCROLLING.test(event.key) && focused(".dialog-top")) dialog.querySelector(".dialog-body").focus();
    // Holding Enter down would otherwise run through screen after screen.
    if (event.repeat && event.key === "Enter") event.preventDefault();
    if (event.repeat || event.defaultPrevented || !takesShortcuts(event)) return;
    // With `data-keys`, the styles show each card's shortcut.
    if (/^(.|Enter|Tab)$/.test(event.key)) root.toggleAttribute("data-keys", true);
    const control = shortcut(event);
    if (!control) return;
    event.preventDefault();
    control.click();
  });
}

/** Returns the control that this key would press now, as a shortcut or by the browser's own rules. */
export function controlFor(event) {
  const pressesFocus = event.key === "Enter" || event.key === " ";
  return (takesShortcuts(event) && shortcut(event)) || (pressesFocus ? focused("[data-action]") : null);
}

const focused = (selector) => document.activeElement?.closest(selector);

const takesShortcuts = ({ ctrlKey, metaKey, altKey }) =>
  enabled() && !(ctrlKey || metaKey || altKey || dialog.open || focused("input, select, textarea"));

function shortcut(event) {
  if (event.key !== "Enter") {
    return app.querySelector(`[aria-keyshortcuts="${CSS.escape(nameOf(event))}" i]`);
  }
  const chosen = focused("button, a, summary");
  if (chosen && chosen !== pointedAt) return null;
  return app.querySelector(`.button.main${USABLE}`) ?? app.querySelector(`.button.ready${USABLE}`);
}

/** Returns a key's name as a shortcut. The physical key decides for digits, which need Shift on a
 * French keyboard, and for letters outside ASCII. */
function nameOf({ key = "", code }) {
  const [, digit, letter] = /^(?:Digit(\d)|Key(\w))$/.exec(code) ?? [];
  return digit ?? (letter && !/^[ -~]$/.test(key) ? letter : key);
}
