// Replaces pyodide.mjs as PyScript's `interpreter` in an export. It starts Pyodide (runtime.js) from
// the files that the loader has fetched, and from the snapshot if there is one.
import { HOME, unpack } from "./archive.js";
import { Snapshot } from "./snapshot.js";

// A snapshot includes the state of `random`, which would otherwise repeat on every visit.
const RESEED = `
import sys
if "random" in sys.modules:
    sys.modules["random"].seed()
`;

/** Returns a running Pyodide. PyScript calls this instead of Pyodide's function of the same name. */
export async function loadPyodide(options) {
  performance.mark("wette:pyscript");
  const boot = globalThis.wetteBoot;
  try {
    const restored = await restore(boot.runtime, options).catch(console.warn);
    const pyodide = restored ?? (await start(boot.runtime, options));
    boot.runtime.snapshot = undefined;
    boot.restored = Boolean(restored);
    boot.pyodide = pyodide;
    performance.mark("wette:pyodide");
    return pyodide;
  } catch (error) {
    boot.failed(error);
    throw error;
  }
}

/** Starts Pyodide from the stored snapshot. Resolves to undefined if none is stored. */
async function restore(runtime, options) {
  const stored = await runtime.snapshot;
  if (!stored) return undefined;
  const snapshot = new Snapshot(stored);
  const pyodide = await start(runtime, { ...options, _loadSnapshot: snapshot.header }, snapshot);
  pyodide._api.rawRun(RESEED);
  return pyodide;
}

/** Starts Pyodide and unpacks the archives. `runtime` has `library`, `wasm` and `game`, or their promises. */
export async function start(runtime, options, snapshot) {
  const pyodide = await wetteRuntime.loadPyodide({
    ...options,
    env: { PYTHONPATH: HOME },
    indexURL: "/",
    lockFileContents: wetteRuntime.lockFileContents,
    fsInit: async (fs) => {
      unpack(fs, await runtime.library);
      fs.mkdir(`${HOME}/wette`); // Python caches a folder's listing, and the game is unpacked later.
    },
    createPyodideModule: (settings) => instantiate(settings, runtime.wasm, snapshot),
  });
  unpack(pyodide.FS, await runtime.game);
  return pyodide;
}

/** Creates Pyodide's Emscripten module from the loader's WebAssembly, and copies the snapshot into it. */
async function instantiate(settings, compiling, snapshot) {
  let instance;
  const module = await new Promise((resolve, reject) => {
    wetteRuntime.supplyInstance(async (imports) => {
      const module = await compiling;
      instance = await WebAssembly.instantiate(module, imports);
      snapshot?.makeRoom(instance.exports.memory);
      return { instance, module };
    }, reject);
    wetteRuntime.createModule(settings).then(resolve, reject);
  });
  performance.mark("wette:instance");
  snapshot?.fill(instance.exports);
  return module;
}
