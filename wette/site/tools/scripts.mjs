// Bundles the scripts that the request names, and lists the packages that went into them.
import { readFileSync } from "node:fs";
import { basename, resolve } from "node:path";
import { build } from "esbuild";
import { emit, request } from "./tool.mjs";

const { info } = JSON.parse(readFileSync("node_modules/pyodide/pyodide-lock.json", "utf8"));

const leanPyScript = {
  name: "lean-pyscript",
  setup(bundle) {
    const redirect = (filter, path) => bundle.onResolve({ filter }, () => ({ path: resolve(path) }));
    const replace = (filter, contents) => bundle.onLoad({ filter }, () => ({ contents }));
    redirect(/^@pyscript\/core$/, "node_modules/@pyscript/core/src/core.js");
    redirect(/^@webreflection\/idb-map/, "static/boot/memory-map.js");
    // Its Python package comes as bytecode in our archive, not as source to compile at each start.
    replace(/stdlib[\\/]pyscript\.js$/, "export default {}");
    // What pyscript.toml turns off or has no use for: plug-ins, zip, TOML and the package index.
    replace(/core[\\/]src[\\/]plugins\.js$/, "export default {}");
    replace(/(plugins[\\/](codemirror|donkey)|pyodide_graph|[\\/](toml|zip))\.js$/, "export default {}");
  },
};

// Pyodide lists its 8,500 functions at each start, for compiled packages to link against.
// Wette loads none, so it starts with an empty list.
const unlinkedPyodide = {
  name: "unlinked-pyodide",
  setup(bundle) {
    bundle.onLoad({ filter: /pyodide\.asm\.mjs$/ }, ({ path }) => {
      const parts = readFileSync(path, "utf8").split("updateGOT(origExports);");
      if (parts.length !== 2) throw new Error("This Pyodide links in another way");
      return { contents: parts.join("functionsInTableMap = new WeakMap();") };
    });
  },
};

const OPTIONS = {
  "runtime.js": {
    external: ["node:*", "ws"],
    plugins: [unlinkedPyodide],
    inject: ["static/boot/no-network.js"],
    define: { PYODIDE_PLATFORM: JSON.stringify(info), "import.meta.url": "location.href" },
  },
  "boot.mjs": { format: "esm" },
  "page.mjs": { format: "esm", plugins: [leanPyScript] },
  "support.js": { bundle: false, target: "es5" },
};

const packages = new Set();
for (const entry of request) {
  const { outputFiles, metafile } = await build({
    entryPoints: [entry],
    bundle: true,
    minify: true,
    target: "es2022",
    legalComments: "none",
    logLevel: "error",
    metafile: true,
    write: false,
    ...OPTIONS[basename(entry)],
  });
  emit(basename(entry), outputFiles[0].contents);
  for (const input of Object.keys(metafile.inputs)) {
    packages.add(input.match(/^.*node_modules\/(@[^/]+\/)?[^/]+/)?.[0]);
  }
}
emit("packages.json", JSON.stringify([...packages].filter(Boolean).sort()));
