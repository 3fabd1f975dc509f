// Bundles Pyodide's JavaScript as a classic script. Chromium caches the compiled code of a classic
// script that a service worker installs, but not that of a module.
import createModule from "pyodide/pyodide.asm.mjs";
import { loadPyodide } from "pyodide/pyodide.mjs";
import { supplyInstance } from "./no-network.js";

const lockFileContents = { info: PYODIDE_PLATFORM, packages: {} };

globalThis.wetteRuntime = { createModule, loadPyodide, lockFileContents, supplyInstance };
