// All that Python asks of the page, as `wettePage`. No rule and no wording lives on this side.
import { holdBack, listenToBack, listenToLinks } from "./address.js";
import { listenToControls } from "./controls.js";
import { copies } from "./copies.js";
import { download, keepAwake, keepStorage, localTime } from "./device.js";
import { guardClicks } from "./guard.js";
import { listenToKeys } from "./keys.js";
import { prepare } from "./morph.js";
import { finishAnimations } from "./motion.js";
import { dropPaint, keepPaint } from "./paint.js";
import { patch } from "./patch.js";
import { listenToPresses } from "./press.js";
import { awaitRest } from "./rest.js";
import { app, dialog } from "./shell.js";
import { listenToSlides } from "./slide.js";
import { play, warmUp } from "./sound.js";
import * as voice from "./voice.js";

let frame = {};
let hear;

function show(next) {
  frame = next;
  patch(frame);
  keepAwake(frame.playing);
  if (frame.dialog || frame.away) holdBack();
  awaitRest(getReady, () => hear("idle"));
}

function getReady() {
  expect(app.querySelector(".button.main"));
  if (frame.playing && frame.sound) warmUp().catch(() => {}); // The game is whole without sound.
}

/** A tap on this control is likely, so Python may draw its answer ahead. */
const expect = (control) => control && hear("likely", control.dataset.action, control.dataset.value ?? "");

/** From now on `listener(event, ...details)` is told what happens, starting with what came early. */
function connect(listener) {
  hear = listener;
  for (const input of wetteEarly()) hear("input", ...input, localTime());
  if (document.hidden) hear("hidden");
  listenToLinks((fragment) => hear("link", fragment));

  listenToControls((action, value, text) => {
    hear("input", action, value, text, localTime());
    // Only during a tap: browsers skip an entry that a page adds by itself.
    if (frame.playing) holdBack();
  });
  listenToKeys(() => frame.shortcuts);
  listenToPresses(expect);
  listenToSlides();
  listenToBack(() => hear("back"));
  guardClicks(finishAnimations);

  dialog.addEventListener("close", () => frame.dialog && !dialog.open && hear("back"));
  dialog.addEventListener("click", (event) => event.target === dialog && hear("back"));
  document.addEventListener("visibilitychange", () => hear(document.hidden ? "hidden" : "visible"));
  // An app switcher may picture the page before it counts as hidden.
  addEventListener("blur", () => hear("blur"));
  addEventListener("pagehide", () => hear("hidden"));
  addEventListener("pageshow", () => document.hidden || hear("visible"));
  addEventListener("storage", () => hear("storage"));
}

globalThis.wettePage = {
  connect,
  show,
  prepare,
  play,
  voice,
  download,
  copies,
  keepStorage,
  keepPaint,
  dropPaint,
  // Printing blocks, and must wait for the frame that it is to print.
  print: () => setTimeout(() => print()),
};
