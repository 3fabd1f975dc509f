// Patches a frame into the page. All writing comes before any reading, so there is one layout.
import { hasDialogTurned, placeOn, settleFocus } from "./focus.js";
import { markGuarded, unmarkGuarded } from "./guard.js";
import { morph } from "./morph.js";
import { app, setHooks, dialog } from "./shell.js";

const announcer = Object.assign(document.createElement("p"), { id: "announcement", className: "unseen" });
announcer.setAttribute("role", "status");
announcer.translate = false;
document.body.append(announcer);

let shown;

export function patch(frame) {
  const before = shown ?? { ...frame, html: null, dialog: null, announcement: "" };
  const moved = ["screen", "seat", "moment"].some((key) => frame[key] !== before[key]);
  const was = placeOn(before);
  shown = frame;

  unmarkGuarded();
  setHooks(frame);
  if (frame.announcement !== before.announcement) announcer.textContent = frame.announcement;
  if (frame.html !== before.html) morph(app, frame.html);
  if (frame.dialog !== before.dialog) showDialog(frame.dialog);

  const turned = hasDialogTurned(was);
  keepImages();
  settleFocus(frame, was, moved, turned);
  markGuarded(moved || turned);
}

function showDialog(html) {
  if (!html) dialog.close();
  morph(dialog, html);
  if (html && !dialog.open) dialog.showModal();
}

// The browser would drop the image of a card or a die with its last element, and parse it again for the next hand.
const MOST_IMAGES = 64;
const images = new Map();

function keepImages() {
  for (const image of document.images) {
    const src = image.getAttribute("src");
    if (images.has(src)) continue;
    images.set(src, Object.assign(new Image(), { src }));
    if (images.size > MOST_IMAGES) images.delete(images.keys().next().value);
  }
}
