// Bundles and minifies each script or style sheet in the request, a list of paths in static/.
// It also emits packages.json, the folders of the npm packages that went into the bundles.
import { readFileSync } from "node:fs";
import { basename } from "node:path";
import { build } from "esbuild";
import { leanPyScript, patchedPyodide } from "./patches.mjs";
import { emit, request } from "./tool.mjs";

// Styles are lowered for the oldest browsers that run the app, which static/boot/support.js tests for.
const styles = () => ({ external: ["*.woff2"], target: ["chrome112", "firefox128", "safari16.4"] });

// The esbuild options that differ from the defaults below, by file name.
const OPTIONS = {
  "first.css": styles,
  "pages.css": styles,
  "runtime.js": () => {
    const { info } = JSON.parse(readFileSync("node_modules/pyodide/pyodide-lock.json", "utf8"));
    const { plugin, wasm } = patchedPyodide();
    emit("pyodide.wasm", wasm);
    return {
      external: ["node:*", "ws"],
      plugins: [plugin],
      inject: ["static/boot/no-network.js"],
      define: { PYODIDE_PLATFORM: JSON.stringify(info), "import.meta.url": "location.href" },
    };
  },
  "boot.js": () => ({ format: "esm" }),
  "xz.js": () => ({ format: "esm" }),
  "page.js": () => ({ format: "esm", plugins: [leanPyScript] }),
  "support.js": () => ({ bundle: false, target: "es5" }),
};

const packages = new Set();
for (const entry of request) {
  const { outputFiles, metafile } = await build({
    entryPoints: [`static/${entry}`],
    bundle: true,
    minify: true,
    target: "es2022",
    legalComments: "none",
    logLevel: "error",
    metafile: true,
    write: false,
    ...OPTIONS[basename(entry)]?.(),
  });
  emit(basename(entry), outputFiles[0].contents);
  for (const input of Object.keys(metafile.inputs)) {
    packages.add(input.match(/^.*node_modules\/(@[^/]+\/)?[^/]+/)?.[0]);
  }
}
emit("packages.json", JSON.stringify([...packages].filter(Boolean).sort()));
