// Describes the build that this document belongs to, and gives access to its offline cache.
import { cachePrefix, fromCaches } from "./cache.js";

/** From wette/site/editions.py: the build's `id`, its `deck`, and the URL, size and digest of its `files`. */
export const build = JSON.parse(document.getElementById("wette-build").textContent);

export const address = (name) => new URL(build.files[name].url, document.baseURI).href;

export const cacheName = cachePrefix + build.id;

/** Resolves to a file's bytes from the offline cache, or to undefined. */
export async function fromCache(url) {
  try {
    const read = async () => (await caches.match(url, { cacheName }))?.arrayBuffer();
    return serviceWorkers() && (await fromCaches(read()));
  } catch {
    return undefined;
  }
}

/** Returns `navigator.serviceWorker`, or undefined where there can be no offline cache. */
export function serviceWorkers() {
  try {
    return build.oneFile ? undefined : navigator.serviceWorker;
  } catch {
    return undefined; // Site data is blocked.
  }
}

/** Tells whether this site's service worker serves the document, and not that of a folder above it. */
export const isOursInControl = () => serviceWorkers()?.controller?.scriptURL === new URL("sw.js", location.href).href;

/** Sends a message to a service worker, and resolves to its reply. */
export function ask(worker, question) {
  const { port1, port2 } = new MessageChannel();
  worker.postMessage(question, [port2]);
  return new Promise((resolve) => (port1.onmessage = ({ data }) => resolve(data)));
}
