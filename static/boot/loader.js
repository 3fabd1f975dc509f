// The entry point of an export. It fetches all that Python needs in parallel, starts PyScript, and
// then sets up offline play in the background.
import { address, build, isOursInControl, serviceWorkers } from "./build.js";
import { SECONDS, isTimeout, within } from "./deadline.js";
import { archive, compiled, downloads, load, run } from "./download.js";
import { cacheDownloads, forgetSnapshot, install, makeSnapshot, readSnapshot } from "./offline.js";
import { oneFileUrl, watchOneFileLink } from "./one-file.js";
import { activateWaitingRelease, fetchUpdate, followUpdates, reload } from "./releases.js";
import { announceOffline, isSupported, offerRetry, show } from "./status.js";

const root = document.documentElement;
const ready = new Promise((resolve) => {
  new MutationObserver(resolve).observe(root, { attributeFilter: ["data-ready"] });
});

if (isSupported) start();

function start() {
  performance.mark("wette:loader");
  // A first visit downloads these three one after another, so that Python starts before the game is there.
  const library = archive("library.bin");
  const wasm = compiled("pyodide.bin", library);
  const runtime = { library, wasm, game: archive("game.bin", wasm), snapshot: readSnapshot() };
  // boot.js reads `runtime`, and adds `pyodide` and `restored`.
  globalThis.wetteBoot = { runtime, fetchUpdate };
  runPyScript(runtime).catch(failed);
  if (!build.oneFile && !isOursInControl()) fetchRules();
  // For tests: resolves when the background work has ended, to whether the game now plays offline.
  wetteBoot.settled = ready
    .then(prepareOffline)
    .catch((error) => {
      console.warn(error);
      return false;
    })
    .finally(() => downloads.clear());
}

/** Fetches the pre-rendered rules, so that a player can read them while Python downloads.
 * Nothing waits for them: if they are missing, Python opens the rules when it has started. */
function fetchRules() {
  document.head.append(Object.assign(document.createElement("script"), { src: address("rules.js") }));
}

/** Loads the scripts, points the config of <script type="py"> at them, and starts PyScript.
 * Resolves when the game is playable. `library`, `wasm` and `game` resolve when those files are here. */
async function runPyScript({ library, wasm, game }) {
  const [pyodide, boot, page] = [run("runtime.js", "wetteRuntime"), load("boot.js"), load("page.js")];
  const styles = archive("styles.bin").then(adoptStyles);
  const fetched = Promise.all([boot, page, pyodide, styles]);
  await activateWaitingRelease(fetched).catch(console.warn);
  const [interpreter, bridge] = await fetched;
  const script = document.querySelector("script[type=py]");
  const config = JSON.parse(script.getAttribute("config"));
  config.interpreter = interpreter.url;
  config.js_modules = { main: { [bridge.url]: "bridge" } };
  config.site = { deck: build.deck, download: oneFileUrl, licences: licencesUrl() };
  script.setAttribute("config", JSON.stringify(config));
  await new Promise((resolve, reject) => {
    wetteBoot.failed = reject;
    // PyScript reports "py:done" after an error, but also while the app still waits for its storage.
    const stopped = () => reject(new Error("Python stopped"));
    script.addEventListener("py:done", () => within(SECONDS.firstFrame, ready).catch(stopped));
    bridge.module.startPyScript().catch(reject);
    Promise.all([library, wasm, game]).then(() => within(SECONDS.python, ready)).then(resolve, reject);
  });
}

/** Handles a failed start: deletes the snapshot, which may be the cause, and offers a reload. */
async function failed(error) {
  console.error(error);
  const forgotten = forgetSnapshot().catch(console.warn);
  for (;;) {
    await offerRetry(isTimeout(error) ? "slow" : "broken");
    await forgotten;
    await reload().catch(console.warn);
  }
}

/** Adds the styles that the first frame did not need, given as bytes. */
function adoptStyles(styles) {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(new TextDecoder().decode(styles));
  document.adoptedStyleSheets = [...document.adoptedStyleSheets, sheet];
}

/** Fills the offline cache and makes the snapshot. Resolves to whether the game now plays offline. */
async function prepareOffline() {
  performance.mark("wette:ready");
  show("done");
  followUpdates();
  const { runtime } = wetteBoot;
  await new Promise((painted) => setTimeout(painted, 50));
  if (!build.oneFile) offerInstalling();
  if (oneFileUrl) watchOneFileLink();
  if (!serviceWorkers()) return false;
  await cacheDownloads();
  // The tries are limited, because a device with full storage would fail for ever.
  if (!(await withBackoff(install, 8))) return false;
  if (!wetteBoot.restored) {
    const [library, wasm, game] = await Promise.all([runtime.library, runtime.wasm, runtime.game]);
    await makeSnapshot({ library, wasm, game }).catch(console.warn);
  }
  announceOffline();
  return true;
}

/** Links the manifest and the icon. Requesting them earlier would keep an old release's service
 * worker busy, and so delay an update. */
function offerInstalling() {
  const links = { manifest: "manifest.webmanifest", "apple-touch-icon": address("icon-180.png") };
  for (const [rel, href] of Object.entries(links)) {
    document.head.append(Object.assign(document.createElement("link"), { rel, href }));
  }
}

/** Retries `attempt` with growing pauses. No failure is shown, since the game is already playable. */
async function withBackoff(attempt, tries) {
  for (let pause = 2000; ; pause *= 2) {
    try {
      return await attempt();
    } catch (error) {
      if (--tries === 0 || error.name === "SecurityError") throw error;
      await new Promise((resolve) => {
        addEventListener("online", resolve, { once: true });
        setTimeout(resolve, Math.min(pause, 60_000));
      });
    }
  }
}

function licencesUrl() {
  if (!build.oneFile) return "licences.txt";
  // Browsers refuse to follow a link to a data: address.
  const text = Uint8Array.from(atob(address("licences.txt").split(",")[1]), (c) => c.charCodeAt(0));
  return URL.createObjectURL(new Blob([text], { type: "text/plain;charset=utf-8" }));
}
