// How the offline cache is named, reached and checked. The document and the service worker both use this.
import { SECONDS, within } from "./deadline.js";

/** Several copies of Wette can share an origin, so a cache's name has the folder before the build's id. */
export const cachePrefix = `wette:${new URL(".", location.href).pathname}:`;

/** Settles as `promise`, some work of the Cache API, does. It rejects if the browser stays silent. */
export const fromCaches = (promise) => within(SECONDS.cache, promise);

export const store = (cacheName, key, response) =>
  fromCaches(caches.open(cacheName).then((cache) => cache.put(key, response)));

export const remove = (cacheName, key) => fromCaches(caches.open(cacheName).then((cache) => cache.delete(key)));

/** Returns the SHA-256 digest in base64, as `sha256` in wette/site/files.py does. */
export async function sha256(bytes) {
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", bytes));
  return btoa(String.fromCharCode(...digest));
}
