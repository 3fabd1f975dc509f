// Patches a frame into the page, and puts the focus where the player needs it.
import { Idiomorph } from "idiomorph";
import { markGuarded, unmarkGuarded } from "./guard.js";
import { app, setHooks, sheet } from "./shell.js";

const announcer = Object.assign(document.createElement("p"), { id: "announcement", className: "unseen" });
announcer.setAttribute("role", "status");
document.body.append(announcer);

let shown;

export function patch(frame) {
  const before = shown ?? { ...frame, html: null, dialog: null, announcement: "" };
  const moved = ["screen", "seat", "moment"].some((key) => frame[key] !== before[key]);
  const title = sheetTitle();
  const { action, value } = document.activeElement?.dataset ?? {};
  const inUse = controlInSheet();
  shown = frame;

  unmarkGuarded();
  setHooks(frame);
  if (frame.html !== before.html) morph(app, frame.html);
  if (frame.dialog !== before.dialog) showSheet(frame.dialog);
  if (frame.announcement !== before.announcement) announcer.textContent = frame.announcement;

  // A dialog that only changed its title, as with another language, keeps its focus.
  const turned = sheetTitle() !== title && !(inUse && inUse === controlInSheet());
  if (sheet.open && turned) focus(sheet.querySelector("h2"));
  else if (moved && !sheet.open) focus(app.querySelector("h1"));
  else if (action && document.activeElement?.dataset.action !== action && !turned) refocus(action, value);
  if (moved) scrollTo(0, 0);
  markGuarded(moved || turned);
}

function morph(parent, html) {
  // Someone who is typing may be a letter ahead of the frame.
  const ignoreActiveValue = document.activeElement?.localName === "input";
  Idiomorph.morph(parent, html, { morphStyle: "innerHTML", ignoreActiveValue });
}

function showSheet(html) {
  if (!html) sheet.close();
  morph(sheet, html);
  if (html && !sheet.open) sheet.showModal();
}

const sheetTitle = () => sheet.querySelector("h2")?.textContent;

function controlInSheet() {
  const { action, field, value } = sheet.querySelector(":focus")?.dataset ?? {};
  return (action ?? field) && `${action ?? field} ${value}`;
}

const focus = (element) => element?.focus({ preventScroll: true });

/** A patch can replace the control in use, or turn it into another one. */
function refocus(action, value) {
  const scope = sheet.open ? sheet : app;
  const controls = [...scope.querySelectorAll(`[data-action="${action}"]`)];
  const same = controls.find((control) => control.dataset.value === value && control.offsetParent);
  focus(same ?? scope.querySelector("h1, h2"));
}
