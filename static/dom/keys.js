// A shortcut presses the control that names it in aria-keyshortcuts, and Enter goes on.
import { app, root, dialog } from "./shell.js";

const USABLE = ":is(:not([aria-disabled]), [data-guarded])";
const SCROLLING = /^(Arrow(Up|Down)|Page(Up|Down)|Home|End)$/;

let enabled = () => false;
let held;
let pointedAt; // A click leaves the focus on its control, which is no wish to press that again.

/** The key that is down, if one is. */
export const heldKey = () => held;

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
    // A key that is held down would run through screen after screen.
    if (event.repeat && event.key === "Enter") event.preventDefault();
    if (event.repeat || event.defaultPrevented || !takesShortcuts(event)) return;
    // The styles then show each card's key.
    if (/^(.|Enter|Tab)$/.test(event.key)) root.toggleAttribute("data-keys", true);
    const control = shortcut(event);
    if (!control) return;
    event.preventDefault();
    control.click();
  });
}

/** The control that this key would press now, as a shortcut or by the browser's own rules. */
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

/** A key with no Latin letter on it goes by its place, as do the digits of a French keyboard. */
function nameOf({ key = "", code }) {
  const [, digit, letter] = /^(?:Digit(\d)|Key(\w))$/.exec(code) ?? [];
  return digit ?? (letter && !/^[ -~]$/.test(key) ? letter : key);
}
