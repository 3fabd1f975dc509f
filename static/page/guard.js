// A new screen ignores taps for a moment, so that a double tap makes one move.
const GUARD_MS = 350;
let until = 0;
let timer;
let finger;
let covered;

/** Controls that only select are spared, unless one comes up under the finger that just tapped. */
export function whileTapping(event, handle) {
  finger = event.detail ? [event.clientX, event.clientY] : undefined;
  handle();
  finger = undefined;
}

export function raiseGuard() {
  covered = finger && document.elementFromPoint(...finger)?.closest("[data-quick]");
  until = performance.now() + GUARD_MS;
  clearTimeout(timer);
  timer = setTimeout(lowerGuard, GUARD_MS + 2);
}

/** Says so on the controls. A patch takes the marks away, so each one is followed by this. */
export function markGuarded() {
  if (timer === undefined) return;
  for (const control of document.querySelectorAll("[data-action]:not([aria-disabled])")) {
    if ("quick" in control.dataset && control !== covered) continue;
    control.setAttribute("aria-disabled", "true");
    control.toggleAttribute("data-guarded", true);
  }
}

/** A slow device may handle a tap long after it was made, so the tap's own time decides. */
export const isStray = (event) => event.timeStamp < until;

export const isCovered = (event) => Boolean(covered?.contains(event.target));

function lowerGuard() {
  timer = undefined;
  for (const control of document.querySelectorAll("[data-guarded]")) {
    control.removeAttribute("aria-disabled");
    control.removeAttribute("data-guarded");
  }
}
