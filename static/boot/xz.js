// Static hosts offer gzip at best, so the large files travel as xz, which is smaller.
import { XzReadableStream } from "xz-decompress";

/** Returns a stream of the decoded bytes. The decoder finishes one stream before it starts the next. */
export const decoded = (stream) => new XzReadableStream(stream);
