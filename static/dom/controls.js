// Turns taps and typing into input for Python: the control's action and value, and a field's text.
import { dropOverflow } from "./morph.js";

/** Calls `send(action, value, text, event)` for each use of a control, until `signal` aborts. */
export function listenToControls(send, signal) {
  const on = (type, listener) => document.addEventListener(type, listener, { signal });
  on("click", (event) => {
    const control = event.target.closest?.("[data-action]");
    if (control?.localName === "a") event.preventDefault(); // Such a link is meant for another device.
    if (!control || control.getAttribute("aria-disabled") === "true") return;
    send(control.dataset.action, control.dataset.value ?? "", "", event);
  });
  for (const type of ["input", "change"]) {
    on(type, (event) => {
      const { dataset, value, localName } = event.target;
      // A <select> is reported on `change`, and a text field on `input`, which is at each letter.
      if (!dataset?.field || (localName === "select") !== (type === "change")) return;
      send(dataset.field, dataset.value ?? "", value, event);
      dropOverflow(event.target); // Text that Python cuts off changes no frame.
    });
  }
  // Enter moves on to the next visible field, and from the last one to the main button.
  on("keydown", (event) => {
    if (event.key !== "Enter" || event.isComposing || event.target.enterKeyHint !== "next") return;
    const fields = [...document.querySelectorAll("input[enterkeyhint]")];
    const next = fields.slice(fields.indexOf(event.target) + 1).find((field) => field.offsetParent);
    event.preventDefault();
    (next ?? document.querySelector(".button.main"))?.focus();
  });
}

/** Tells whether the event's control only changes a selection, and so may be used in quick succession. */
export const isQuick = (event) => Boolean(event.target.closest("[data-quick], [data-field]"));
