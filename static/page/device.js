// What the game asks of the device. It plays on without any of it.
let wanted = false;
let lock;

/** The browser takes the lock away from a hidden page, so each frame asks again. */
export function keepAwake(awake) {
  wanted = awake && !document.hidden;
  if (wanted && !lock) lock = takeLock();
  if (!wanted && lock) {
    lock.then((held) => held?.release()).catch(() => {});
    lock = undefined;
  }
}

function takeLock() {
  const asked = Promise.resolve(navigator.wakeLock?.request("screen")).catch(() => {});
  asked.then((held) => held?.addEventListener?.("release", () => lock === asked && (lock = undefined)));
  return asked;
}

export function keepStorage() {
  navigator.storage?.persist?.().catch(() => {});
}

export function download(name, text) {
  const href = URL.createObjectURL(new Blob([text], { type: "application/json" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
