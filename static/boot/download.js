// Fetches the build's files with progress, and keeps them so that none has to travel twice.
import { address, build, fromCache } from "./build.js";
import { leaveIfWithdrawn } from "./releases.js";
import { offerRetry, showProgress } from "./status.js";

const STALLED_MS = 30_000;
const arrived = new Map();

/** What came over the network, by file name, until the offline cache takes it. */
export const downloads = new Map();

/** Runs `attempt` until it succeeds, asking the player before each new try. */
export async function persevere(attempt) {
  for (let tries = 0; ; tries++) {
    try {
      return await attempt(tries);
    } catch (error) {
      console.warn(error);
      await offerRetry("offline");
      await leaveIfWithdrawn().catch(console.warn);
    }
  }
}

/** A file's content. Archives are stored under gzip, since not every host compresses. */
export async function bytes(name, tries = 0) {
  const stored = new Uint8Array(await (await download(name, tries)).arrayBuffer());
  if (stored[0] !== 0x1f || stored[1] !== 0x8b) return stored;
  const plain = new Response(stored).body.pipeThrough(new DecompressionStream("gzip"));
  return new Uint8Array(await new Response(plain).arrayBuffer());
}

/** The interpreter, compiled while it arrives. */
export async function compile(name, tries) {
  if (build.oneFile) return WebAssembly.compile(await bytes(name));
  return WebAssembly.compileStreaming(download(name, tries));
}

/** Imports a module. A browser remembers a failed import, so each new try has a new address. */
export async function load(name, tries) {
  if (tries) await bytes(name, tries); // This replaces a bad copy in any cache.
  const url = address(name) + (tries ? `#${tries}` : "");
  return { url, module: await import(url) };
}

/** Runs a classic script. */
export async function run(name, tries) {
  if (tries) await bytes(name, tries);
  await new Promise((onload, onerror) => {
    document.head.append(Object.assign(document.createElement("script"), { src: address(name), onload, onerror }));
  });
}

async function download(name, tries) {
  const cached = !tries && (await fromCache(address(name)));
  if (cached) return cached;
  const abort = new AbortController();
  const stalled = watchdog(abort);
  stalled.postpone();
  const options = { signal: abort.signal, cache: tries ? "reload" : "default" };
  const response = await fetch(address(name), options).finally(stalled.cancel);
  if (!response.ok) throw new Error(`${name}: status ${response.status}`);
  if (build.oneFile) return response;
  const headers = { "Content-Type": build.files[name].type };
  return new Response(response.body.pipeThrough(meter(name, stalled)), { headers });
}

function meter(name, stalled) {
  const chunks = [];
  let size = 0;
  return new TransformStream({
    start: stalled.postpone,
    transform(chunk, stream) {
      stalled.postpone();
      chunks.push(chunk);
      report(name, (size += chunk.length));
      stream.enqueue(chunk);
    },
    flush() {
      stalled.cancel();
      // A hotel's login page, or a host's page for all unknown addresses, comes with status 200.
      if (size !== build.files[name].size) throw new Error(`${name}: ${size} bytes arrived`);
      downloads.set(name, chunks);
    },
  });
}

function watchdog(abort) {
  let timer;
  const cancel = () => clearTimeout(timer);
  const postpone = () => {
    cancel();
    timer = setTimeout(() => abort.abort(), STALLED_MS);
  };
  return { cancel, postpone };
}

function report(name, size) {
  arrived.set(name, size);
  const sum = (sizeOf) => build.metered.reduce((total, file) => total + sizeOf(file), 0);
  showProgress(sum((file) => arrived.get(file) ?? 0) / sum((file) => build.files[file].size));
}
