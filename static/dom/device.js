// What the game asks of the device. It plays on without any of it.
let wanted = false;
let lock;

/** The browser takes the lock from a hidden page, and may refuse it before a tap. So each frame asks again. */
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
  const lost = () => lock === asked && (lock = undefined);
  asked.then((held) => (held ? held.addEventListener?.("release", lost) : lost()));
  return asked;
}

export function keepStorage() {
  navigator.storage?.persist?.().catch(() => {});
}

/** Such as 2026-12-24T18:00:00.000-08:00, so that it begins with the player's own day. */
export function localTime() {
  const now = new Date();
  const east = -now.getTimezoneOffset() * 60_000;
  const zone = new Date(Math.abs(east)).toISOString().slice(11, 16);
  return new Date(now.getTime() + east).toISOString().replace("Z", (east < 0 ? "-" : "+") + zone);
}

const isInstalled = () => navigator.standalone || matchMedia("(display-mode: standalone)").matches;

/** In an installed app a link to a file can strand the player, so the share sheet saves it there.
 * That opens only just after a tap. Resolves to false if it needs another.
 */
export async function download(name, text) {
  const files = [new File([text], name, { type: "application/json" })];
  if (isInstalled() && navigator.canShare?.({ files })) {
    if (navigator.userActivation?.isActive === false) return false;
    const refusal = await navigator.share({ files }).catch((error) => error.name);
    if (!refusal || refusal === "AbortError") return true;
    if (refusal === "InvalidStateError") return false; // The sheet is still open.
  }
  const href = URL.createObjectURL(files[0]);
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
  return true;
}

// The keys on a screen type only into fields, so any other key tells of a real keyboard.
addEventListener("keydown", ({ target }) => {
  if (target.localName !== "input") document.documentElement.toggleAttribute("data-keyboard", true);
});
