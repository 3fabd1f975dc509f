// Keeps a second copy of the localStorage keys in IndexedDB. A browser writes localStorage to disk
// seconds late, whereas a completed transaction survives a kill of the browser.
// wette/browser/durable.py decides which of the two copies counts.
const NAME = "wette-copies";
const STORE = "copies";
// This key holds `true` from the orderly end of a visit until the next visit begins.
const CLOSED = "closed";
// Under this key, `{ visit }` marks that this tab is open. A kill leaves the mark behind. The tab
// also holds a lock of that name, by which a later visit tells whether it still lives.
const VISIT = `wette:visit:${Math.random()}`;
// Safari sometimes never answers a request to open a database.
const TIMEOUT_MS = 5000;

let database;
let opening;

function open() {
  opening ??= new Promise((resolve, reject) => {
    const request = indexedDB.open(NAME, 1);
    request.onupgradeneeded = () => request.result.createObjectStore(STORE);
    request.onerror = reject;
    request.onsuccess = () => {
      database = request.result;
      database.onclose = database.onversionchange = disconnect;
      resolve();
    };
  });
  return opening;
}

function disconnect() {
  database?.close();
  database = opening = undefined;
}

/** Runs `work(store)` in a transaction, with one retry. If the database is open, the transaction
 * starts synchronously, so that a move is on its way to disk before its frame is painted. */
function change(work, retry = true) {
  const write = () => {
    const transaction = database.transaction(STORE, "readwrite");
    work(transaction.objectStore(STORE));
    transaction.commit?.();
  };
  const failed = () => {
    disconnect();
    if (retry) change(work, false);
  };
  (database ? new Promise((resolve) => resolve(write())) : open().then(write)).catch(failed);
}

// The copies are read as soon as this module loads, so that Python need not wait for them.
let found;
const reading = open()
  .then(() => new Promise((resolve, reject) => {
    const request = database.transaction(STORE).objectStore(STORE).getAll();
    request.onsuccess = () => resolve(request.result);
    request.onerror = reject;
  }))
  .catch(() => [])
  .then((values) => (found = values));

/** Calls `callback(copies, closed)` with the stored copies, and whether all earlier visits ended in
 * good order. Until the last tab has closed, the browser need not have written localStorage to disk. */
export function read(callback) {
  const deliver = (values = []) => {
    const visits = values.map((value) => value?.visit).filter(Boolean);
    beginVisit();
    visits.forEach(forgetIfKilled);
    addEventListener("pageshow", (event) => event.persisted && beginVisit());
    callback(values.filter((value) => typeof value === "string"), values.includes(true) && !visits.length);
  };
  if (found) deliver(found);
  else Promise.race([reading, new Promise((resolve) => setTimeout(resolve, TIMEOUT_MS))]).then(deliver);
}

const due = new Map(); // The copies that the running event has written, by key.

/** Stores a copy when the running event has been handled, in one transaction with the event's others. */
export function write(key, copy) {
  if (!due.size) queueMicrotask(writeDue);
  due.set(key, copy);
}

function writeDue() {
  const copies = new Map(due);
  due.clear();
  change((store) => copies.forEach((copy, key) => store.put(copy, key)));
}

/** Marks this tab as open until it is closed or left. */
function beginVisit() {
  change((store) => {
    store.put({ visit: VISIT }, VISIT);
    store.delete(CLOSED);
  });
  const ended = new Promise((resolve) => {
    const end = (store) => {
      store.delete(VISIT);
      store.put(true, CLOSED);
    };
    addEventListener("pagehide", () => resolve(change(end)), { once: true });
  });
  navigator.locks?.request(VISIT, () => ended).catch(() => {});
}

/** Removes the mark of a tab that is gone. Plain HTTP has no locks, so there the mark stays. */
function forgetIfKilled(visit) {
  const forget = (lock) => lock && change((store) => store.delete(visit));
  navigator.locks?.request(visit, { ifAvailable: true }, forget).catch(() => {});
}
