// Until Python is there: shows a screen that Python drew earlier, and notes what is done on it.
// Python marks each control with what a tap on it can show meanwhile, as `data-early`.
import { isQuick, listenToControls } from "./controls.js";
import { keptPaint, stored } from "./paint.js";
import { app, root, setHooks, dialog } from "./shell.js";

const template = (name, language) => document.getElementById(`${name}-${language}`);
const kept = keptPaint();
const wishes = [kept.language, ...navigator.languages.map((tag) => tag.split("-")[0]), "en"];

let language = wishes.find((code) => template("setup", code));
const selections = [];
let request; // the last tap that leads somewhere else
let opener; // the tap that opened the dialog

function firstFrame() {
  const setup = template("setup", language);
  const keys = setup.content.querySelector("[data-unless]").dataset.unless.split(" ");
  // With something stored and no frame to match, any guess could be the wrong screen.
  return keys.every((key) => stored(key) === null) && { screen: "setup", html: setup.innerHTML };
}

function paint() {
  const frame = kept.frame ?? firstFrame();
  setHooks({ ...frame, language, theme: kept.theme });
  app.innerHTML = frame ? frame.html : "";
  root.toggleAttribute("data-waiting", !frame);
  selections.forEach(preview);
}

/** The least that shows a tap was taken. Python's first frame replaces it. */
function preview([action, value, text]) {
  const controls = [...app.querySelectorAll(`[data-action="${action}"], [data-field="${action}"]`)];
  const control = controls.find((other) => (other.dataset.value ?? "") === value);
  const early = control?.dataset.early;
  const state = control?.hasAttribute("aria-checked") ? "aria-checked" : "aria-pressed";
  if (control?.localName === "input" && control.value !== text) control.value = text;
  if (early === "add-row") app.querySelector("li[hidden]")?.removeAttribute("hidden");
  if (early === "toggle") control.setAttribute(state, control.getAttribute(state) !== "true");
  if (early === "choose") controls.forEach((other) => other.setAttribute(state, other === control));
}

function note(action, value, text, event) {
  const input = [action, value, text];
  const { early } = event.target.closest("[data-action], [data-field]").dataset;
  if (early === "close") return dialog.close();
  if (early === "print") return print();
  if (early === "open-template" && !kept.frame && template(action, language)) {
    opener = input;
    dialog.innerHTML = template(action, language).innerHTML;
    return dialog.showModal();
  }
  if (!isQuick(event) && early !== "toggle") {
    request = input;
    return root.toggleAttribute("data-waiting", true);
  }
  selections.push(input);
  if (early !== "language") return preview(input);
  if (kept.frame) return undefined;
  language = text;
  return paint();
}

const listening = new AbortController();
paint();
listenToControls(note, listening.signal);

/** Stops listening, and gives all the input so far. */
globalThis.wetteEarly = () => {
  listening.abort();
  root.removeAttribute("data-waiting");
  return [...selections, request, dialog.open && opener].filter(Boolean);
};
