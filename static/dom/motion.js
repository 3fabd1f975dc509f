// A tap ends what is moving, and its sounds with it.
import { moving } from "./rest.js";
import { hush } from "./sound.js";

export function finishAnimations() {
  const running = moving();
  running.forEach((animation) => animation.finish());
  if (running.length) hush();
}
