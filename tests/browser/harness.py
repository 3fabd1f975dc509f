"""The basics of browser tests: a static host that can be made to fail, Chromium, and waiting."""

import os
import shutil
import threading

from playwright.sync_api import expect

from wette.site.node import ROOT
from wette.site.server import Handler, Server

BASE = "/any/path/"
# Chromium resolves this name to loopback but does not trust it, like an address on a home network.
INSECURE_NAME = "wette.test"

# An expression for the object that Python calls as `bridge`, for tests that watch or call it.
BRIDGE = 'globalThis[Symbol.for("polyscript.js_modules")].get("bridge")'


class WatchedHandler(Handler):
    """A handler that logs requests, and fails in the ways that its `Host` is set to."""

    def do_GET(self):
        self.server.requests.append(self.path)
        if self.server.down:
            self.close_connection = True
        else:
            super().do_GET()

    def cache_control(self, name):
        return "max-age=600"  # As on GitHub Pages.

    def send_body(self, body):
        if any(part in self.path for part in self.server.broken):
            body, self.close_connection = body[: len(body) // 2], True
        if any(part in self.path for part in self.server.held):
            self.wfile.write(body[: len(body) // 2])
            self.server.released.wait()
            self.wfile.write(body[len(body) // 2 :])
        else:
            self.wfile.write(body)
        if body:
            self.server.sent.append((self.path, len(body)))


class Host(Server):
    """Serves a site with gzip under a sub-path, on a free port of loopback.

    Set `down` to switch it off, or `site` to publish another release. A path that contains one of
    `broken` is cut off half way; with one of `held`, it pauses there until `released` is set.
    """

    def __init__(self, site, handler=WatchedHandler):
        super().__init__(site, "127.0.0.1", 0, BASE, handler)
        self.url = f"http://127.0.0.1:{self.port}{BASE}"
        self.requests, self.sent = [], []
        self.down, self.broken, self.held = False, [], []
        self.released = threading.Event()
        threading.Thread(target=self.serve_forever, args=[0.02], daemon=True).start()

    def __exit__(self, *details):
        self.released.set()
        self.shutdown()
        self.server_close()


def installed(*names):
    """Returns the path of the first of these programs that is installed, or raises an error."""
    for name in names:
        if path := shutil.which(name) or shutil.which(name, path=ROOT / "build/tools/bin"):
            return path
    raise FileNotFoundError(f"the browser tests need {names[0]}; docs/testing.md lists them")


def chromium_options(playwright):
    own = playwright.chromium.executable_path
    names = ["chromium", "chromium-browser", "google-chrome", own]
    return {
        "executable_path": os.environ.get("WETTE_CHROMIUM") or installed(*names),
        "args": [
            f"--host-resolver-rules=MAP {INSECURE_NAME} 127.0.0.1",
            "--no-proxy-server",
            "--disable-gpu",  # Emulating a missing GPU is much slower than drawing without.
        ],
    }


def wait_until_ready(page):
    page.wait_for_selector("html[data-ready]", state="attached", timeout=90_000)
    return page


def wait_until_settled(page):
    """Waits for the offline cache and the snapshot, and tells whether the game plays offline."""
    return wait_until_ready(page).evaluate("wetteBoot.settled")


def axe_source():
    return (ROOT / "node_modules/axe-core/axe.min.js").read_text("utf-8")


def loader_says(page, words):
    expect(page.locator("#loader")).to_contain_text(words, use_inner_text=True, timeout=90_000)


def retry_until_ready(page):
    """Taps Retry until the app is ready. A download in progress may fail and need another tap."""
    tap_retry = """() => {
      const button = document.querySelector("#loader button");
      if (button?.offsetParent) button.click();
      return document.documentElement.hasAttribute("data-ready");
    }"""
    page.wait_for_function(tap_retry, polling=200, timeout=90_000)
    return page
