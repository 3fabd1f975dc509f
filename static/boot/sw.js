// Serves one release, whole, from its own cache. The build puts RELEASE in front of this file.
import { cachePrefix } from "./cache-name.js";
import { sha256 } from "./digest.js";
import { decoded } from "./xz.js";

const cacheName = cachePrefix + RELEASE.id;
const home = new URL(".", location.href).href;
const files = new Map(Object.entries(RELEASE.files).map(([path, file]) => [new URL(path, home).href, file]));

// The cache holds these decoded, and the page reads them there by itself.
const isPacked = (url) => url.endsWith(".bin");
// Where the digest is noted of a file that the host has rewritten.
const noteOn = (url) => `${url}?sha256`;

addEventListener("install", (event) => event.waitUntil(fill()));

addEventListener("activate", (event) => event.waitUntil(dropOldReleases().then(() => clients.claim())));

addEventListener("fetch", (event) => {
  const { request } = event;
  const url = request.url.replace(/[?#].*/, "").replace(/\/index(\.html)?$/, "/");
  if (request.method === "GET" && files.has(url) && !isPacked(url)) event.respondWith(answer(url, request));
});

addEventListener("message", (event) => {
  const task = event.data === "take over" ? takeOver() : fill().then(() => true);
  event.waitUntil(task.catch(() => false).then((done) => event.ports[0].postMessage(done)));
});

/** What is evicted or damaged comes from the network, and the page then asks for a new fill. */
async function answer(url, request) {
  // The page asks like this for a script that did not run: the host may have spoilt it, and mended it since.
  if (request.cache === "reload" && !request.destination) await (await caches.open(cacheName)).delete(noteOn(url));
  return (await intact(url).catch(() => undefined)) ?? fetch(request);
}

async function intact(url) {
  const response = await caches.match(url, { cacheName });
  const digest = await digestOf(response);
  const noted = async () => (await caches.match(noteOn(url), { cacheName }))?.text();
  return digest && (digest === files.get(url).sha256 || digest === (await noted())) ? response : undefined;
}

const digestOf = (response) => response?.clone().arrayBuffer().then(sha256, () => undefined);

async function fill() {
  const cache = await caches.open(cacheName);
  const add = async (url) => (await intact(url)) ?? cache.put(url, await obtain(url, cache));
  await Promise.all([...files.keys()].map(add));
}

/** A file of this release: from an earlier one, from the browser's cache, or else from the host. */
async function obtain(url, cache) {
  const sources = [() => caches.match(url), () => download(url, "force-cache"), () => download(url, "reload")];
  let response;
  for (const source of sources) {
    response = await source().catch(() => undefined);
    if ((await digestOf(response)) === files.get(url).sha256) return response;
  }
  if (!response || !(await isRewritten(url, response))) throw new Error(`${url} is missing, or of another release`);
  await cache.put(noteOn(url), new Response(await digestOf(response)));
  return response;
}

async function download(url, cache) {
  const response = await fetch(url, { cache });
  if (!response.ok) return undefined;
  // Browsers keep compiled code only with a response that came from the network as it is.
  if (url !== home && !isPacked(url)) return response;
  // The decoder serves one stream at a time, so it gets none that could stall.
  const body = await response.blob();
  if (isPacked(url)) return new Response(await new Response(decoded(body.stream())).blob());
  // No page may be answered with a response that was redirected.
  return new Response(body, { headers: { "Content-Type": "text/html; charset=utf-8" } });
}

/** Hosts minify scripts, add to pages and recompress pictures. Some send a page for what they lack. */
async function isRewritten(url, response) {
  if (url === home) return (await response.clone().text()).includes(RELEASE.id);
  return !isPacked(url) && !/html/.test(response.headers.get("Content-Type"));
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
