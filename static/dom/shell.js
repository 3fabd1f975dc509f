// The parts of the page around the screen that Python draws.
export const root = document.documentElement;
export const app = document.getElementById("app");
export const dialog = document.getElementById("dialog") ?? addDialog();

// Players' names stand all over a screen, in sentences and labels too, and must stay as typed.
app.translate = false;

function addDialog() {
  app.insertAdjacentHTML("afterend", '<dialog id="dialog" class="dialog" aria-labelledby="dialog-title">');
  return app.nextElementSibling;
}

// For the print styles, which cannot ask what follows the screen.
addEventListener("beforeprint", () => document.body.toggleAttribute("data-dialog", dialog.open));

export function setHooks({ screen, seat, language, theme }) {
  set(root, "lang", language);
  set(root, "data-theme", theme === "auto" ? "" : theme);
  set(document.body, "data-screen", screen);
  set(document.body, "data-seat", seat);
}

// Setting an attribute of the root restyles the whole page, even to the value it had.
function set(element, name, value) {
  if (!value) element.removeAttribute(name);
  else if (element.getAttribute(name) !== value) element.setAttribute(name, value);
}
