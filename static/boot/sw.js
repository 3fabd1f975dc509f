// Serves one release, whole, from its own cache. The build puts RELEASE in front of this file.
import { cachePrefix } from "./cache-name.js";

const cacheName = cachePrefix + RELEASE.id;
const home = new URL(".", location.href).href;
const files = new Map(Object.entries(RELEASE.files).map(([path, file]) => [new URL(path, home).href, file]));

addEventListener("install", (event) => event.waitUntil(fill()));

addEventListener("activate", (event) => event.waitUntil(dropOldReleases().then(() => clients.claim())));

addEventListener("fetch", (event) => {
  const url = event.request.url.replace(/[?#].*/, "").replace(/\/index\.html$/, "/");
  if (event.request.method === "GET" && files.has(url)) event.respondWith(answer(url, event.request));
});

addEventListener("message", (event) => {
  const task = event.data === "take over" ? takeOver() : fill().then(() => true);
  event.waitUntil(task.catch(() => false).then((done) => event.ports[0].postMessage(done)));
});

/** What the browser has evicted comes from the network, and the page then asks for a new fill. */
async function answer(url, request) {
  return (await cached(url, request).catch(() => undefined)) ?? fetch(request);
}

/** The page's second try for a file asks for a reload, and its copy is then checked. */
async function cached(url, request) {
  const response = await caches.match(url, { cacheName });
  if (request.cache !== "reload" || (await belongs(url, await response.clone().arrayBuffer()))) return response;
  await (await caches.open(cacheName)).delete(url);
  return undefined;
}

async function fill() {
  const cache = await caches.open(cacheName);
  const add = async (url) => (await cache.match(url)) ?? cache.put(url, await obtain(url));
  await Promise.all([...files.keys()].map(add));
}

/** A file of this release: from an earlier one, from the browser's cache, or else from the host. */
async function obtain(url) {
  const sources = [
    () => caches.match(url),
    () => fetch(url, { cache: "force-cache" }),
    () => fetch(url, { cache: "reload" }),
  ];
  for (const source of sources) {
    const response = await source();
    const body = response?.ok && (await response.clone().arrayBuffer());
    if (!body || !(await belongs(url, body))) continue;
    const { type } = files.get(url);
    // Browsers keep compiled code only with a response that came from the network as it is.
    return type.includes("javascript") ? response : new Response(body, { headers: { "Content-Type": type } });
  }
  throw new Error(`${url} is missing, or belongs to another release`);
}

async function belongs(url, body) {
  // Some hosts add to a page, so the page is known by the id in it.
  if (url === home) return new TextDecoder().decode(body).includes(RELEASE.id);
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", body));
  return btoa(String.fromCharCode(...digest)) === files.get(url).sha256;
}

/** A page that has just opened asks for this. It must not happen under any other page. */
async function takeOver() {
  const pages = await clients.matchAll({ type: "window", includeUncontrolled: true });
  if (pages.filter((page) => new URL(".", page.url).href === home).length > 1) return false;
  skipWaiting();
  return true;
}

async function dropOldReleases() {
  const old = (await caches.keys()).filter((name) => name.startsWith(cachePrefix) && name !== cacheName);
  await Promise.all(old.map((name) => caches.delete(name)));
}
