// Gets the build's files from the offline cache, or else from the host, with progress and retries.
import { address, build, fromCache } from "./build.js";
import { sha256 } from "./digest.js";
import { leaveIfWithdrawn } from "./releases.js";
import { offerRetry, showProgress } from "./status.js";

const STALLED_MS = 30_000;
const arrived = new Map();
let decoder;

/** What came over the network, decoded and by file name, until the offline cache takes it. */
export const downloads = new Map();

/** An archive's content. If it must be downloaded, that starts once `turn` has come. */
export const archive = (name, turn) =>
  persevere(async (tries) => (await cached(name)) ?? keep(name, await download(name, tries, turn)));

/** The interpreter, compiled while it arrives. */
export const compiled = (name, turn) =>
  persevere(async (tries) => {
    const bytes = await cached(name);
    if (bytes) return WebAssembly.compile(bytes).catch(blame("broken"));
    const [one, other] = (await download(name, tries, turn)).tee();
    const wasm = new Response(one, { headers: { "Content-Type": "application/wasm" } });
    const compiling = WebAssembly.compileStreaming(wasm);
    compiling.catch(() => {}); // The other stream tells better why a download failed.
    await keep(name, other);
    return compiling.catch(blame("broken"));
  });

/** Imports a module, and gives it with the address that it came from. */
export const load = (name) => script(name, async (url) => ({ url, module: await import(url) }));

/** Runs a classic script, which defines this global. */
export const run = (name, global) =>
  script(name, async (src) => {
    await new Promise((onload, onerror) => {
      document.head.append(Object.assign(document.createElement("script"), { src, onload, onerror }));
    });
    if (!globalThis[global]) throw new Error(`${name} did not run`);
  });

/** Runs `attempt` until it succeeds. The second try goes round the caches; later ones are asked for. */
async function persevere(attempt) {
  for (let tries = 0; ; tries++) {
    try {
      return await attempt(tries);
    } catch (error) {
      console.warn(error);
      if (!tries) continue;
      await offerRetry(error.state ?? "offline");
      await leaveIfWithdrawn().catch(console.warn);
    }
  }
}

/** Fails with the state of the loader's strip that names the cause. */
const blame = (state) => (cause) => Promise.reject(Object.assign(new Error(state, { cause }), { state }));

const script = (name, evaluate) =>
  persevere(async (tries) => {
    if (!tries) return evaluate(address(name));
    // This replaces a bad copy in the browser's cache, and shows what the host sends.
    const response = await request(name, tries);
    const bytes = await response.arrayBuffer();
    const { size, sha256: digest } = build.files[name];
    // Over plain HTTP a browser computes no digest.
    const same = isSecureContext ? (await sha256(bytes)) === digest : bytes.byteLength === size;
    const faithful = same && /script/.test(response.headers.get("Content-Type"));
    // A browser remembers a failed import, so each new try has a new address.
    return evaluate(`${address(name)}#${tries}`).catch(blame(faithful ? "broken" : "host"));
  });

async function cached(name) {
  const bytes = await fromCache(address(name));
  return bytes && (await sha256(bytes)) === build.files[name].sha256 ? new Uint8Array(bytes) : undefined;
}

async function download(name, tries, turn) {
  decoder ??= load("xz.js");
  await turn;
  const { body } = await request(name, tries);
  return (await decoder).module.decoded(metered(name, body.getReader()));
}

async function keep(name, stream) {
  const chunks = [];
  try {
    for (let reader = stream.getReader(), next; !(next = await reader.read()).done; ) chunks.push(next.value);
  } catch (error) {
    // The network's errors are of other kinds than those of the decoder.
    await blame(error.name === "Error" ? "host" : "offline")(error);
  }
  const bytes = new Uint8Array(chunks.reduce((length, chunk) => length + chunk.length, 0));
  chunks.reduce((offset, chunk) => (bytes.set(chunk, offset), offset + chunk.length), 0);
  downloads.set(name, bytes);
  return bytes;
}

async function request(name, tries) {
  const response = await unlessStalled(fetch(address(name), { cache: tries ? "reload" : "default" }));
  return response.ok ? response : blame("host")(`${name}: status ${response.status}`);
}

function metered(name, reader) {
  let size = 0;
  return new ReadableStream({
    async pull(stream) {
      const { done, value } = await unlessStalled(reader.read());
      if (done && size < build.files[name].size) throw new Error(`${name}: ${size} bytes arrived`);
      if (done) return stream.close();
      report(name, (size += value.length));
      return stream.enqueue(value);
    },
  });
}

function unlessStalled(promise) {
  let timer;
  const stalled = new Promise((_, reject) => {
    timer = setTimeout(reject, STALLED_MS, new DOMException("No answer", "TimeoutError"));
  });
  return Promise.race([promise, stalled]).finally(() => clearTimeout(timer));
}

function report(name, size) {
  arrived.set(name, size);
  const total = Object.values(build.files).reduce((sum, file) => sum + (file.packed ? file.size : 0), 0);
  showProgress([...arrived.values()].reduce((sum, part) => sum + part) / total);
}
