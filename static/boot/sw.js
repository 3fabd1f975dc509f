// The service worker. It serves all files of one release from that release's cache. The build
// prepends the constant RELEASE, which has the release's `id` and the digest of each of its `files`.
import { cachePrefix, fromCaches, remove, sha256, store } from "./cache.js";
import { SECONDS, within } from "./deadline.js";
import { repairedLink } from "./escaped-link.js";
import { fetchWatched } from "./network.js";
import { decoded } from "./xz.js";

const cacheName = cachePrefix + RELEASE.id;
const home = new URL(".", location.href).href;
const files = new Map(Object.entries(RELEASE.files).map(([path, file]) => [new URL(path, home).href, file]));

// Packed files are cached decoded. The loader reads them from the cache, not through this worker.
const isPacked = (url) => url.endsWith(".bin");
// If the host has rewritten a file, the digest of what it sent is cached under this key.
const digestKey = (url) => `${url}?sha256`;

addEventListener("install", (event) => event.waitUntil(fill()));

// The browser holds back every request until this has ended.
addEventListener("activate", (event) => {
  const dropped = fromCaches(dropOldReleases()).catch(console.warn);
  event.waitUntil(dropped.then(() => within(SECONDS.worker, clients.claim())));
});

addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method !== "GET") return;
  const link = request.mode === "navigate" && repairedLink(request.url);
  const url = (link ? link.href : request.url).replace(/[?#].*/, "").replace(/\/index(\.html)?$/, "/");
  if (files.has(url) && !isPacked(url)) event.respondWith(link ? Response.redirect(link) : answer(url, request));
});

addEventListener("message", (event) => {
  const task = { "take over": takeOver, "take over now": () => skipWaiting() }[event.data]?.() ?? fill().then(() => true);
  event.waitUntil(task.catch(() => false).then((done) => event.ports[0].postMessage(done)));
});

/** Responds from the cache, or from the network if the cached file is evicted, damaged or overdue. */
async function answer(url, request) {
  // The loader sends such a request after a script failed to run. The host's rewritten version is
  // then no longer trusted, since the host may have broken the script and repaired it since.
  if (request.cache === "reload" && !request.destination) await remove(cacheName, digestKey(url)).catch(console.warn);
  const cached = await fromCaches(intact(url)).catch(console.warn);
  // The loader has deadlines for its own requests. For the document, the browser shows its error page.
  return cached ?? (url === home ? within(SECONDS.host, fetch(request)) : fetch(request));
}

/** Resolves to the cached response if its digest is right, or else to undefined. */
async function intact(url) {
  const response = await caches.match(url, { cacheName });
  const digest = await digestOf(response);
  const rewrittenDigest = async () => (await caches.match(digestKey(url), { cacheName }))?.text();
  return digest && (digest === files.get(url).sha256 || digest === (await rewrittenDigest())) ? response : undefined;
}

const digestOf = (response) => response?.clone().arrayBuffer().then(sha256, () => undefined);

let filling;

/** Caches each file of this release that is missing or damaged. Calls that overlap share the work. */
function fill() {
  const add = async (url) => (await fromCaches(intact(url))) ?? store(cacheName, url, await obtain(url));
  filling ??= Promise.all([...files.keys()].map(add)).finally(() => (filling = undefined));
  return filling;
}

/** Gets a file of this release from an earlier release's cache, the HTTP cache, or else the host. */
async function obtain(url) {
  const sources = [() => fromCaches(caches.match(url)), () => download(url, "force-cache"), () => download(url, "reload")];
  let response;
  for (const source of sources) {
    response = await source().catch(() => undefined);
    if ((await fromCaches(digestOf(response))) === files.get(url).sha256) return response;
  }
  if (!response || !(await isRewritten(url, response))) throw new Error(`${url} is missing, or of another release`);
  await store(cacheName, digestKey(url), new Response(await digestOf(response)));
  return response;
}

/** Fetches a file with the given HTTP cache mode, and returns it in the form in which it is cached. */
async function download(url, cache) {
  const { response, read } = await fetchWatched(url, cache);
  if (!response.ok) return undefined;
  // The xz decoder handles one stream at a time, so it gets a complete body, which cannot stall.
  const body = await new Response(read(response.clone())).blob();
  // Browsers keep compiled code only with a response that came from the network as it is.
  if (url !== home && !isPacked(url)) return response;
  if (isPacked(url)) return new Response(await new Response(decoded(body.stream())).blob());
  // A browser refuses a redirected response for a navigation, so index.html gets a new one.
  return new Response(body, { headers: { "Content-Type": "text/html; charset=utf-8" } });
}

/** Tells whether a file with a wrong digest is still ours. Hosts minify scripts, add to HTML and
 * recompress pictures, but some also answer for a missing file with an HTML page. */
async function isRewritten(url, response) {
  if (url === home) return (await response.clone().text()).includes(RELEASE.id);
  return !isPacked(url) && !/html/.test(response.headers.get("Content-Type"));
}

/** Activates this release at the request of a starting tab, unless another tab has the app open. */
async function takeOver() {
  const pages = await within(SECONDS.worker, clients.matchAll({ type: "window", includeUncontrolled: true }));
  if (pages.filter((page) => new URL(".", page.url).href === home).length > 1) return false;
  skipWaiting();
  return true;
}

async function dropOldReleases() {
  const old = (await caches.keys()).filter((name) => name.startsWith(cachePrefix) && name !== cacheName);
  await Promise.all(old.map((name) => caches.delete(name)));
}
