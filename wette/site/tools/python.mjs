// Runs bytecode.py in Pyodide, because bytecode must come from the Python version that will run it.
import { existsSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { loadPyodide, version } from "pyodide";
import { emit, request } from "./tool.mjs";

// A fixed hash seed makes builds repeatable. Without debug ranges the bytecode is smaller, and
// tracebacks have lines but no columns.
const env = { PYTHONHASHSEED: "0", PYTHONNODEBUGRANGES: "1" };
const pyodide = await start(`build/cache/pyodide-${version}-${Object.keys(env).join("-")}.snapshot`);
if (request.task === "library") {
  const source = readFileSync("node_modules/@pyscript/core/src/stdlib/pyscript.js", "base64");
  const { pyscript } = (await import(`data:text/javascript;base64,${source}`)).default;
  for (const [name, text] of Object.entries(pyscript)) request.sources[`pyscript/${name}`] = text;
}
pyodide.FS.mkdirTree(`${pyodide.FS.cwd()}/wette/site/tools`);
for (const name of ["bytecode.py", "imports.py"]) {
  pyodide.FS.writeFile(`wette/site/tools/${name}`, readFileSync(new URL(name, import.meta.url)));
}
const files = pyodide.pyimport("wette.site.tools.bytecode").run(JSON.stringify(request));
for (const [name, content] of files.toJs()) emit(name, content);

/** Starts Pyodide from a memory snapshot at `path`, which the first run makes. */
async function start(path) {
  if (!existsSync(path)) {
    const fresh = await loadPyodide({ _makeSnapshot: true, env });
    writeFileSync(`${path}.${process.pid}`, fresh.makeMemorySnapshot());
    renameSync(`${path}.${process.pid}`, path);
  }
  return loadPyodide({ _loadSnapshot: new Uint8Array(readFileSync(path)) });
}
