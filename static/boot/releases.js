// Switches to a newer release while the app is still starting.
import { ask, build, serviceWorkers } from "./build.js";

const TAKE_OVER_MS = 5000;

/** Reloads into a release that is installed and waiting, unless another tab has the app open.
 * `fetched` resolves when this document's own requests have ended. */
export async function activateWaitingRelease(fetched) {
  const workers = serviceWorkers();
  const waiting = workers?.controller && (await workers.getRegistration())?.waiting;
  if (!waiting) return;
  const replaced = new Promise((resolve) => workers.addEventListener("controllerchange", resolve));
  // The browser replaces the old service worker only once it is idle, so no request may follow.
  await fetched;
  await document.fonts.ready;
  if (!(await ask(waiting, "take over"))) return;
  // If the old worker stays, this visit plays the old release: a reload would only wake it again.
  if (await Promise.race([replaced, new Promise((resolve) => setTimeout(resolve, TAKE_OVER_MS))])) await reload();
}

/** Reloads from the host if it has another release by now. Files that were evicted from this
 * release's cache could then never be fetched again. */
export async function leaveIfWithdrawn() {
  const worker = await (await fetch("sw.js", { cache: "no-cache" })).text();
  // Some hosts answer for a missing file with a page of their own.
  if (!worker.includes("wette:") || worker.includes(build.id)) return;
  const registration = await serviceWorkers()?.getRegistration();
  if (registration?.scope === new URL(".", location.href).href) await registration.unregister();
  await reload();
}

/** Reloads, and returns a promise that never resolves, so that the caller goes no further. */
function reload() {
  location.reload();
  return new Promise(() => {});
}
