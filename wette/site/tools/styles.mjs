// Bundles and minifies each style sheet of the request, for the oldest browsers that run Pyodide.
import { build } from "esbuild";
import { emit, request } from "./tool.mjs";

const target = ["chrome112", "firefox114", "safari16.4"];
for (const name of request) {
  const options = { bundle: true, minify: true, write: false, external: ["*.woff2"], target };
  const { outputFiles } = await build({ ...options, entryPoints: [`static/css/${name}`] });
  emit(name, outputFiles[0].text);
}
