// Sliding an element up presses the control whose action it names in `data-slides`.
const FAR_ENOUGH = 70;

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
      if (risen(event) < FAR_ENOUGH) return;
      document.querySelector(`[data-action="${slider.dataset.slides}"]`)?.click();
    });
  });
}
