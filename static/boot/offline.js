// The page's side of the offline cache: filling it, the snapshot in it, and new releases.
import { address, build, serviceWorkers } from "./build.js";
import { cachePrefix } from "./cache-name.js";
import { downloads } from "./download.js";

const cacheName = cachePrefix + build.id;
const SNAPSHOT = "snapshot";

/** The stored snapshot, or nothing. */
export async function readSnapshot() {
  if (!serviceWorkers()) return undefined;
  try {
    return await (await caches.match(SNAPSHOT, { cacheName }))?.arrayBuffer();
  } catch {
    return undefined;
  }
}

export async function forgetSnapshot() {
  if (serviceWorkers()) await (await caches.open(cacheName)).delete(SNAPSHOT);
}

/** Starts a second Python in a worker, which stores a snapshot of itself for the next visit. */
export function makeSnapshot(runtime) {
  const worker = new Worker(address("snapshot-worker.js"), { type: "module" });
  worker.postMessage({
    ...runtime,
    boot: address("boot.mjs"),
    modules: build.snapshot,
    cacheName,
    key: new URL(SNAPSHOT, location.href).href,
  });
  return new Promise((resolve, reject) => {
    worker.onmessage = ({ data }) => (data.error ? reject(new Error(data.error)) : resolve());
    worker.onerror = reject;
  }).finally(() => worker.terminate());
}

/** Resolves to whether all that the game needs is now cached. */
export async function install() {
  const workers = serviceWorkers();
  if (!workers) return false;
  await handOver();
  // Offline, an installed game cannot ask for a new release, and is installed all the same.
  const registration = await workers.register("sw.js").catch(() => workers.getRegistration());
  if (!registration) return false;
  if (registration.active) registration.update().catch(() => {});
  return ask((await workers.ready).active, "fill");
}

async function handOver() {
  for (const [name, chunks] of downloads) {
    const headers = { "Content-Type": build.files[name].type, "X-Wette-Cached": "1" };
    const cache = await caches.open(cacheName);
    await cache.put(address(name), new Response(new Blob(chunks), { headers }));
  }
  downloads.clear();
}

/** Lets a waiting release in, if this page is the only one open. Python has not started yet. */
export async function admitRelease() {
  const workers = serviceWorkers();
  const waiting = workers?.controller && (await workers.getRegistration())?.waiting;
  if (!waiting) return;
  const replaced = new Promise((resolve) => workers.addEventListener("controllerchange", resolve));
  if (!(await ask(waiting, "take over"))) return;
  await Promise.race([replaced, new Promise((resolve) => setTimeout(resolve, 3000))]);
  location.reload();
  await new Promise(() => {});
}

function ask(worker, question) {
  const { port1, port2 } = new MessageChannel();
  worker.postMessage(question, [port2]);
  return new Promise((resolve) => (port1.onmessage = ({ data }) => resolve(data)));
}
