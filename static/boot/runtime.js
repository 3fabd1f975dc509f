// Pyodide's own JavaScript, as a classic script: when a service worker installs one of those,
// Chromium compiles all of it once and keeps the code. It does not do that for a module.
import createModule from "pyodide/pyodide.asm.mjs";
import { loadPyodide } from "pyodide/pyodide.mjs";
import { supplyInstance } from "./no-network.js";

const lockFileContents = { info: PYODIDE_PLATFORM, packages: {} };

globalThis.wetteRuntime = { createModule, loadPyodide, lockFileContents, supplyInstance };
