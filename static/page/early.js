// Until Python is there: shows a screen that Python drew earlier, and notes what is done on it.
import { isQuick, listenToControls } from "./controls.js";
import { isFirstVisit, keptPaint, parsed } from "./paint.js";
import { app, root, setHooks, sheet } from "./shell.js";

const template = (name, language) => document.getElementById(`${name}-${language}`)?.innerHTML;
const settings = parsed("wette:settings");
const wishes = [settings?.language, ...navigator.languages.map((tag) => tag.split("-")[0]), "en"];
const kept = keptPaint();

let language = wishes.find((code) => template("setup", code));
const selections = [];
let request; // the last tap that leads somewhere else

function paint() {
  // With something stored and no frame to match, any guess could be the wrong screen.
  const frame = kept ?? (isFirstVisit() && { screen: "setup", html: template("setup", language) });
  setHooks({ ...frame, language, theme: settings?.theme });
  app.innerHTML = frame ? frame.html : "";
  root.toggleAttribute("data-waiting", !frame);
  selections.forEach(preview);
}

/** The least that shows a tap was taken. Python's first frame replaces it. */
function preview([action, value, text]) {
  const controls = [...app.querySelectorAll(`[data-action="${action}"], [data-field="${action}"]`)];
  const control = controls.find((other) => (other.dataset.value ?? "") === value);
  const flip = (name) => control?.setAttribute(name, control.getAttribute(name) !== "true");
  if (action === "name" && control && control.value !== text) control.value = text;
  if (action === "add-seat") app.querySelector(".lineup li[hidden]")?.removeAttribute("hidden");
  if (action === "rule") flip("aria-checked");
  if (action === "die") flip("aria-pressed");
  if (action === "first" || action === "card") {
    controls.forEach((other) => other.setAttribute("aria-pressed", other === control));
  }
}

function note(action, value, text, event) {
  if (action === "back") return sheet.close();
  if (action === "print") return print();
  if (action === "dialog" && value === "rules" && !kept) {
    sheet.innerHTML = template("rules", language);
    return sheet.showModal();
  }
  if (!isQuick(event) && action !== "rule") {
    request = [action, value, text];
    return root.toggleAttribute("data-waiting", true);
  }
  selections.push([action, value, text]);
  if (value !== "language") return preview([action, value, text]);
  if (kept) return undefined;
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
  const last = sheet.open ? ["dialog", "rules", ""] : null;
  return [...selections, request, last].filter(Boolean);
};
