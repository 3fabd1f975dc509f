// Starts Python, imports all that needs no page, and stores its memory for the next visit.
import { compact } from "./snapshot.js";

const WARM_UP = `
import gc, importlib, pkgutil
for name in pkgutil.get_data("wette", "snapshot.txt").decode().split():
    importlib.import_module(name)
importlib.import_module("wette.ui.prerender").warm()
# What exists now lives for ever, so the collector need never look at it again.
gc.collect()
gc.freeze()
`;

onmessage = async ({ data: { pyodide: script, boot, runtime, cacheName, key } }) => {
  try {
    // Importing it as a module would cost the page its compiled copy.
    new Function(await (await fetch(script)).text())();
    const { start } = await import(boot);
    const pyodide = await start(runtime, { _makeSnapshot: true });
    pyodide.runPython(`exec(${JSON.stringify(WARM_UP)}, {})`);
    const cache = await caches.open(cacheName);
    await cache.put(key, new Response(compact(pyodide.makeMemorySnapshot())));
    postMessage({});
  } catch (error) {
    postMessage({ error: String(error) });
  }
};
