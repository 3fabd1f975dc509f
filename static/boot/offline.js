// The document's side of offline play: it fills the cache, installs sw.js, and manages the snapshot.
import { address, ask, cacheName, fromCache, serviceWorkers } from "./build.js";
import { remove, store } from "./cache.js";
import { SECONDS, within } from "./deadline.js";
import { downloads } from "./download.js";
import { checkHost } from "./one-file.js";

const SNAPSHOT = "snapshot";

/** Resolves to the stored snapshot's bytes, or to undefined. */
export const readSnapshot = () => fromCache(SNAPSHOT);

export async function forgetSnapshot() {
  if (serviceWorkers()) await remove(cacheName, SNAPSHOT);
}

/** Starts a second Python in a worker, which stores a snapshot of itself for the next visit. */
export function makeSnapshot(runtime) {
  const worker = new Worker(address("snapshot-worker.js"), { type: "module" });
  worker.postMessage({
    runtime,
    pyodide: address("runtime.js"),
    boot: address("boot.js"),
    cacheName,
    key: new URL(SNAPSHOT, location.href).href,
  });
  const stored = new Promise((resolve, reject) => {
    worker.onmessage = ({ data }) => (data.error ? reject(new Error(data.error)) : resolve());
    worker.onerror = reject;
  });
  return within(SECONDS.snapshot, stored).finally(() => worker.terminate());
}

/** Puts the loader's downloads into the cache, so that the service worker need not fetch them again. */
export async function cacheDownloads() {
  for (const [name, bytes] of downloads) await store(cacheName, address(name), new Response(bytes));
}

/** Installs the service worker, and resolves to whether all files are cached. Rejects if a retry may
 * help. The worker goes on with a slow download even then, and a retry waits for that same download. */
export const install = () => within(SECONDS.host, registerAndFill());

async function registerAndFill() {
  const workers = serviceWorkers();
  const registration = await workers.register("sw.js");
  if (!registration) return false;
  // The check for a new release fails offline, which does not affect the installed one.
  if (registration.active) registration.update().catch(checkHost);
  else await activated(registration.installing ?? registration.waiting);
  if (!(await ask(registration.active, "fill"))) throw new Error("The offline cache has gaps");
  return true;
}

function activated(worker) {
  return new Promise((resolve, reject) => {
    worker.addEventListener("statechange", () => {
      if (worker.state === "activated") resolve();
      if (worker.state === "redundant") reject(new Error("The offline cache was not filled"));
    });
  });
}
