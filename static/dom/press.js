// Shows a press as the finger comes down, before Python hears of it. On a touch screen `:active`
// comes too late for that: the browser first waits to see whether the finger scrolls.
import { afterPaint } from "./rest.js";

let pressed, isDown;

/** Calls `held(control)` once a press has been shown, if the finger is still down. */
export function listenToPresses(held) {
  addEventListener("pointerdown", async (event) => {
    release();
    if (event.button) return;
    isDown = true;
    pressed = event.target.closest?.("[data-action]:not([aria-disabled])");
    pressed?.toggleAttribute("data-pressed", true);
    await afterPaint();
    if (isDown && pressed) held(pressed);
  });
  // After the click, so that the page is laid out once for the release and the answer.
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
