// A worker that starts Python, imports the modules that need no document, and stores the interpreter's
// memory as the snapshot for the next visit.
import { HOME } from "./archive.js";
import { compact } from "./snapshot.js";

// snapshot.txt lists library modules. `prerender` imports the UI, and `warm` fills its caches.
const WARM_UP = `
import gc, importlib, pathlib
for name in pathlib.Path("${HOME}/snapshot.txt").read_text().split():
    importlib.import_module(name)
import wette.browser.durable, wette.browser.first_frame, wette.browser.loop, wette.ui.prerender
wette.ui.prerender.warm()
# These objects are never freed, so the garbage collector can skip them from now on.
gc.collect()
gc.freeze()
`;

onmessage = async ({ data: { pyodide: script, boot, runtime, cacheName, key } }) => {
  try {
    // Importing runtime.js as a module would make Chromium discard its cached compiled code.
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
