"""The site's scripts, styles, font and icons, from static/ and the pinned packages."""

import gzip
import json
import string

from wette.site import node
from wette.site.files import Files, read_folder

STATIC = node.ROOT / "static"
FONT_PACKAGE = "node_modules/@fontsource-variable/fredoka"
ICON_SIZES = (180, 192, 512)

_LETTERS = string.printable + "ÄÖÜäöüßÀÂÆÇÉÈÊËÎÏÔŒÙÛŸàâæçéèêëîïôœùûÿ\u00a0\u202f«»„“”‚‘’–—…·×−°"
_PAGE_SCRIPTS = (
    *("boot/support.js", "boot/loader.js", "boot/page.mjs", "boot/snapshot-worker.js"),
    *("boot/boot.mjs", "boot/sw.js", "page/early.js"),
)


def scripts() -> tuple[Files, list[str]]:
    """The bundles, and the folders of the packages in them."""
    boot, page = read_folder(STATIC / "boot"), read_folder(STATIC / "page")
    runtime = node.cached("runtime", boot, lambda: node.tool("scripts", ["static/boot/runtime.js"]))
    entries = [f"static/{name}" for name in _PAGE_SCRIPTS]
    others = node.cached("scripts", (boot, page), lambda: node.tool("scripts", entries))
    packages = json.loads(runtime.pop("packages.json")) + json.loads(others.pop("packages.json"))
    return runtime | others, packages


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


def interpreter() -> bytes:
    return (node.ROOT / "node_modules" / "pyodide" / "pyodide.asm.wasm").read_bytes()


def packed_interpreter() -> bytes:
    return node.cached("wasm", None, lambda: {"gz": gzip.compress(interpreter(), mtime=0)})["gz"]
