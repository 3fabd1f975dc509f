// Shows a press as the finger comes down, before Python hears of it. On a touch screen `:active`
// comes too late for that: the browser first waits to see whether the finger scrolls.
let pressed;

export function listenToPresses() {
  addEventListener("pointerdown", (event) => {
    release();
    if (event.button) return;
    pressed = event.target.closest?.("[data-action]:not([aria-disabled])");
    pressed?.toggleAttribute("data-pressed", true);
  });
  // After the click, so that the page is laid out once for the release and the answer.
  addEventListener("pointerup", () => requestAnimationFrame(release));
  for (const type of ["pointercancel", "blur"]) addEventListener(type, release);
}

function release() {
  pressed?.removeAttribute("data-pressed");
  pressed = undefined;
}
