// Bundles Pyodide's JavaScript as a classic script. Chromium caches the compiled code of a classic
// script that a service worker installs, but not that of a module.
import createModule from "pyodide/pyodide.asm.mjs";
import { loadPyodide } from "pyodide/pyodide.mjs";
import { supplyInstance } from "./no-network.js";

const lockFileContents = { info: PYODIDE_PLATFORM, packages: {} };

// A request that the loader has replaced can still arrive, and so run this a second time.
globalThis.wetteRuntime ??= { createModule, loadPyodide, lockFileContents, supplyInstance };
