// Marks a control with `data-pressed` as soon as a finger is on it. On a touch screen `:active`
// comes too late, because the browser first waits to see whether the finger scrolls.
import { afterPaint } from "./idle.js";

let pressed, isDown;

/** Calls `onHold(control)` once a press has been shown, if the finger is still down. */
export function listenToPresses(onHold) {
  addEventListener("pointerdown", async (event) => {
    release();
    if (event.button) return;
    isDown = true;
    pressed = event.target.closest?.("[data-action]:not([aria-disabled])");
    pressed?.toggleAttribute("data-pressed", true);
    await afterPaint();
    if (isDown && pressed) onHold(pressed);
  });
  // The mark is removed after the click, so that one layout covers the release and the next frame.
  addEventListener("pointerup", () => {
    isDown = false;
    requestAnimationFrame(release);
  });
  for (const type of ["pointercancel", "blur"]) addEventListener(type, release);
}

function release() {
  pressed?.removeAttribute("data-pressed");
  pressed = undefined;
}
