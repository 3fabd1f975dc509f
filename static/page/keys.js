// Shortcuts press the control that names them in aria-keyshortcuts.
import { app, sheet } from "./shell.js";

export function listenToKeys(enabled) {
  document.addEventListener("keydown", (event) => {
    const { key, target } = event;
    // A key that is held down would run through screen after screen.
    if (event.repeat && key === "Enter") event.preventDefault();
    if (event.repeat || event.ctrlKey || event.metaKey || event.altKey || event.defaultPrevented) return;
    if (!enabled() || sheet.open || target.closest?.("input, select, textarea")) return;
    const control = key === "Enter" ? mainButton(target) : named(event);
    if (!control) return;
    event.preventDefault();
    control.click();
  });
}

const mainButton = (target) => !target.closest?.("button, a, summary") && app.querySelector(".bar .main");

function named({ key, code }) {
  // A French keyboard has its digits behind Shift.
  const name = /^Digit(\d)$/.exec(code)?.[1] ?? key;
  return app.querySelector(`[aria-keyshortcuts="${CSS.escape(name)}" i]`);
}
