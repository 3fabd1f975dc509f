// The JavaScript that Python calls, as `pyscript.js_modules.bridge`. It shows frames and reports
// events. The game's rules and texts are all on the Python side.
import { catchBack, listenToBack, listenToLinks } from "./address.js";
import { listenToRepeats } from "./announcer.js";
import { listenToControls } from "./controls.js";
import { keepAwake, listenToDate, localTime } from "./device.js";
import { guardClicks } from "./guard.js";
import { runningAnimations, whenAtRest } from "./idle.js";
import { listenToKeys } from "./keys.js";
import { patch } from "./patch.js";
import { listenToPresses } from "./press.js";
import { app, dialog } from "./shell.js";
import { listenToSlides } from "./slide.js";
import { stopSounds, warmUpAudio } from "./sound.js";

export * as copies from "./copies.js";
export * as voice from "./voice.js";
export { download, persistStorage, print } from "./device.js";
export { prepare } from "./morph.js";
export { play } from "./sound.js";

let frame = {}; // The frame that is showing.
let emit; // Python's event listener.

/** Shows a frame, whose fields are listed in wette/browser/display.py. */
export function show(next) {
  frame = next;
  patch(frame);
  keepAwake(frame.playing);
  if (frame.dialog || frame.away) catchBack();
  whenAtRest(prepareForNextTap, () => emit("idle"));
}

/** Starts calling `listener(event, ...details)` for all input and all changes of the tab's state. */
export function connect(listener) {
  emit = listener;
  if (document.hidden) emit("hidden");
  listenToLinks((fragment) => emit("link", fragment));

  listenToControls((action, value, text) => {
    emit("input", action, value, text, localTime());
    // Back skips a history entry that was added outside a tap, so the entry is added here.
    if (frame.playing) catchBack();
  });
  listenToKeys(() => frame.shortcuts);
  listenToRepeats(() => frame.recap);
  listenToPresses(reportLikelyTap);
  listenToSlides();
  listenToDate(() => emit("date"));
  listenToBack(() => emit("back"));
  guardClicks(finishAnimations);

  dialog.addEventListener("close", () => frame.dialog && !dialog.open && emit("back"));
  dialog.addEventListener("click", (event) => event.target === dialog && emit("back"));
  document.addEventListener("visibilitychange", () => emit(document.hidden ? "hidden" : "visible"));
  // A phone's app switcher may take its screenshot after `blur`, but before the tab counts as hidden.
  addEventListener("blur", () => emit("blur"));
  addEventListener("pagehide", () => emit("hidden"));
  addEventListener("pageshow", () => document.hidden || emit("visible"));
  addEventListener("storage", () => emit("storage"));
}

function prepareForNextTap() {
  reportLikelyTap(app.querySelector(".button.main"));
  if (frame.playing && frame.sound) warmUpAudio().catch(() => {}); // The game also plays without sound.
}

/** Tells Python that this control may be tapped next, so that Python can draw the result ahead. */
function reportLikelyTap(control) {
  if (control) emit("likely", control.dataset.action, control.dataset.value ?? "");
}

/** Skips to the end of the running animations, and stops the sounds that go with them. */
function finishAnimations() {
  const running = runningAnimations();
  running.forEach((animation) => animation.finish());
  if (running.length) stopSounds();
}
