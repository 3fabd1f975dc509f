// Follows a reveal or the final count. Both are CSS animations, in static/css/play/reveal.css.
import { app, dialog } from "./shell.js";

let clock; // The animation that lasts as long as the reveal.

export const isRevealing = () => clock?.playState === "running" && !dialog.open;

/** Looks for a reveal after a patch. If one is running, aims its cards, and calls `onEnd` when it ends. */
export function followReveal(onEnd) {
  [clock] = app.querySelector(".reveal, .final[data-beats] > .bar")?.getAnimations() ?? [];
  if (!clock) return;
  clock.finished.then(onEnd, onEnd);
  aimCards();
}

/** Returns a promise for each card of the running reveal, which resolves when that card's beat is over. */
export const beatEnds = () =>
  [...app.querySelectorAll(".spot")].map((spot) => Promise.allSettled(spot.getAnimations().map((one) => one.finished)));

/** Tells each card how far it is to the player who scores it. Only the layout knows where a player sits. */
function aimCards() {
  const flights = [...app.querySelectorAll("[data-scorer]")].map((start) => {
    const [from, to] = [start, app.querySelector(`.seat[data-place="${start.dataset.scorer}"]`)].map(centre);
    return [start.parentElement.querySelector(".spot-card"), `${to.x - from.x}px, ${to.y - from.y}px`];
  });
  for (const [card, way] of flights) card.style.setProperty("--to-scorer", way);
}

function centre(element) {
  const { x, y, width, height } = element.getBoundingClientRect();
  return { x: x + width / 2, y: y + height / 2 };
}
