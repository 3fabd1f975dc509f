// Switches to a newer release while the app is still starting.
import { ask, build, isOursInControl, serviceWorkers } from "./build.js";
import { SECONDS, within } from "./deadline.js";
import { fetchWatched } from "./network.js";

/** Reloads into a release that is installed and waiting, unless another tab has the app open.
 * `fetched` resolves when this document's own requests have ended. If a step is overdue, this
 * rejects, and the visit plays the old release. */
export async function activateWaitingRelease(fetched) {
  const waiting = isOursInControl() && (await ownRegistration())?.waiting;
  if (!waiting) return;
  const replaced = new Promise((resolve) => serviceWorkers().addEventListener("controllerchange", resolve));
  // The browser replaces the old service worker only once it is idle, so no request may follow.
  await fetched;
  await within(SECONDS.worker, document.fonts.ready);
  if (!(await within(SECONDS.worker, ask(waiting, "take over")))) return;
  await within(SECONDS.worker, replaced);
  await reload();
}

/** Reloads from the host if it has another release by now. Files that were evicted from this
 * release's cache could then never be fetched again. */
export async function leaveIfWithdrawn() {
  const { read } = await fetchWatched("sw.js", "no-cache");
  const worker = await new Response(read()).text();
  // Some hosts answer for a missing file with a page of their own.
  if (!worker.includes("wette:") || worker.includes(build.id)) return;
  await within(SECONDS.worker, (await ownRegistration())?.unregister());
  await reload();
}

/** Reloads. It never resolves, so that the caller goes no further, and rejects if this document stays. */
export function reload() {
  location.reload();
  return within(SECONDS.host, new Promise(() => {}));
}

/** Resolves to the registration for this folder, if any. The browser also offers that of a folder
 * above, which belongs to another project. */
async function ownRegistration() {
  const registration = await within(SECONDS.worker, serviceWorkers()?.getRegistration());
  return registration?.scope === new URL(".", location.href).href ? registration : undefined;
}
