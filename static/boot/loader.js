// Starts everything that Python needs at once, then hands over to PyScript.
import { address, build, serviceWorkers } from "./build.js";
import { archive, compiled, downloads, load, run } from "./download.js";
import { forgetSnapshot, handOver, install, makeSnapshot, readSnapshot } from "./offline.js";
import { admitRelease } from "./releases.js";
import { announceOffline, offerRetry, show, tooOld } from "./status.js";

const root = document.documentElement;
const parsed = document.readyState === "loading" && new Promise((resolve) => addEventListener("DOMContentLoaded", resolve));
const ready = new Promise((resolve) => {
  new MutationObserver(resolve).observe(root, { attributeFilter: ["data-ready"] });
});

if (!tooOld) start();

function start() {
  performance.mark("wette:loader");
  // A first visit fetches these in turn, so that Python starts while the game is on its way.
  const library = archive("library.bin");
  const wasm = compiled("pyodide.bin", library);
  const runtime = { library, wasm, game: archive("game.bin", wasm), snapshot: readSnapshot() };
  // boot.js reads `runtime`, and adds `pyodide` and `restored`.
  globalThis.wetteBoot = { runtime, deck: build.deck, download: build.download, licences: licences() };
  runPyScript().catch(failed);
  if (!build.oneFile && !serviceWorkers()?.controller) fetchRules();
  // Resolves, once the work behind the scenes is over, to whether the game plays offline.
  wetteBoot.settled = ready
    .then(settle)
    .catch((error) => {
      console.warn(error);
      return false;
    })
    .finally(() => downloads.clear());
}

/** To read during a long download. Without them, a tap on the rules waits for Python. */
function fetchRules() {
  document.head.append(Object.assign(document.createElement("script"), { src: address("rules.js") }));
}

async function runPyScript() {
  const [pyodide, boot, page] = [run("runtime.js", "wetteRuntime"), load("boot.js"), load("page.js")];
  const styles = archive("styles.bin").then(adopt);
  const fetched = Promise.all([boot, page, pyodide, styles, parsed]);
  await admitRelease(fetched).catch(console.warn);
  const [{ url }, { module }] = await fetched;
  const script = document.querySelector("script[type=py]");
  const config = JSON.parse(script.getAttribute("config"));
  if (!build.oneFile) script.setAttribute("config", JSON.stringify({ ...config, interpreter: url }));
  script.addEventListener("py:done", () => "ready" in root.dataset || failed("Python stopped"));
  wetteBoot.failed = failed;
  await module.startPyScript();
}

async function failed(error) {
  console.error(error);
  await forgetSnapshot().catch(console.warn);
  await offerRetry("broken");
  location.reload();
}

/** The styles of the pages, which the first frame does without. */
function adopt(styles) {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(new TextDecoder().decode(styles));
  document.adoptedStyleSheets = [...document.adoptedStyleSheets, sheet];
}

async function settle() {
  performance.mark("wette:ready");
  show("done");
  const { runtime } = wetteBoot;
  await new Promise((painted) => setTimeout(painted, 50));
  if (!build.oneFile) offerInstalling();
  if (!serviceWorkers()) return false;
  await handOver();
  // A device with no room would fail for ever.
  if (!(await untilOnline(install, 8))) return false;
  if (!wetteBoot.restored) {
    const [library, wasm, game] = await Promise.all([runtime.library, runtime.wasm, runtime.game]);
    await makeSnapshot({ library, wasm, game }).catch(console.warn);
  }
  announceOffline();
  return true;
}

/** Any sooner, the browser's requests for these would keep an old release's worker from leaving. */
function offerInstalling() {
  const links = { manifest: "manifest.webmanifest", "apple-touch-icon": address("icon-180.png") };
  for (const [rel, href] of Object.entries(links)) {
    document.head.append(Object.assign(document.createElement("link"), { rel, href }));
  }
}

/** The game is playable by now, so a failure is not shown: it waits for the network in silence. */
async function untilOnline(attempt, tries) {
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

function licences() {
  if (!build.oneFile) return "licences.txt";
  // Browsers refuse to follow a link to a data: address.
  const text = Uint8Array.from(atob(address("licences.txt").split(",")[1]), (c) => c.charCodeAt(0));
  return URL.createObjectURL(new Blob([text], { type: "text/plain;charset=utf-8" }));
}
