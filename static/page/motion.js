// What the styles cannot work out for an animation, and the tap that ends one.
import { app } from "./shell.js";
import { hush } from "./sound.js";

/** Tells each card that is won or captured how far it is to its pile. */
export function aimCards() {
  const centre = (element) => {
    const { left, top, width, height } = element.getBoundingClientRect();
    return [left + width / 2, top + height / 2];
  };
  const flights = [...app.querySelectorAll("[data-flies-to]")].map((card) => {
    const pile = app.querySelector(`[data-pile="${card.dataset.fliesTo}"]`);
    return [card, centre(card.parentElement), centre(pile)];
  });
  for (const [card, from, to] of flights) {
    card.style.setProperty("--to", `${Math.round(to[0] - from[0])}px, ${Math.round(to[1] - from[1])}px`);
  }
}

export function finishAnimations() {
  const running = app
    .getAnimations({ subtree: true })
    .filter((animation) => animation instanceof CSSAnimation && animation.playState === "running")
    .filter((animation) => Number.isFinite(animation.effect.getComputedTiming().endTime));
  running.forEach((animation) => animation.finish());
  if (running.length) hush();
}
