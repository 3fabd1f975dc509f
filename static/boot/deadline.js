// Deadlines for all that the loader and the service worker wait for. docs/hosting.md lists the waits.

/** How many seconds each kind of peer may stay silent. */
export const SECONDS = {
  host: 30,
  hostCheck: 5,
  cache: 10,
  worker: 5,
  python: 60,
  firstFrame: 10, // This outlasts Python's own wait, in static/dom/copies.js.
  snapshot: 120,
};

/** Settles as `promise` does, or rejects with a TimeoutError after `seconds`. The time starts again
 * whenever `progress()` changes. Seconds are counted one by one, so that a peer is not blamed for
 * the time in which the device slept or this thread was busy. */
export function within(seconds, promise, progress = () => 0) {
  let timer;
  const overdue = new Promise((_, reject) => {
    const count = (left, before) => {
      const now = progress();
      if (now !== before) left = seconds;
      if (left > 0) timer = setTimeout(count, 1000, left - 1, now);
      else reject(new DOMException(`No answer in ${seconds} s`, "TimeoutError"));
    };
    count(seconds, progress());
  });
  return Promise.race([promise, overdue]).finally(() => clearTimeout(timer));
}

export const isTimeout = (error) => error?.name === "TimeoutError";
