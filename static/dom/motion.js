// A tap ends what is moving, and its sounds with it.
import { app } from "./shell.js";
import { hush } from "./sound.js";

export function finishAnimations() {
  const running = app
    .getAnimations({ subtree: true })
    .filter((animation) => animation instanceof CSSAnimation && animation.playState === "running")
    .filter((animation) => Number.isFinite(animation.effect.getComputedTiming().endTime));
  running.forEach((animation) => animation.finish());
  if (running.length) hush();
}
