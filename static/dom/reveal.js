// Follows a reveal or the final count. Both are CSS animations, in static/css/play/reveal.css.
// A reveal's beats are started here one by one, so that the browser lays out and moves one card at a time.
import { app, dialog } from "./shell.js";

const OVER = Infinity;
let clock; // The animation that lasts as long as the reveal.
let reveal; // The element that has a card for each beat.
let beat = OVER; // The number of the beat that is playing.
let ends;

export const isRevealing = () => clock?.playState === "running" && !dialog.open;

/** Returns a promise for each card of the running reveal, which resolves when that card's beat is over. */
export const beatEnds = () => (beat === OVER ? [] : ends);

/** Looks for a reveal, and calls `onEnd` when it ends. Call it after a patch, before the layout is read. */
export function followReveal(onEnd) {
  const before = reveal;
  reveal = app.querySelector(".reveal");
  if (reveal !== before) beat = reveal ? 0 : OVER;
  if (beat !== OVER) showBeat(beat); // A patch in mid-reveal has removed the marks.
  [clock] = (reveal ?? app.querySelector(".final[data-beats] > .bar"))?.getAnimations() ?? [];
  clock?.finished.then(onEnd, onEnd);
  if (clock) aimCards();
  if (!reveal || reveal === before) return;
  if (!clock) return showBeat(OVER); // The player wants reduced motion.
  let previous;
  ends = [...reveal.children].map((spot) => (previous = previous?.then((at) => play(spot, at)) ?? play(spot)));
}

/** Waits for the beat of a card's `spot`, shows the next, and returns the time at which that begins.
 * The beat is dated back to `startTime`, so that a late frame does not delay the rest of the reveal. */
async function play(spot, startTime) {
  const [own] = spot.getAnimations();
  if (own && startTime) {
    const animations = app.getAnimations({ subtree: true });
    for (const one of animations) if (one.effect.target.closest('[data-due="now"]')) one.startTime = startTime;
  }
  await own?.finished.catch(() => {});
  if (spot.parentElement !== reveal || beat === OVER) return undefined;
  const goesOn = spot.nextElementSibling && ["running", "paused"].includes(clock?.playState);
  const end = own?.startTime && own.startTime + own.effect.getComputedTiming().endTime;
  showBeat(goesOn ? beat + 1 : OVER);
  return end;
}

/** Marks all that changes in this beat with `data-due="now"`, and all that still waits with "later".
 * `data-lingers` is added if the beat's card was rolled away. */
function showBeat(number) {
  beat = number;
  for (const part of app.querySelectorAll("[data-beat]")) {
    const own = Number(part.dataset.beat);
    if (own < beat) part.removeAttribute("data-due");
    else part.setAttribute("data-due", own > beat ? "later" : "now");
    part.toggleAttribute("data-lingers", own === beat && reveal.children[beat].matches(".spoiled"));
  }
}

/** Tells each card how far it is to the player who scores it. Only the layout knows where a player sits.
 * All cards start at the same place, which is measured for the one that is showing. */
function aimCards() {
  if (beat === OVER) return;
  const spot = reveal.children[beat];
  const [box, card] = [spot.getBoundingClientRect(), spot.querySelector(".spot-card")];
  const x = box.x + spot.clientLeft + card.offsetLeft + card.offsetWidth / 2;
  const y = box.y + spot.clientTop + card.offsetTop + card.offsetHeight / 2;
  const flights = [...reveal.querySelectorAll("[data-scorer]")].map(({ dataset, parentElement }) => {
    const to = app.querySelector(`.seat[data-place="${dataset.scorer}"]`).getBoundingClientRect();
    const way = `${to.x + to.width / 2 - x}px, ${to.y + to.height / 2 - y}px`;
    return [parentElement.querySelector(".spot-card"), way];
  });
  for (const [flying, way] of flights) flying.style.setProperty("--to-scorer", way);
}

addEventListener("resize", aimCards);
