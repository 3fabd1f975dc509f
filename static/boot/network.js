// Requests that fail if the host falls silent, and that go on for as long as it sends anything.
import { SECONDS, within } from "./deadline.js";

let answers = 0;

/** Settles as `promise` does, unless the host stays silent. An answer to any other request counts
 * as progress, because on a slow connection one request may have to queue behind the others. */
export async function fromHost(promise) {
  const answer = await within(SECONDS.host, promise, () => answers);
  answers++;
  return answer;
}

/** Fetches with the HTTP cache mode `cache`. Resolves to the `response`, and to a function `read`
 * that returns its body, or that of a clone, as a stream. Both fail if the host falls silent. */
export async function fetchWatched(url, cache) {
  const connection = new AbortController();
  const watch = (promise) =>
    fromHost(promise).catch((error) => {
      connection.abort(); // A browser opens only a few connections to one host.
      throw error;
    });
  const response = await watch(fetch(url, { cache, signal: connection.signal }));
  const read = ({ body } = response) => {
    const reader = body.getReader();
    return new ReadableStream({
      async pull(stream) {
        const { done, value } = await watch(reader.read());
        return done ? stream.close() : stream.enqueue(value);
      },
    });
  };
  return { response, read };
}
