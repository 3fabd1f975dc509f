"""Builds an export's scripts, styles, font and icons from static/ and the pinned packages."""

import json
import string

from wette.site import node
from wette.site.archives import pack
from wette.site.files import Files, read_folder

STATIC = node.ROOT / "static"
FONT_PACKAGE = "node_modules/@fontsource-variable/fredoka"

# An export's font has only these letters. Others fall back on a font of the device.
_LETTERS = string.printable + "ÄÖÜäöüßÀÂÆÇÉÈÊËÎÏÔŒÙÛŸàâæçéèêëîïôœùûÿ\u00a0\u00ad«»„“”‚‘’–—…·×−°"
# The entry points in static/. Each becomes a bundle of the same file name.
_ENTRIES = (
    *("boot/own-address.js", "boot/support.js", "boot/early.js", "boot/loader.js"),
    *("boot/xz.js", "boot/boot.js", "boot/page.js", "boot/snapshot-worker.js", "boot/sw.js"),
    *("boot/rescue.js", "boot/not-found.js", "boot/first.css", "css/pages.css"),
)


def bundles() -> tuple[Files, list[str]]:
    """Returns the scripts, styles and interpreter, and the folders of the npm packages in them.

    The files are minified or compressed for an export, and keyed by name. The folders, such as
    "node_modules/pyodide", are for the licence notices.
    """
    boot, dom, css = (read_folder(STATIC / folder) for folder in ("boot", "dom", "css"))
    # Pyodide's bundle is cached apart from the others, since it is slow to make and rarely changes.
    runtime = _bundle("runtime", ("boot/runtime.js",), (boot["runtime.js"], boot["no-network.js"]))
    others = _bundle("bundles", _ENTRIES, (boot, dom, css))
    packages = json.loads(runtime.pop("packages.json")) + json.loads(others.pop("packages.json"))
    packed = pack("pyodide.bin", runtime.pop("pyodide.wasm"))
    packed |= pack("styles.bin", others.pop("pages.css"))
    return runtime | others | packed, packages


def _bundle(step: str, entries: tuple[str, ...], sources: object) -> Files:
    return node.cached(step, (entries, sources), lambda: node.tool("bundle", entries))


def art() -> Files:
    """Returns the font, cut down to the letters in use, and the app's icons, by file name.

    The files are font.woff2, icon.svg, and icon-N.png for 180, 192 and 512 pixels.
    """
    icon = (STATIC / "art" / "icon.svg").read_text("utf-8")
    request = {"fontPackage": FONT_PACKAGE, "letters": _LETTERS, "icon": icon}
    return node.cached("art", request, lambda: node.tool("art", request))
