// A second copy of the stored keys. A browser writes localStorage to disk seconds late, but a
// transaction that has completed survives a kill. wette/browser/durable.py says which copy counts.
const NAME = "wette-copies";
const STORE = "copies";
const CLOSED = "closed";
// Safari has been known never to answer.
const PATIENCE_MS = 5000;

let database;
let opening;

function open() {
  opening ??= new Promise((resolve, reject) => {
    const request = indexedDB.open(NAME, 1);
    request.onupgradeneeded = () => request.result.createObjectStore(STORE);
    request.onerror = reject;
    request.onsuccess = () => {
      database = request.result;
      database.onclose = database.onversionchange = forget;
      resolve();
    };
  });
  return opening;
}

function forget() {
  database?.close();
  database = opening = undefined;
}

/** At once if it can, so that the write is on its way before the frame is shown. */
function change(work, again = true) {
  const write = () => {
    const transaction = database.transaction(STORE, "readwrite");
    work(transaction.objectStore(STORE));
    transaction.commit?.();
  };
  const failed = () => {
    forget();
    if (again) change(work, false);
  };
  (database ? new Promise((resolve) => resolve(write())) : open().then(write)).catch(failed);
}

// Read while Python loads, so that nobody waits for it.
let found;
const reading = open()
  .then(() => new Promise((resolve, reject) => {
    const request = database.transaction(STORE).objectStore(STORE).getAll();
    request.onsuccess = () => resolve(request.result);
    request.onerror = reject;
  }))
  .catch(() => [])
  .then((values) => (found = values));

export const copies = {
  /** Calls `use(copies, closed)`: the texts that were kept, and whether the last visit ended well. */
  read(use) {
    const hand = (values = []) => {
      const closed = values.includes(true);
      if (closed) change((store) => store.delete(CLOSED));
      addEventListener("pagehide", () => change((store) => store.put(true, CLOSED)));
      use(values.filter((value) => typeof value === "string"), closed);
    };
    if (found) hand(found);
    else Promise.race([reading, new Promise((resolve) => setTimeout(resolve, PATIENCE_MS))]).then(hand);
  },

  keep(key, copy) {
    change((store) => {
      store.put(copy, key);
      store.delete(CLOSED);
    });
  },
};
