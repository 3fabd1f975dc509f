// Runs before Python: shows a first frame that Python drew earlier, and records the input made on it.
// A control's `data-early` attribute, set by Python, says how to preview a tap on that control.
import { isQuick, listenToControls } from "../dom/controls.js";
import { app, dialog, root, setHooks } from "../dom/shell.js";
import { loadFrame, readKey } from "./stored-frame.js";

const template = (name, language) => document.getElementById(`${name}-${language}`);
const stored = loadFrame();
const preferred = [stored.language, ...navigator.languages.map((tag) => tag.split("-")[0]), "en"];

const language = preferred.find((code) => template("setup", code));
// An input is [action, value, text].
const selections = []; // The inputs that stay on this screen, such as typing a name.
let navigation; // The latest input that leaves this screen.
let dialogOpener; // The input that opened the dialog.

/** Returns the set-up screen that the build drew, or false if stored data might lead to another screen. */
function setupFrame() {
  const setup = template("setup", language);
  const keys = setup.content.querySelector("[data-unless]").dataset.unless.split(" ");
  return keys.every((key) => readKey(key) === null) && { screen: "setup", html: setup.innerHTML };
}

function showFirstFrame() {
  // Whoever opens a turn's link must not take this device's own screen for that game.
  const frame = !location.hash.startsWith("#turn=") && (stored.frame ?? setupFrame());
  setHooks({ ...frame, language, theme: stored.theme });
  app.innerHTML = frame ? frame.html : "";
  root.toggleAttribute("data-waiting", !frame);
}

/** Makes the smallest change that shows an input was received. Python's own frame replaces it. */
function preview([action, value, text]) {
  const controls = [...app.querySelectorAll(`[data-action="${action}"], [data-field="${action}"]`)];
  const control = controls.find((other) => (other.dataset.value ?? "") === value);
  const early = control?.dataset.early;
  const state = control?.hasAttribute("aria-checked") ? "aria-checked" : "aria-pressed";
  if (control?.localName === "input" && control.value !== text) control.value = text;
  if (early === "add-row") app.querySelector("li[hidden]")?.removeAttribute("hidden");
  if (early === "toggle") control.setAttribute(state, control.getAttribute(state) !== "true");
  if (early === "choose") {
    const choices = control.parentElement.querySelectorAll(`:scope > [${state}]`);
    choices.forEach((other) => other.setAttribute(state, other === control));
  }
}

function recordInput(action, value, text, event) {
  const input = [action, value, text];
  const { early } = event.target.closest("[data-action], [data-field]").dataset;
  if (early === "close") return dialog.close();
  if (early === "print") return print();
  if (early === "open-template" && !stored.frame && template(action, language)) {
    dialogOpener = input;
    dialog.innerHTML = template(action, language).innerHTML;
    return dialog.showModal();
  }
  if (!isQuick(event) && early !== "toggle") {
    navigation = input;
    return root.toggleAttribute("data-waiting", true);
  }
  selections.push(input);
  return preview(input);
}

const listening = new AbortController();
showFirstFrame();
listenToControls(recordInput, listening.signal);

/** Stops recording, and returns the inputs for Python to replay. A global, as page.js is another bundle. */
globalThis.wetteEarly = () => {
  listening.abort();
  root.removeAttribute("data-waiting");
  return [...selections, navigation, dialog.open && dialogOpener].filter(Boolean);
};
