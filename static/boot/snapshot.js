// The stored form of a snapshot: Pyodide's own, without the memory pages that are all zero.
// In 32-bit words it holds a checksum of the rest, the header's length, the number of pages, a mark
// for each page (1 if it is stored), Pyodide's header, and the stored pages.
const PAGE = 1024; // In words.
const WASM_PAGE_BYTES = 65536;

/** Converts the bytes from Pyodide's `makeMemorySnapshot` to the stored form. */
export function compact(whole) {
  const words = new Uint32Array(whole.buffer);
  const header = words.subarray(0, words[1] / 4);
  const memory = words.subarray(header.length);
  const pages = Array.from({ length: memory.length / PAGE }, (_, i) => page(memory, i));
  const marks = pages.map((words) => Number(words.some(Boolean)));
  const parts = [[0, header.length, pages.length], marks, header, ...pages.filter((_, i) => marks[i])];
  const stored = new Uint32Array(parts.reduce((length, part) => length + part.length, 0));
  parts.reduce((offset, part) => (stored.set(part, offset), offset + part.length), 0);
  stored[0] = checksum(stored);
  return stored;
}

/** A stored snapshot that is being restored. The constructor throws if its checksum is wrong. */
export class Snapshot {
  constructor(buffer) {
    const words = new Uint32Array(buffer);
    if (words[0] !== checksum(words)) throw new Error("The snapshot is damaged");
    const [, headerLength, pageCount] = words;
    this.marks = words.subarray(3, 3 + pageCount);
    // Given a header with no memory after it, Pyodide keeps the memory that `fill` has written.
    this.header = new Uint8Array(buffer, (3 + pageCount) * 4, headerLength * 4);
    this.pages = words.subarray(3 + pageCount + headerLength);
  }

  /** Grows a new WebAssembly memory to the snapshot's size. */
  makeRoom(memory) {
    memory.grow((this.marks.length * PAGE * 4 - memory.buffer.byteLength) / WASM_PAGE_BYTES);
  }

  /** Overwrites the memory of a new interpreter with the snapshot. `exports` are the interpreter's.
   * The stack and the heap's unused end are not cleared. They hold nothing, and are half of all pages. */
  fill(exports) {
    const memory = new Uint32Array(exports.memory.buffer);
    const stack = [exports.emscripten_stack_get_end(), exports.emscripten_stack_get_base()];
    const [bottom, top] = stack.map((address) => Math.floor(address / 4 / PAGE));
    let next = 0;
    this.marks.subarray(0, this.marks.lastIndexOf(1) + 1).forEach((isStored, i) => {
      if (isStored) memory.set(page(this.pages, next++), i * PAGE);
      else if (i <= bottom || i >= top) page(memory, i).fill(0);
    });
  }
}

const page = (words, i) => words.subarray(i * PAGE, (i + 1) * PAGE);

function checksum(words) {
  let sum = words.length;
  for (let i = 1; i < words.length; i++) sum = (Math.imul(sum, 31) + words[i]) | 0;
  return sum >>> 0;
}
