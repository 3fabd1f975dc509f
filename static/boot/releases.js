// How a page that is still starting moves on to a newer release.
import { ask, build, serviceWorkers } from "./build.js";

const TAKE_OVER_MS = 5000;

/** Lets a waiting release in, if this page is the only one open. `fetched` is its own requests. */
export async function admitRelease(fetched) {
  const workers = serviceWorkers();
  const waiting = workers?.controller && (await workers.getRegistration())?.waiting;
  if (!waiting) return;
  const replaced = new Promise((resolve) => workers.addEventListener("controllerchange", resolve));
  // The old worker must fall idle first, and a request that wakes it puts that off for long.
  await fetched;
  await document.fonts.ready;
  if (!(await ask(waiting, "take over"))) return;
  // A reload would only wake it again, so if it stays, this visit plays the old release.
  if (await Promise.race([replaced, new Promise((resolve) => setTimeout(resolve, TAKE_OVER_MS))])) await reload();
}

/** A cache can outlive some of its files, and the host has only those of its newest release. */
export async function leaveIfWithdrawn() {
  const worker = await (await fetch("sw.js", { cache: "no-cache" })).text();
  // Some hosts answer for a missing file with a page of their own.
  if (!worker.includes("wette:") || worker.includes(build.id)) return;
  const registration = await serviceWorkers()?.getRegistration();
  if (registration?.scope === new URL(".", location.href).href) await registration.unregister();
  await reload();
}

function reload() {
  location.reload();
  return new Promise(() => {});
}
