"""The site's scripts, styles, font and icons, from static/ and the pinned packages."""

import json
import string

from wette.site import node
from wette.site.files import Files, read_folder
from wette.site.packing import packed

STATIC = node.ROOT / "static"
FONT_PACKAGE = "node_modules/@fontsource-variable/fredoka"
ICON_SIZES = (180, 192, 512)

_LETTERS = string.printable + "ÄÖÜäöüßÀÂÆÇÉÈÊËÎÏÔŒÙÛŸàâæçéèêëîïôœùûÿ\u00a0«»„“”‚‘’–—…·×−°"
_PAGE_SCRIPTS = (
    *("boot/slash.js", "boot/support.js", "dom/early.js", "boot/loader.js", "boot/rescue.js"),
    *("boot/xz.js", "boot/boot.js", "boot/page.js", "boot/snapshot-worker.js", "boot/sw.js"),
)


def scripts() -> tuple[Files, list[str]]:
    """The bundles and the interpreter, and the folders of the packages in them."""
    boot, dom = read_folder(STATIC / "boot"), read_folder(STATIC / "dom")
    runtime = node.cached("runtime", (boot["runtime.js"], boot["no-network.js"]), _runtime)
    entries = [f"static/{name}" for name in _PAGE_SCRIPTS]
    others = node.cached("scripts", (boot, dom), lambda: node.tool("scripts", entries))
    packages = json.loads(runtime.pop("packages.json")) + json.loads(others.pop("packages.json"))
    return runtime | others, packages


def _runtime() -> Files:
    files = node.tool("scripts", ["static/boot/runtime.js"])
    interpreter = packed("pyodide.bin", files.pop("pyodide.wasm"))
    return files | interpreter


def art() -> Files:
    icon = (STATIC / "art" / "icon.svg").read_text("utf-8")
    request = {
        "font": f"{FONT_PACKAGE}/files/fredoka-latin-wght-normal.woff2",
        "letters": _LETTERS,
        "weights": {"min": 400, "max": 600},
        "icon": icon,
        "sizes": ICON_SIZES,
    }
    return node.cached("art", request, lambda: node.tool("art", request)) | {
        "icon.svg": icon.encode()
    }
