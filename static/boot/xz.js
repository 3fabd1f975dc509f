// Static hosts offer gzip at best, so the large files travel as xz, which is a quarter smaller.
import { XzReadableStream } from "xz-decompress";

/** Decodes as the bytes arrive. Streams take turns, each to its end. */
export const decoded = (stream) => new XzReadableStream(stream);
