// This build, as the loader knows it, and its cache.
import { cachePrefix } from "./cache-name.js";

/** What wette/site/editions.py wrote: the build's id, its deck, and each file's address and size. */
export const build = JSON.parse(document.getElementById("wette-build").textContent);

export const address = (name) => new URL(build.files[name].url, document.baseURI).href;

export const cacheName = cachePrefix + build.id;

/** The cached bytes, or nothing. */
export async function fromCache(url) {
  try {
    return serviceWorkers() && (await (await caches.match(url, { cacheName }))?.arrayBuffer());
  } catch {
    return undefined;
  }
}

export function serviceWorkers() {
  try {
    return build.oneFile ? undefined : navigator.serviceWorker;
  } catch {
    return undefined; // Site data is blocked.
  }
}

/** Resolves to the service worker's answer. */
export function ask(worker, question) {
  const { port1, port2 } = new MessageChannel();
  worker.postMessage(question, [port2]);
  return new Promise((resolve) => (port1.onmessage = ({ data }) => resolve(data)));
}
