// Minifies each style sheet of the request, for the oldest browsers that run Pyodide.
import { transform } from "esbuild";
import { emit, request } from "./tool.mjs";

const target = ["chrome112", "firefox113", "safari16.4"];
for (const [name, source] of Object.entries(request)) {
  emit(name, (await transform(source, { loader: "css", minify: true, target })).code);
}
