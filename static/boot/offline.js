// The page's side of the offline cache: filling it, and the snapshot in it.
import { address, ask, cacheName, fromCache, serviceWorkers } from "./build.js";
import { downloads } from "./download.js";

const SNAPSHOT = "snapshot";

/** The stored snapshot, or nothing. */
export const readSnapshot = () => fromCache(SNAPSHOT);

export async function forgetSnapshot() {
  if (serviceWorkers()) await (await caches.open(cacheName)).delete(SNAPSHOT);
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
  return new Promise((resolve, reject) => {
    worker.onmessage = ({ data }) => (data.error ? reject(new Error(data.error)) : resolve());
    worker.onerror = reject;
  }).finally(() => worker.terminate());
}

/** Puts what this page has downloaded where the service worker will look for it. */
export async function handOver() {
  const cache = await caches.open(cacheName);
  for (const [name, bytes] of downloads) await cache.put(address(name), new Response(bytes));
}

/** Resolves to whether all that the game needs is now cached. Fails if it is worth another try. */
export async function install() {
  const workers = serviceWorkers();
  const registration = await workers.register("sw.js");
  if (!registration) return false;
  // Offline, an installed game cannot ask for a new release, and is installed all the same.
  if (registration.active) registration.update().catch(() => {});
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
