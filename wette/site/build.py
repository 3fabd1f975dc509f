"""Builds the site from a checkout."""

import base64
import hashlib
import json
from pathlib import PurePosixPath

from wette.site import assets, node
from wette.site.archives import archives
from wette.site.catalogues import compile_catalogues
from wette.site.files import Files, media_type
from wette.site.licences import licences
from wette.site.page import THEME_COLOUR, Edition, page, sha256
from wette.site.styles import styles

# What the loader fetches before the game is playable. The progress bar counts the large files.
_METERED = ("pyodide.wasm", "library.bin", "game.bin")
_FIRST = (*_METERED, "runtime.js", "boot.mjs", "page.mjs", "pages.css")
_ICONS = ("icon.svg", *(f"icon-{size}.png" for size in assets.ICON_SIZES))
_UNSIGNED = "build-id-to-come"


def build() -> Files:
    node.install_packages()
    compile_catalogues()
    python, snapshot = archives()
    scripts, packages = assets.scripts()
    parts = python | scripts | styles() | assets.art()
    parts["pyodide.wasm"] = assets.interpreter()
    parts["licences.txt"] = licences([*packages, assets.FONT_PACKAGE])
    return _hosted(parts, snapshot) | {"wette.html": _one_file(parts)}


def _hosted(parts: Files, snapshot: list[str]) -> Files:
    fetched = (*_FIRST, "snapshot-worker.js")
    at = {name: _address(name, parts[name]) for name in (*fetched, *_ICONS, "font.woff2")}
    site = {address: parts[name] for name, address in at.items()}
    site |= {"licences.txt": parts["licences.txt"], "manifest.webmanifest": _manifest(at)}
    files = {
        name: {"url": at[name], "size": len(parts[name]), "type": media_type(name)}
        for name in fetched
    }
    offline = {path: {"sha256": sha256(site[path]), "type": media_type(path)} for path in site}
    offline["./"] = {"type": media_type("index.html")}

    about = {"files": files, "metered": _METERED, "snapshot": snapshot, "download": "wette.html"}
    index = page(parts, Edition(at, about | {"id": _UNSIGNED}, "'self'"))
    release = _digest(index + parts["sw.js"] + json.dumps(offline).encode())
    header = f"const RELEASE={json.dumps({'id': release, 'files': offline})};"
    site["sw.js"] = header.encode() + parts["sw.js"]
    site["index.html"] = index.replace(_UNSIGNED.encode(), release.encode())
    return site


def _one_file(parts: Files) -> bytes:
    parts = parts | {"pyodide.wasm": assets.packed_interpreter()}
    names = (*_FIRST, "licences.txt")
    at = {name: _embedded(name, parts[name]) for name in (*names, "icon.svg", "font.woff2")}
    # A page on disk may not import its neighbours, so an import map stands in for them.
    modules = {f"./{name}": at.pop(name) for name in names if name.endswith(".mjs")}
    files = {name: {"url": at.get(name, name)} for name in names}
    about = {"files": files, "oneFile": True, "download": None}
    return page(parts, Edition(at, about, "data:", modules))


def _manifest(at: dict[str, str]) -> bytes:
    icons = [
        {"src": at[f"icon-{size}.png"], "sizes": f"{size}x{size}", "purpose": purpose}
        for size in (192, 512)
        for purpose in ("any", "maskable")
    ]
    manifest = {
        "name": "Wette",
        "short_name": "Wette",
        "start_url": ".",
        "scope": ".",
        "display": "standalone",
        "background_color": THEME_COLOUR,
        "theme_color": THEME_COLOUR,
        "categories": ["games"],
        "icons": icons,
    }
    return json.dumps(manifest, indent=2).encode()


def _address(name: str, content: bytes) -> str:
    """Named after its content, a file is never mistaken for another release's, or sent again."""
    path = PurePosixPath(name)
    return f"app/{path.stem}-{_digest(content)}{path.suffix}"


def _embedded(name: str, content: bytes) -> str:
    return f"data:{media_type(name).split(';')[0]};base64,{base64.b64encode(content).decode()}"


def _digest(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()[:12]
