// The swipe gesture: sliding an element upwards presses the control named in its `data-slides`.
const MIN_SLIDE_PX = 70;

export function listenToSlides() {
  document.addEventListener("pointerdown", (down) => {
    const slider = down.isPrimary && down.target.closest?.("[data-slides]");
    if (!slider) return;
    const sliding = new AbortController();
    const on = (type, listener) => addEventListener(type, listener, { signal: sliding.signal });
    const risen = (event) => Math.max(0, down.clientY - event.clientY);
    const letGo = () => {
      sliding.abort();
      slider.style.removeProperty("--slid");
    };
    on("pointermove", (event) => slider.style.setProperty("--slid", `${-risen(event) / 2}px`));
    on("pointercancel", letGo);
    on("pointerup", (event) => {
      letGo();
      if (risen(event) < MIN_SLIDE_PX) return;
      document.querySelector(`[data-action="${slider.dataset.slides}"]`)?.click();
    });
  });
}
