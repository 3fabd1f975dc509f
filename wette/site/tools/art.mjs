// Cuts the font down to the letters that the request names, and renders the SVG icon as PNGs.
import { readFileSync } from "node:fs";
import { initWasm, Resvg } from "@resvg/resvg-wasm";
import subsetFont from "subset-font";
import { emit, request } from "./tool.mjs";

const { fontPackage, letters, icon } = request;
const font = `${fontPackage}/files/fredoka-latin-wght-normal.woff2`;
const weights = { min: 400, max: 600 };
const options = { targetFormat: "woff2", variationAxes: { wght: weights }, keepFeatures: ["kern"], noHinting: true };
emit("font.woff2", await subsetFont(readFileSync(font), letters, options));

await initWasm(readFileSync("node_modules/@resvg/resvg-wasm/index_bg.wasm"));
emit("icon.svg", icon);
for (const size of [180, 192, 512]) {
  const picture = new Resvg(icon, { fitTo: { mode: "width", value: size } });
  emit(`icon-${size}.png`, picture.render().asPng());
}
