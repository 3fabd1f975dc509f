// Switches to a newer release: while the app is still starting, or when a link needs one.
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

/** Installs the host's newer release now and reloads into it, even if other tabs have the app open.
 * Resolves if there is none, and rejects if it cannot be fetched. */
export async function fetchUpdate() {
  if (build.oneFile) return;
  if (!isOursInControl()) {
    // Only the HTTP cache can have served an old release, and this request renews that.
    const page = await new Response((await fetchWatched(location.pathname, "reload")).read()).text();
    if (page.includes("wette-build") && !page.includes(build.id)) await reload();
    return;
  }
  const registration = await ownRegistration();
  if (!registration.waiting) await within(SECONDS.host, registration.update());
  const { installing } = registration;
  // The worker has deadlines for its downloads, so its state changes in the end.
  if (installing) await new Promise((resolve) => installing.addEventListener("statechange", resolve));
  if (installing?.state === "redundant") throw new Error("The new release was not fetched");
  if (!registration.waiting) return;
  await within(SECONDS.worker, ask(registration.waiting, "take over now"));
  await within(SECONDS.host, new Promise(() => {})); // `followUpdates` reloads.
}

/** Reloads when a newer release takes over, so that no tab runs the old one on the same storage. */
export function followUpdates() {
  let wasOurs = isOursInControl();
  serviceWorkers()?.addEventListener("controllerchange", () => {
    if (wasOurs) location.reload();
    wasOurs = isOursInControl();
  });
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
