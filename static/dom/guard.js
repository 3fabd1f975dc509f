// A second tap on the same spot, or the same key again, must not do what cannot be undone. So for a
// second the control that it would press is switched off. Any other control answers at once.
import { controlFor, heldKey } from "./keys.js";
import { app, dialog } from "./shell.js";

const SECOND_TAP_MS = 1000;
// A harmless control only sits out the bounce of a double tap, and only on a new screen.
const BOUNCE_MS = 350;
const HARMLESS = "[data-quick], [data-harmless], [aria-pressed], [role=switch]";
// How far a finger strays between two taps that are meant for one spot.
const REACH_PX = 20;

let last; // the last tap or key that counted
let timer;
const guarded = new Map(); // each control, with the time until which it is guarded

/** Calls `take(event)` for each click that is not a second one on a guarded control. */
export function guardClicks(take) {
  addEventListener("click", (event) => {
    // The page itself clicks a link to save a file, and a field to pick one.
    if (!event.isTrusted && event.target.matches?.("a, input")) return;
    const control = event.target.closest?.("[data-action]");
    if (isGuarded(control, event) || (!control && isRepeat(event))) return event.stopPropagation();
    lower();
    last = gesture(event, control);
    take(event);
  }, { capture: true });
  // A tap that changed nothing has had no patch.
  addEventListener("click", () => last?.isAnswered || markGuarded());
  addEventListener("keydown", (event) => {
    const isModifier = /^(Shift|Control|Alt|Meta|CapsLock)/.test(event.key);
    if (!isModifier && !event.repeat && !isGuarded(controlFor(event), event)) lower();
  }, { capture: true });
  // A control may have slid under the finger.
  addEventListener("animationend", () => markGuarded());
}

function gesture(event, control) {
  const at = event.timeStamp;
  // A screen reader presses what has the focus, as the space bar does.
  if (!event.detail) return { at, key: heldKey() ?? { key: " " } };
  // Choosing a card must not switch off the button beside it.
  const acted = event.target === dialog || (control && !control.matches("[data-quick]"));
  return { at, x: event.clientX, y: event.clientY, reach: acted ? REACH_PX : 0 };
}

// A slow device may handle a tap long after it was made, so the tap's own time decides.
const isGuarded = (control, event) =>
  event.timeStamp < guarded.get(control) || Boolean(control?.matches("[data-guarded]"));

/** Such a tap would close the dialog that the first one opened, or cut its throw short. */
const isRepeat = (event) =>
  last?.reach > 0 &&
  event.timeStamp < last.at + SECOND_TAP_MS &&
  Math.hypot(event.clientX - last.x, event.clientY - last.y) <= last.reach &&
  !event.target.closest?.("a, label, input, select, textarea, summary");

/** Follows each patch. `isNew` says that it brought another screen or dialog. */
export function markGuarded(isNew = false) {
  if (!last) return;
  // The second counts from the answer, however slow the device is.
  if (!last.isAnswered) last = { ...last, at: Math.max(last.at, performance.now()), isAnswered: true };
  if (performance.now() >= last.at + SECOND_TAP_MS) return;
  last.isNew ||= isNew;
  const controls = last.key ? [controlFor(last.key)].filter(Boolean) : underFinger();
  guarded.clear();
  for (const control of controls) {
    const wait = control.matches(HARMLESS) ? BOUNCE_MS * last.isNew : SECOND_TAP_MS;
    if (wait) guarded.set(control, last.at + wait);
  }
  showMarks();
}

function underFinger() {
  const { x, y, reach } = last;
  return [...(dialog.open ? dialog : app).querySelectorAll("[data-action]")].filter((control) => {
    const { left, right, top, bottom, width } = control.getBoundingClientRect();
    const away = Math.hypot(Math.max(left - x, 0, x - right), Math.max(top - y, 0, y - bottom));
    return width && away <= reach;
  });
}

function showMarks() {
  unmarkGuarded();
  const now = performance.now();
  const due = [...guarded].filter(([control, until]) => until > now && !control.hasAttribute("aria-disabled"));
  for (const [control] of due) {
    control.setAttribute("aria-disabled", "true");
    control.toggleAttribute("data-guarded", true);
  }
  if (due.length) timer = setTimeout(showMarks, Math.min(...due.map(([, until]) => until)) - now + 1);
}

/** Leaves the controls as Python drew them, which is how a patch expects to find them. */
export function unmarkGuarded() {
  timer = clearTimeout(timer);
  for (const control of document.querySelectorAll("[data-guarded]")) {
    control.removeAttribute("aria-disabled");
    control.removeAttribute("data-guarded");
  }
}

function lower() {
  last = undefined;
  guarded.clear();
  unmarkGuarded();
}
