// Runs a function of bytecode.py in Pyodide, because only the page's Python can compile for the page.
import { existsSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { loadPyodide, version } from "pyodide";
import { emit, request } from "./tool.mjs";

// Tracebacks keep their line numbers. The columns would be a quarter of the download's bytecode.
const env = { PYTHONHASHSEED: "0", PYTHONNODEBUGRANGES: "1" };
const pyodide = await start(`build/cache/pyodide-${version}-${Object.keys(env).join("-")}.snapshot`);
if (request.task === "library") {
  const source = readFileSync("node_modules/@pyscript/core/src/stdlib/pyscript.js", "base64");
  const { pyscript } = (await import(`data:text/javascript;base64,${source}`)).default;
  for (const [name, text] of Object.entries(pyscript)) request.sources[`pyscript/${name}`] = text;
}
pyodide.runPython(readFileSync(new URL("bytecode.py", import.meta.url), "utf8"));
const files = pyodide.globals.get("run")(JSON.stringify(request));
for (const [name, content] of files.toJs()) emit(name, content);

/** A snapshot makes a rebuild quick here too. */
async function start(path) {
  if (!existsSync(path)) {
    const fresh = await loadPyodide({ _makeSnapshot: true, env });
    writeFileSync(`${path}.${process.pid}`, fresh.makeMemorySnapshot());
    renameSync(`${path}.${process.pid}`, path);
  }
  return loadPyodide({ _loadSnapshot: new Uint8Array(readFileSync(path)) });
}
