// Turns taps and typing into the input that Python understands: action, value and text.

/** Calls `send(action, value, text, event)` for each use of a control, until `signal` aborts. */
export function listenToControls(send, signal) {
  const on = (type, listener) => document.addEventListener(type, listener, { signal });
  on("click", (event) => {
    const control = event.target.closest?.("[data-action]");
    if (control?.localName === "a") event.preventDefault(); // Its address is for another device.
    if (!control || control.getAttribute("aria-disabled") === "true") return;
    send(control.dataset.action, control.dataset.value ?? "", "", event);
  });
  for (const type of ["input", "change"]) {
    on(type, (event) => {
      const { dataset, value, localName } = event.target;
      // A list reports a choice once it is made, and a text field each letter.
      if (!dataset?.field || (localName === "select") !== (type === "change")) return;
      send(dataset.field, dataset.value ?? "", value, event);
    });
  }
  on("keydown", (event) => {
    if (event.key !== "Enter" || event.isComposing || event.target.enterKeyHint !== "next") return;
    const fields = [...document.querySelectorAll("input[enterkeyhint]")];
    const next = fields.slice(fields.indexOf(event.target) + 1).find((field) => field.offsetParent);
    event.preventDefault();
    (next ?? document.querySelector(".button.main"))?.focus();
  });
}

/** Whether the event's control only selects, so that every use of it counts. */
export const isQuick = (event) => Boolean(event.target.closest("[data-quick], [data-field]"));
