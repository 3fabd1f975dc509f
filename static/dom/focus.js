// After a patch, moves the focus and the scroll position to where the player needs them.
import { app, dialog } from "./shell.js";

// The `focusState` of each page under the current one, to restore when the player goes back.
let pageStack = [];
let opener; // The `focusState` from just before the dialog opened.

/** Returns the focused control, the scroll position and the dialog's state. Call it before a patch. */
export function focusState({ screen, away, dialog }) {
  const { action, value } = document.activeElement?.dataset ?? {};
  const y = away ? scrollY : 0;
  return { screen, away, y, action, value, open: Boolean(dialog), title: title(), inUse: controlInDialog() };
}

/** Tells whether a dialog opened, closed or was replaced since the state `was`. A new title with the
 * same control in focus, as after a change of language, is still the same dialog. */
export const hasDialogChanged = (was) =>
  title() !== was.title && !(was.inUse && was.inUse === controlInDialog());

/** Sets focus and scroll after a patch. `moved` says that the screen, the seat or the moment changed. */
export function restoreFocus(frame, was, moved, dialogChanged) {
  const back = trackPages(frame, was);
  const focused = document.activeElement;
  if (dialog.open && !was.open) opener = was;
  if (dialog.open && dialogChanged) focus(dialog.querySelector("h2"));
  else if (back && !dialog.open) refocus(back);
  else if (moved && !dialog.open) focus(app.querySelector("h1"));
  // After a dialog closes, Enter should continue the game and not reopen the menu or the rules.
  else if (was.open && !dialog.open && focused?.matches(".top *, [data-harmless]")) focus(app.querySelector("h1"));
  // The browser returns the focus to the button that opened the dialog, unless a patch replaced it.
  else if (was.open && !dialog.open && focused === document.body && opener?.action) refocus(opener);
  else if (was.action && focused?.dataset.action !== was.action && !dialogChanged) refocus(was);
  if (moved && scrollY !== (back?.y ?? 0)) scrollTo(0, back?.y ?? 0);
}

/** Updates the stack of pages. Returns the saved state if this frame goes back to an earlier page. */
function trackPages({ screen, away }, was) {
  if (!away) pageStack = [];
  if (!away || screen === was.screen) return undefined;
  const depth = pageStack.findLastIndex((state) => state.screen === screen);
  if (depth >= 0) return pageStack.splice(depth)[0];
  if (was.away) pageStack.push(was);
  return undefined;
}

const title = () => dialog.querySelector("h2")?.textContent;

function controlInDialog() {
  const { action, field, value } = dialog.querySelector(":focus")?.dataset ?? {};
  return (action ?? field) && `${action ?? field} ${value}`;
}

const focus = (element) => element?.focus({ preventScroll: true });

/** Focuses the control with this action and value, or else the heading. A patch may have replaced
 * the focused element, or reused it for another control. */
function refocus({ action, value }) {
  const scope = dialog.open ? dialog : app;
  const controls = [...scope.querySelectorAll(`[data-action="${action}"]`)];
  const same = controls.find((control) => control.dataset.value === value && control.offsetParent);
  focus(same ?? scope.querySelector("h1, h2"));
}
