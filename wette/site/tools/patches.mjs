// All that an export changes in the code of PyScript and Pyodide. docs/patches.md gives the reasons.
// A patch whose pattern no longer matches stops the build.
import { readFileSync } from "node:fs";
import { resolve } from "node:path";

const pyodide = (name, encoding) => readFileSync(`node_modules/pyodide/${name}`, encoding);

/** An esbuild plug-in that bundles PyScript from its sources, without the parts that Wette does not use. */
export const leanPyScript = {
  name: "lean-pyscript",
  setup(bundle) {
    const unused = new Set();
    const once = (filter, result) => {
      unused.add(filter);
      return () => (unused.delete(filter), result);
    };
    const redirect = (filter, path) => bundle.onResolve({ filter }, once(filter, { path: resolve(path) }));
    const empty = (filter) => bundle.onLoad({ filter }, once(filter, { contents: "export default {}" }));
    redirect(/^@pyscript\/core$/, "node_modules/@pyscript/core/src/core.js");
    redirect(/^@webreflection\/idb-map/, "static/boot/memory-map.js");
    // PyScript's Python package is in library.bin as bytecode, so it is not compiled at each start.
    empty(/stdlib[\\/]pyscript\.js$/);
    // An export uses none of these: plug-ins, zip, TOML and the package index.
    empty(/core[\\/]src[\\/]plugins\.js$/);
    empty(/(plugins[\\/](codemirror|donkey)|pyodide_graph|[\\/](toml|zip))\.js$/);
    const index = /polyscript[\\/]esm[\\/]index\.js$/;
    const contents = withoutObserver(readFileSync("node_modules/polyscript/esm/index.js", "utf8"));
    bundle.onLoad({ filter: index }, once(index, { contents }));
    bundle.onEnd(() => ({ errors: [...unused].map((filter) => ({ text: `PyScript has no ${filter}` })) }));
  },
};

// PyScript searches every change of the document for scripts and `py-` attributes, and a frame has none.
const withoutObserver = (script) => replace(script, /mo\.observe\(root, [^;]+;/, "");

/** Returns an esbuild `plugin` for Pyodide's patched scripts, and the `wasm` with the matching exports. */
export function patchedPyodide() {
  const loader = withoutGcMarker(pyodide("pyodide.mjs", "utf8"));
  const script = withSharedWrappers(withoutStackSwitching(withoutGcTrampoline(pyodide("pyodide.asm.mjs", "utf8"))));
  const { glue, exported } = withoutLinking(script, loader);
  const setup = (bundle) => {
    bundle.onLoad({ filter: /pyodide\.mjs$/ }, () => ({ contents: loader }));
    bundle.onLoad({ filter: /pyodide\.asm\.mjs$/ }, () => ({ contents: glue }));
  };
  return { plugin: { name: "patched-pyodide", setup }, wasm: withOnlyExports(exported, pyodide("pyodide.asm.wasm")) };
}

// WebKit on iOS 18 crashes on wasm-gc, so Pyodide's two wasm-gc helpers are replaced by their
// JavaScript fallbacks. This applies in every browser, since the worker that makes a snapshot and
// the document that restores it must make the same choice.
const withoutGcTrampoline = (glue) => replace(glue, /const ptr=getPyEMTrampolinePtr\(\)/, "const ptr=0");
const withoutGcMarker = (loader) =>
  replace(loader, /try\{let \w+=await WebAssembly\.compile\(\w+\);(?=return await WebAssembly\.instantiate)/, "try{return;");

// Chromium can crash a tab when it samples a stack that WebAssembly has switched to (JSPI). Only
// `run_sync` needs such stacks, and the game does not use it.
const withoutStackSwitching = (glue) => replace(glue, /canConstructWasm&&"Suspending"in WebAssembly/, "false");

// At each start, Emscripten compiles a small module for every JavaScript function that C can point to.
// The module depends only on the function's signature, and there are few of those.
const withSharedWrappers = (glue) =>
  replace(
    glue,
    /new WebAssembly\.Module\(bytes\)(?=;var instance=new WebAssembly\.Instance\(module,\{e:\{f:func\}\}\))/,
    "convertJsFunctionToWasm[sig]??=new WebAssembly.Module(bytes)",
  );

/** Removes the bindings that only compiled packages need from Emscripten's `glue` script.
 * Returns the new glue, and the names of the WebAssembly exports that it still uses. */
function withoutLinking(glue, loader) {
  glue = replace(glue, /updateGOT\(origExports\);/, "functionsInTableMap=new WeakMap;");
  const table = /var ([\w$,]+);function assignWasmExports\(wasmExports\)\{([^}]+)\}/;
  const rest = replace(glue, table, "");
  const [, variables, assignments] = table.exec(glue);
  // The memory benchmark counts proxies with _hiwire_num_refs.
  const mentioned = new Set([...`${rest} ${loader}`.match(/[\w$]+/g), "_hiwire_num_refs"]);
  const isUsed = (assignment) => assignment.match(/[\w$]+(?==)/g).some((name) => mentioned.has(name));
  const used = assignments.split(";").filter(isUsed).join(";");
  const declared = variables.split(",").filter((name) => used.includes(`${name}=`));
  glue = replace(glue, table, `var ${declared};function assignWasmExports(wasmExports){${used}}`);
  const named = [...glue.matchAll(/wasmExports(?:\["|\.)([\w$]+)/g)].map(([, name]) => name);
  return { glue, exported: [...named, "__main_argc_argv"] };
}

/** Returns the WebAssembly binary with only these exports, and those that it also imports from itself. */
function withOnlyExports(names, wasm) {
  const EXPORTS = 7;
  const imported = WebAssembly.Module.imports(new WebAssembly.Module(wasm));
  const wanted = new Set([...names, ...imported.map(({ name }) => name)]);
  let at = 8;
  const skip = (length) => wasm.subarray(at, (at += length));
  // `number` reads an unsigned LEB128 integer, and `encoded` writes one.
  const number = (byte = wasm[at++]) => (byte < 128 ? byte : byte - 128 + 128 * number());
  const encoded = (n) => (n < 128 ? [n] : [(n % 128) + 128, ...encoded(n >> 7)]);

  while (number() !== EXPORTS) skip(number());
  const before = wasm.subarray(0, at);
  number(); // The section's length.
  const entries = Array.from({ length: number() }).flatMap(() => {
    const [start, name, _kind, _index] = [at, String(skip(number())), number(), number()];
    return wanted.has(name) ? [wasm.subarray(start, at)] : [];
  });
  const section = Buffer.concat([Buffer.from(encoded(entries.length)), ...entries]);
  return Buffer.concat([before, Buffer.from(encoded(section.length)), section, wasm.subarray(at)]);
}

/** Replaces the one match of the pattern, and throws if there is none or more than one. */
function replace(source, pattern, replacement) {
  const places = source.match(new RegExp(pattern, "g")) ?? [];
  if (places.length !== 1) throw new Error(`The code to patch has ${places.length} places like ${pattern}`);
  return source.replace(pattern, () => replacement);
}
