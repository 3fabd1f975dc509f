// After a patch, puts the focus and the scroll where the player needs them.
import { app, dialog } from "./shell.js";

// The pages that lie under this one: where each was scrolled to, and the control that left it.
let trail = [];

/** Where the player is, noted before a patch. */
export function placeOn({ screen, away, dialog }) {
  const { action, value } = document.activeElement?.dataset ?? {};
  const y = away ? scrollY : 0;
  return { screen, away, y, action, value, open: Boolean(dialog), title: title(), inUse: controlInDialog() };
}

/** A dialog that only changed its title, as with another language, is still the same one. */
export const hasDialogTurned = (was) =>
  title() !== was.title && !(was.inUse && was.inUse === controlInDialog());

export function settleFocus(frame, was, moved, turned) {
  const back = retrace(frame, was);
  const focused = document.activeElement;
  if (dialog.open && turned) focus(dialog.querySelector("h2"));
  else if (back && !dialog.open) refocus(back);
  else if (moved && !dialog.open) focus(app.querySelector("h1"));
  // Enter should go on with the game now, and not open the menu or the rules again.
  else if (was.open && !dialog.open && focused?.matches(".top *, [data-harmless]")) focus(app.querySelector("h1"));
  else if (was.action && focused?.dataset.action !== was.action && !turned) refocus(was);
  if (moved && scrollY !== (back?.y ?? 0)) scrollTo(0, back?.y ?? 0);
}

/** The place that this frame comes back to, if it does. */
function retrace({ screen, away }, was) {
  if (!away) trail = [];
  if (!away || screen === was.screen) return undefined;
  const depth = trail.findLastIndex((place) => place.screen === screen);
  if (depth >= 0) return trail.splice(depth)[0];
  if (was.away) trail.push(was);
  return undefined;
}

const title = () => dialog.querySelector("h2")?.textContent;

function controlInDialog() {
  const { action, field, value } = dialog.querySelector(":focus")?.dataset ?? {};
  return (action ?? field) && `${action ?? field} ${value}`;
}

const focus = (element) => element?.focus({ preventScroll: true });

/** A patch can replace the control in use, or turn it into another one. */
function refocus({ action, value }) {
  const scope = dialog.open ? dialog : app;
  const controls = [...scope.querySelectorAll(`[data-action="${action}"]`)];
  const same = controls.find((control) => control.dataset.value === value && control.offsetParent);
  focus(same ?? scope.querySelector("h1, h2"));
}
