// Protects against taps that were not meant for the control that they hit, by disabling ("guarding") it:
// - For one second after a tap or a key, the control that the same spot or key would now press.
// - During a reveal, every control. A tap or a key then only skips to the reveal's end.
// A press that began in a reveal, or on an earlier screen, does nothing irreversible either.
import { controlFor, heldKey } from "./keys.js";
import { CLICK_MS } from "./press.js";
import { isRevealing } from "./reveal.js";
import { app, dialog } from "./shell.js";

const SECOND_TAP_MS = 1000;
// A control that does nothing irreversible is guarded only this long, and only on a new screen.
const BOUNCE_MS = 350;
const HARMLESS = "[data-quick], [data-harmless], [aria-pressed], [role=switch]";
// The cards of a hand are exempt, because the next own card is tapped in while the last one is revealed.
const OFF_IN_A_REVEAL = ":is(button, [data-action]):not([data-card])";
// Two taps within this distance count as taps on the same spot.
const REACH_PX = 20;

let last; // The last accepted tap or key: its time `at`, and its `key` or its `x`, `y` and `reach`.
let timer;
let press; // The latest press of a finger or the mouse: whether it `isOutdated`, and when it was `lifted`.
const guarded = new Map(); // Maps each guarded control to the time when its guard ends.

/** Stops each click on a guarded control. Calls `hurry()` for each that is not the second of a double
 * tap, and for a key during a reveal. */
export function guardClicks(hurry) {
  addEventListener("pointerdown", ({ target }) => (press = { isOutdated: isOffInReveal(target) }));
  addEventListener("pointerup", ({ timeStamp }) => press && (press.lifted = timeStamp));
  addEventListener("click", (event) => {
    // Our own code clicks a link to save a file, and an <input> to choose one.
    if (!event.isTrusted && event.target.matches?.("a, input")) return;
    const control = event.target.closest?.("[data-action]");
    if (isGuarded(control, event) || (!control && isRepeat(event))) return event.stopPropagation();
    const onlyHurries = isOffInReveal(event.target) || endsOutdatedPress(control, event);
    press = undefined;
    hurry();
    clearGuard();
    last = gesture(event, control);
    if (!onlyHurries) return;
    event.stopPropagation();
    markGuarded(true);
  }, { capture: true });
  // A tap that changed nothing caused no patch, so its guard is set here.
  addEventListener("click", () => last?.isAnswered || markGuarded());
  addEventListener("keydown", (event) => {
    const isModifier = /^(Shift|Control|Alt|Meta|CapsLock)/.test(event.key);
    const control = controlFor(event);
    if (isModifier || event.repeat || isGuarded(control, event)) return;
    // A key that presses a control is handled as that control's click.
    if (!control && isRevealing()) hurry();
    clearGuard();
  }, { capture: true });
  // An animation may have moved a control under the finger.
  addEventListener("animationend", () => performance.now() < last?.at + SECOND_TAP_MS && markGuarded());
}

const isOffInReveal = (target) => isRevealing() && Boolean(target.closest?.(OFF_IN_A_REVEAL));

// The time is checked because a screen reader's click may have no press of its own.
const endsOutdatedPress = (control, event) =>
  press?.isOutdated && event.timeStamp < press.lifted + CLICK_MS && control && !control.matches(HARMLESS);

/** Describes a click by its time, and by its key or its spot. */
function gesture(event, control) {
  const at = event.timeStamp;
  // A click with no pointer and no key is a screen reader's, which acts like the space bar.
  if (!event.detail) return { at, key: heldKey() ?? { key: " " } };
  // A tap that only selects gets no reach, so choosing a card does not disable the button beside it.
  const acted = event.target === dialog || (control && !control.matches("[data-quick]"));
  return { at, x: event.clientX, y: event.clientY, reach: acted ? REACH_PX : 0 };
}

// Compares the event's own time, since a slow device may handle a tap long after it was made.
const isGuarded = (control, event) =>
  event.timeStamp < guarded.get(control) || Boolean(control?.matches('[data-guarded="repeat"]'));

/** Tells whether a tap repeats the last one. Even off any control, such a tap would close the dialog
 * that the first tap opened, or skip its animation. */
const isRepeat = (event) =>
  last?.reach > 0 &&
  event.timeStamp < last.at + SECOND_TAP_MS &&
  Math.hypot(event.clientX - last.x, event.clientY - last.y) <= last.reach &&
  !event.target.closest?.("a, label, input, select, textarea, summary");

/** Guards the controls that a repeat of the last tap or key would press. Call it after each patch,
 * with `isNew` if the patch brought another screen or dialog. */
export function markGuarded(isNew = false) {
  if (press && isNew) press.isOutdated = true;
  if (last) guardAgainstRepeat(isNew);
  showMarks();
}

function guardAgainstRepeat(isNew) {
  // The guard's time starts when the tap's result is shown, however slow the device is.
  if (!last.isAnswered) last = { ...last, at: Math.max(last.at, performance.now()), isAnswered: true };
  if (performance.now() >= last.at + SECOND_TAP_MS) return;
  last.isNew ||= isNew;
  const controls = last.key ? [controlFor(last.key)].filter(Boolean) : underFinger();
  guarded.clear();
  for (const control of controls) {
    const wait = control.matches(HARMLESS) ? BOUNCE_MS * last.isNew : SECOND_TAP_MS;
    if (wait) guarded.set(control, last.at + wait);
  }
}

function underFinger() {
  const { x, y, reach } = last;
  return [...(dialog.open ? dialog : app).querySelectorAll("[data-action]")].filter((control) => {
    const { left, right, top, bottom, width } = control.getBoundingClientRect();
    const away = Math.hypot(Math.max(left - x, 0, x - right), Math.max(top - y, 0, y - bottom));
    return width && away <= reach;
  });
}

/** Sets `aria-disabled` on the guarded controls, and runs again when the first guard ends. */
export function showMarks() {
  unmarkGuarded();
  const now = performance.now();
  const due = [...guarded].filter(([control, until]) => until > now && !control.hasAttribute("aria-disabled"));
  for (const [control] of due) mark(control, "repeat");
  if (isRevealing()) {
    for (const control of app.querySelectorAll(`${OFF_IN_A_REVEAL}:not([aria-disabled])`)) mark(control, "reveal");
  }
  if (due.length) timer = setTimeout(showMarks, Math.min(...due.map(([, until]) => until)) - now + 1);
}

function mark(control, reason) {
  control.setAttribute("aria-disabled", "true");
  control.dataset.guarded = reason;
}

/** Removes the guard's attributes, since a patch expects the controls as Python drew them. */
export function unmarkGuarded() {
  timer = clearTimeout(timer);
  for (const control of document.querySelectorAll("[data-guarded]")) {
    control.removeAttribute("aria-disabled");
    control.removeAttribute("data-guarded");
  }
}

function clearGuard() {
  last = undefined;
  guarded.clear();
  showMarks();
}
