// Finds the moments when background work delays no tap and no animation.
import { app } from "./shell.js";

const IDLE_MS = 1000;
let latestWait;

/** Resolves after the next paint. It uses a message, as Chromium delays timers while a finger is down. */
export function afterPaint() {
  const { port1, port2 } = new MessageChannel();
  requestAnimationFrame(() => port2.postMessage(null));
  return new Promise((resolve) => (port1.onmessage = () => resolve(port1.close())));
}

/** Returns the screen's CSS animations that are running and do not loop for ever. */
export const runningAnimations = () =>
  app
    .getAnimations({ subtree: true })
    .filter((animation) => animation instanceof CSSAnimation && animation.playState === "running")
    .filter((animation) => Number.isFinite(animation.effect.getComputedTiming().endTime));

/** Calls `onRest` when the animations have ended, and `onIdle` a second later. A later call cancels both. */
export async function whenAtRest(onRest, onIdle) {
  const wait = (latestWait = Symbol());
  const unlessCancelled = (callback) => wait === latestWait && callback();
  await afterPaint();
  await unlessCancelled(() => Promise.allSettled(runningAnimations().map(({ finished }) => finished)));
  // If a tap ended the animations, the timer lets that tap be handled first.
  setTimeout(unlessCancelled, 0, onRest);
  setTimeout(unlessCancelled, IDLE_MS, onIdle);
}
