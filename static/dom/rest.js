// Finds the moments when work that can wait holds up no tap and no animation.
import { app } from "./shell.js";

const IDLE_MS = 1000;
let newest;

/** By a message, since Chromium holds timers back while a finger is down. */
export function afterPaint() {
  const { port1, port2 } = new MessageChannel();
  requestAnimationFrame(() => port2.postMessage(null));
  return new Promise((resolve) => (port1.onmessage = () => resolve(port1.close())));
}

/** The animations that are running and will end. */
export const moving = () =>
  app
    .getAnimations({ subtree: true })
    .filter((animation) => animation instanceof CSSAnimation && animation.playState === "running")
    .filter((animation) => Number.isFinite(animation.effect.getComputedTiming().endTime));

/** Calls `still` once nothing moves and `idle` a second later, unless another frame comes first. */
export async function awaitRest(still, idle) {
  const mine = (newest = Symbol());
  const unlessOvertaken = (then) => mine === newest && then();
  await afterPaint();
  await unlessOvertaken(() => Promise.allSettled(moving().map(({ finished }) => finished)));
  // In a task of its own: the tap that cuts an animation short goes first.
  setTimeout(unlessOvertaken, 0, still);
  setTimeout(unlessOvertaken, IDLE_MS, idle);
}
