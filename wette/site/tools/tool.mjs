// A tool is run by wette/site/node.py. It reads a request as JSON and writes files into a folder.
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";

export const request = JSON.parse(readFileSync(0, "utf8"));

export function emit(name, content) {
  const path = join(process.argv[2], name);
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, content);
}
