// Small services of the device: wake lock, clock, downloads and printing. The game plays without them.
const DATE_POLL_MS = 5000;
let wanted = false;
let lock;

/** Takes or releases the screen's wake lock. Each frame calls this, because the browser revokes the
 * lock of a hidden tab, and may refuse it before the first tap. */
export function keepAwake(awake) {
  wanted = awake && !document.hidden;
  if (wanted && !lock) lock = takeLock();
  if (!wanted && lock) {
    lock.then((held) => held?.release()).catch(() => {});
    lock = undefined;
  }
}

function takeLock() {
  const asked = Promise.resolve(navigator.wakeLock?.request("screen")).catch(() => {});
  const lost = () => lock === asked && (lock = undefined);
  asked.then((held) => (held ? held.addEventListener?.("release", lost) : lost()));
  return asked;
}

/** Asks the browser not to evict this site's storage. */
export function persistStorage() {
  navigator.storage?.persist?.().catch(() => {});
}

/** Opens the print dialog. Printing blocks, so the timer lets the frame to be printed be shown first. */
export const print = () => setTimeout(() => window.print());

/** Returns the time like 2026-12-24T18:00:00.000-08:00, which starts with the player's local date. */
export function localTime() {
  const now = new Date();
  const east = -now.getTimezoneOffset() * 60_000;
  const zone = new Date(Math.abs(east)).toISOString().slice(11, 16);
  return new Date(now.getTime() + east).toISOString().replace("Z", (east < 0 ? "-" : "+") + zone);
}

/** Calls `listener` when the local date has changed. It polls, because a timer for midnight would miss
 * sleep, and no event tells of a changed clock or time zone. */
export function listenToDate(listener) {
  let known = new Date().toDateString();
  setInterval(() => known !== (known = new Date().toDateString()) && listener(), DATE_POLL_MS);
}

export const isInstalled = () => navigator.standalone || matchMedia("(display-mode: standalone)").matches;

/** Saves a JSON file. An installed app uses the share sheet, since a download link there can lead to
 * a view with no way back. The share sheet opens only just after a tap, so a page whose file takes
 * long to make also needs a button that saves it. */
export async function download(name, text) {
  const files = [new File([text], name, { type: "application/json" })];
  if (isInstalled() && navigator.canShare?.({ files })) {
    if (navigator.userActivation?.isActive === false) return;
    const refusal = await navigator.share({ files }).catch((error) => error.name);
    // These mean that the player closed the share sheet, or that it is still open.
    if ([undefined, "AbortError", "InvalidStateError"].includes(refusal)) return;
  }
  const href = URL.createObjectURL(files[0]);
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

// Detects a physical keyboard: an on-screen keyboard sends keys only to text fields.
addEventListener("keydown", ({ target }) => {
  if (target.localName !== "input") document.documentElement.toggleAttribute("data-keyboard", true);
});
