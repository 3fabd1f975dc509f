// The interpreter that pyscript.toml names: Pyodide (runtime.js), started from what the loader has fetched.
import { HOME, unpack } from "./archive.js";
import { Snapshot } from "./snapshot.js";

// A snapshot also freezes the state of `random`.
const RESEED = `
import sys
if "random" in sys.modules:
    sys.modules["random"].seed()
`;

/** What PyScript calls in place of Pyodide's own function. */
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

async function restore(runtime, options) {
  const stored = await runtime.snapshot;
  if (!stored) return undefined;
  const snapshot = new Snapshot(stored);
  const pyodide = await start(runtime, { ...options, _loadSnapshot: snapshot.header }, snapshot);
  pyodide._api.rawRun(RESEED);
  return pyodide;
}

export async function start(runtime, options, snapshot) {
  const pyodide = await wetteRuntime.loadPyodide({
    ...options,
    env: { PYTHONPATH: HOME },
    indexURL: "/",
    lockFileContents: wetteRuntime.lockFileContents,
    fsInit: async (fs) => {
      unpack(fs, await runtime.library);
      fs.mkdir(`${HOME}/wette`); // Python remembers what a folder held when it first looked.
    },
    createPyodideModule: (settings) => instantiate(settings, runtime.wasm, snapshot),
  });
  unpack(pyodide.FS, await runtime.game);
  return pyodide;
}

async function instantiate(settings, compiling, snapshot) {
  const module = await new Promise((resolve, reject) => {
    wetteRuntime.supplyInstance(async (imports) => {
      const module = await compiling;
      const instance = await WebAssembly.instantiate(module, imports);
      snapshot?.makeRoom(instance.exports.memory);
      return { instance, module };
    }, reject);
    wetteRuntime.createModule(settings).then(resolve, reject);
  });
  performance.mark("wette:instance");
  snapshot?.fill(module.HEAPU8);
  return module;
}
