// Patches a frame into the document. All DOM writes come before any read, so layout runs only once.
import { announce } from "./announcer.js";
import { focusState, hasDialogChanged, restoreFocus } from "./focus.js";
import { markGuarded, showMarks, unmarkGuarded } from "./guard.js";
import { afterPaint } from "./idle.js";
import { morph } from "./morph.js";
import { followReveal } from "./reveal.js";
import { app, setHooks, dialog } from "./shell.js";

let shown; // The previous frame.

export function patch(frame) {
  const before = shown ?? { ...frame, html: null, dialog: null, announcement: "" };
  const moved = ["screen", "seat", "moment"].some((key) => frame[key] !== before[key]);
  const was = focusState(before);
  shown = frame;

  // The focus is about to move. Removing its element would cause a layout in the middle of the patch.
  if (moved && !was.open && !frame.dialog) document.activeElement?.blur();
  unmarkGuarded();
  setHooks(frame);
  if (frame.html !== before.html) morph(app, frame.html);
  if (frame.dialog !== before.dialog) showDialog(frame.dialog);
  followReveal(showMarks);
  if (frame.announcement !== before.announcement) announce(frame.announcement);

  const dialogChanged = hasDialogChanged(was);
  afterPaint().then(cacheImages);
  restoreFocus(frame, was, moved, dialogChanged);
  markGuarded(moved || dialogChanged);
}

function showDialog(html) {
  if (!html) dialog.close();
  morph(dialog, html);
  if (html && !dialog.open) dialog.showModal();
}

const MAX_IMAGES = 64;
const images = new Map();

/** Keeps a reference to recent images of cards and dice. Otherwise the browser would discard an image
 * with its last element, and parse it again for the next hand. */
function cacheImages() {
  for (const image of document.images) {
    const src = image.getAttribute("src");
    if (images.has(src)) continue;
    images.set(src, Object.assign(new Image(), { src }));
    if (images.size > MAX_IMAGES) images.delete(images.keys().next().value);
  }
}
