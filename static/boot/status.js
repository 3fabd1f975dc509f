// Controls the loader's status strip. Its texts are in index.html (see wette/site/status.py), and
// status.css shows the one for the strip's `data-state`.
const strip = document.getElementById("loader");
const bar = strip.querySelector("progress");

/** Whether support.js has found that this browser can run the app. */
export const isSupported = strip.dataset.state === "loading";

export function show(state) {
  strip.dataset.state = state;
}

export function showProgress(fraction) {
  bar.value = fraction;
}

let retry;
let acceptRetry;

/** Shows a failure, and resolves when the player asks for another try or the network is back. */
export function offerRetry(state) {
  show(state);
  retry ??= new Promise((resolve) => {
    acceptRetry = resolve;
    strip.querySelector("button").addEventListener("click", resolve, { once: true });
    if (state === "offline") addEventListener("online", resolve, { once: true });
  }).then(() => {
    retry = undefined;
    if (strip.dataset.state !== "done") show("loading");
  });
  return retry;
}

/** Acts as if the player had tapped Retry, if that is on offer. */
export const retryNow = () => acceptRetry?.();

/** Shows "Ready for offline play" for a moment, unless this browser has shown it before. */
export function announceOffline() {
  try {
    if (localStorage.getItem("wette:offline-noted")) return;
    localStorage.setItem("wette:offline-noted", "1");
  } catch {
    return;
  }
  show("saved");
  setTimeout(() => show("done"), 4000);
}
