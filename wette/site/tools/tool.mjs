// The input and output of every tool. wette/site/node.py sends a JSON request on standard input,
// and collects the files that the tool emits into the folder named on the command line.
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";

export const request = JSON.parse(readFileSync(0, "utf8"));

export function emit(name, content) {
  const path = join(process.argv[2], name);
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, content);
}
