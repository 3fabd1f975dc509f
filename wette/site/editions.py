"""Puts the parts together twice: as a site for a host, and as the game in one file."""

import base64
import hashlib
import json
from pathlib import PurePosixPath

from wette.engine.cards import Deck
from wette.formats.decks import dumps_deck
from wette.site.files import Files, media_type, sha256
from wette.site.index import THEME_COLOUR, Edition, index, rules_script

_PACKED = ("pyodide.bin", "library.bin", "game.bin", "styles.bin")
_MODULES = ("boot.js", "page.js", "xz.js")
_LOADED = (*_PACKED, *_MODULES, "runtime.js")
# The loader fetches these too, and the game does not wait for them.
_EXTRAS = ("rules.js", "snapshot-worker.js", "icon-180.png")
_UNSIGNED = "build-id-to-come"


def assemble(parts: Files, deck: Deck | None = None) -> Files:
    """With a deck, a first visit plays that one."""
    text = dumps_deck(deck) if deck else None
    return _hosted(parts, text) | {"wette.html": _one_file(parts, text)}


def _hosted(parts: Files, deck: str | None) -> Files:
    parts = parts | {"rules.js": rules_script(deck)}
    named = (*_LOADED, *_EXTRAS, "rescue.js", "font.woff2", "icon-192.png", "icon-512.png")
    at = {name: _address(name, parts[name]) for name in named}
    parts["manifest.webmanifest"] = _manifest(at)
    at |= {name: name for name in ("licences.txt", "manifest.webmanifest")}
    site = {address: parts[name] for name, address in at.items()}
    offline = {address: {"sha256": _fingerprint(name, parts)} for name, address in at.items()}

    files = {name: _described(name, at[name], parts) for name in (*_LOADED, *_EXTRAS)}
    html = index(
        parts,
        Edition(at, {"id": _UNSIGNED, "files": files, "download": "wette.html"}, deck, "'self'"),
    )
    release = _digest(html + parts["sw.js"] + json.dumps(offline).encode())
    site["index.html"] = _signed(html, release)
    offline["./"] = {"sha256": sha256(site["index.html"])}
    header = f"const RELEASE={json.dumps({'id': release, 'files': offline})};"
    return site | {"sw.js": header.encode() + parts["sw.js"]}


def _one_file(parts: Files, deck: str | None) -> bytes:
    names = (*_LOADED, "licences.txt")
    at = {name: _embedded(name, parts[name]) for name in (*names, "font.woff2")}
    # A page on disk may not import its neighbours, so an import map stands in for them.
    modules = {f"./{name}": at.pop(name) for name in _MODULES}
    files = {name: _described(name, at.get(name, name), parts) for name in names}
    html = index(
        parts,
        Edition(at, {"id": _UNSIGNED, "files": files, "oneFile": True}, deck, "data:", modules),
    )
    return _signed(html, _digest(html))


def _described(name: str, address: str, parts: Files) -> dict[str, object]:
    about = {"url": address, "size": len(parts[name]), "sha256": _fingerprint(name, parts)}
    return about | {"packed": True} if name in _PACKED else about


def _fingerprint(name: str, parts: Files) -> str:
    """Of the file as the offline cache holds it, which is decoded."""
    return parts[f"{name}.sha256"].decode() if name in _PACKED else sha256(parts[name])


def _signed(html: bytes, release: str) -> bytes:
    return html.replace(_UNSIGNED.encode(), release.encode(), 1)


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
