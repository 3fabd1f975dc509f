// Gets the build's files from the offline cache, or else from the host, with progress and retries.
import { address, build, fromCache } from "./build.js";
import { sha256 } from "./cache.js";
import { SECONDS, isTimeout, within } from "./deadline.js";
import { fetchWatched, fromHost } from "./network.js";
import { leaveIfWithdrawn } from "./releases.js";
import { offerRetry, retryNow, showProgress } from "./status.js";

const arrived = new Map(); // The bytes received so far, by file name.
let decoder;

/** The decoded downloads by file name, held until they are put into the offline cache. */
export const downloads = new Map();

/** Resolves to a packed file's decoded bytes. A download starts only after the promise `turn`. */
export const archive = (name, turn) =>
  withRetries(async (tries) => (await cached(name)) ?? collect(name, await download(name, tries, turn)));

/** Like `archive`, but resolves to a WebAssembly module, which is compiled while it downloads. */
export const compiled = (name, turn) =>
  withRetries(async (tries) => {
    const bytes = await cached(name);
    if (bytes) return within(SECONDS.python, WebAssembly.compile(bytes)).catch(failAs("broken"));
    const [one, other] = (await download(name, tries, turn)).tee();
    const wasm = new Response(one, { headers: { "Content-Type": "application/wasm" } });
    const compiling = WebAssembly.compileStreaming(wasm);
    compiling.catch(() => {}); // If the download fails, the other stream reports the better cause.
    await collect(name, other);
    return within(SECONDS.python, compiling).catch(failAs("broken"));
  });

/** Imports an ES module. Resolves to `{ module, url }`, with the URL under which the import worked. */
export const load = (name) => script(name, async (url) => ({ url, module: await import(url) }));

/** Runs a classic script, and checks that it has defined the variable `global`. */
export const run = (name, global) =>
  script(name, async (src) => {
    await new Promise((onload, onerror) => {
      document.head.append(Object.assign(document.createElement("script"), { src, onload, onerror }));
    });
    if (!globalThis[global]) throw new Error(`${name} did not run`);
  });

/** Calls `attempt(tries)` until it succeeds. The second try is automatic, and later ones wait for Retry. */
async function withRetries(attempt) {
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

/** Returns an error handler that rejects with `state`, the failure for the status strip to show. */
const failAs = (state) => (cause) => Promise.reject(Object.assign(new Error(state, { cause }), { state }));

/** Calls `evaluate(url)` with retries. A browser neither reports a script's progress nor cancels its
 * request, so an overdue try stays in the race, and the first one to succeed counts. */
function script(name, evaluate) {
  let finish;
  let [isFinished, isOverdue] = [false, false];
  const finished = new Promise((resolve) => (finish = resolve));
  finished.then(() => {
    isFinished = true;
    if (isOverdue) retryNow();
  });

  const start = (url, failure) =>
    fromHost(evaluate(url).then(finish, failAs(failure))).catch((error) => {
      isOverdue ||= isTimeout(error);
      throw error;
    });

  const attempt = async (tries) => {
    if (!tries) return start(address(name), "offline");
    // A browser remembers a failed import, so each new try has a new address. It must differ in more
    // than the fragment if a request is still open, or the browser would wait for that one.
    const url = `${address(name)}${isOverdue ? "?" : "#"}${tries}`;
    const failure = (await isSentIntact(name, url)) ? "broken" : "host";
    return isFinished || start(url, failure);
  };

  withRetries((tries) => isFinished || Promise.race([finished, attempt(tries)]));
  return finished;
}

/** Fetches a script, and tells whether the host sends it as it was built. Unlike the browser's own
 * request, this one shows whether bytes are arriving. It also replaces a bad copy in the HTTP cache. */
async function isSentIntact(name, url) {
  const { response, read } = await requestFile(url, "reload");
  const bytes = await new Response(read()).arrayBuffer();
  const { size, sha256: digest } = build.files[name];
  // `crypto.subtle` is missing over plain HTTP, so only the size is compared there.
  const same = isSecureContext ? (await sha256(bytes)) === digest : bytes.byteLength === size;
  return same && /script/.test(response.headers.get("Content-Type"));
}

async function cached(name) {
  const bytes = await fromCache(address(name));
  return bytes && (await sha256(bytes)) === build.files[name].sha256 ? new Uint8Array(bytes) : undefined;
}

async function download(name, tries, turn) {
  decoder ??= load("xz.js");
  await turn;
  const { read } = await requestFile(address(name), tries ? "reload" : "default");
  return (await decoder).module.decoded(metered(name, read().getReader()));
}

/** Reads a stream to its end, adds the bytes to `downloads`, and returns them. */
async function collect(name, stream) {
  const chunks = [];
  try {
    for (let reader = stream.getReader(), next; !(next = await reader.read()).done; ) chunks.push(next.value);
  } catch (error) {
    // A damaged file throws a plain Error, and the network a TypeError or a DOMException.
    await failAs(error.name === "Error" ? "host" : "offline")(error);
  }
  const bytes = new Uint8Array(chunks.reduce((length, chunk) => length + chunk.length, 0));
  chunks.reduce((offset, chunk) => (bytes.set(chunk, offset), offset + chunk.length), 0);
  downloads.set(name, bytes);
  return bytes;
}

async function requestFile(url, cache) {
  const answer = await fetchWatched(url, cache);
  return answer.response.ok ? answer : failAs("host")(`${url}: status ${answer.response.status}`);
}

/** Returns the reader's bytes as a stream that reports progress, and fails if it ends early. */
function metered(name, reader) {
  let size = 0;
  return new ReadableStream({
    async pull(stream) {
      const { done, value } = await reader.read();
      if (done && size < build.files[name].size) throw new Error(`${name}: ${size} bytes arrived`);
      if (done) return stream.close();
      report(name, (size += value.length));
      return stream.enqueue(value);
    },
  });
}

function report(name, size) {
  arrived.set(name, size);
  const total = Object.values(build.files).reduce((sum, file) => sum + (file.packed ? file.size : 0), 0);
  showProgress([...arrived.values()].reduce((sum, part) => sum + part) / total);
}
