// Marks a control with `data-pressed` as soon as a finger is on it. On a touch screen `:active`
// comes too late, because the browser first waits to see whether the finger scrolls.
import { afterPaint } from "./idle.js";

/** How long a lifted finger's click may take to arrive. */
export const CLICK_MS = 100;

let pressed, isDown, isFinger, timer;

/** Calls `onHold(control)` once a press has been shown, if the finger is still down. */
export function listenToPresses(onHold) {
  addEventListener("pointerdown", async (event) => {
    release();
    if (event.button) return;
    [isDown, isFinger] = [true, event.pointerType === "touch"];
    pressed = event.target.closest?.("[data-action]:not([aria-disabled])");
    pressed?.toggleAttribute("data-pressed", true);
    await afterPaint();
    if (isDown && pressed) onHold(pressed);
  });
  // The mark stays until the click, which would otherwise wait for a frame that only shows the release.
  addEventListener("pointerup", () => {
    isDown = false;
    timer = setTimeout(release, CLICK_MS); // A guarded click never gets here.
  });
  // A finger gives the table's controls no focus, as on iOS. Moving it there and away again delays the tap.
  addEventListener("mousedown", (event) => isFinger && pressed?.closest(".table") && event.preventDefault());
  for (const type of ["click", "pointercancel", "blur"]) addEventListener(type, release);
}

function release() {
  clearTimeout(timer);
  pressed?.removeAttribute("data-pressed");
  pressed = undefined;
}
