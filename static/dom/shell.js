// The elements of index.html that Python's frames are shown in.
export const root = document.documentElement;
export const app = document.getElementById("app");
export const dialog = document.getElementById("dialog");

// The print styles hide #app while the dialog is open, and CSS cannot select an earlier sibling.
addEventListener("beforeprint", () => document.body.toggleAttribute("data-dialog", dialog.open));

/** Sets the attributes of <html> and <body> that styles and scripts rely on (docs/formats.md). */
export function setHooks({ screen, seat, language, theme }) {
  set(root, "lang", language);
  set(root, "data-theme", theme === "auto" ? "" : theme);
  set(document.body, "data-screen", screen);
  set(document.body, "data-seat", seat);
}

/** Writes only a change, since setting a root attribute restyles the document even to an equal value. */
function set(element, name, value) {
  if (!value) element.removeAttribute(name);
  else if (element.getAttribute(name) !== value) element.setAttribute(name, value);
}
