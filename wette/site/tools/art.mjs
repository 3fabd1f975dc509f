// Cuts the font down to the letters that the request names, and renders the app's icons.
import { readFileSync } from "node:fs";
import { initWasm, Resvg } from "@resvg/resvg-wasm";
import subsetFont from "subset-font";
import { emit, request } from "./tool.mjs";

const { font, letters, weights, icon, sizes } = request;
const options = { targetFormat: "woff2", variationAxes: { wght: weights }, keepFeatures: ["kern"], noHinting: true };
emit("font.woff2", await subsetFont(readFileSync(font), letters, options));

await initWasm(readFileSync("node_modules/@resvg/resvg-wasm/index_bg.wasm"));
for (const size of sizes) {
  const picture = new Resvg(icon, { fitTo: { mode: "width", value: size } });
  emit(`icon-${size}.png`, picture.render().asPng());
}
