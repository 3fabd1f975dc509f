"""Assembles the built parts into the two editions: a folder for a host, and one HTML file."""

import base64
import json
from pathlib import PurePosixPath

from wette.engine.cards import Deck
from wette.formats.decks import dumps_deck
from wette.site.files import NOT_FOUND, Files, hex_digest, media_type, sha256
from wette.site.index import index, rules_script
from wette.site.status import not_found

_PACKED = ("pyodide.bin", "library.bin", "game.bin", "styles.bin")
_MODULES = ("boot.js", "page.js", "xz.js")
# The files that the game needs in order to start.
_REQUIRED = (*_PACKED, *_MODULES, "runtime.js")
# The loader also requests these, but the game does not wait for them.
_EXTRAS = ("rules.js", "snapshot-worker.js", "icon-180.png")
_MANIFEST_ICONS = ("icon-192.png", "icon-512.png")
# A release's id is a digest of its HTML, so the HTML has this placeholder until it is complete.
_NO_ID = "build-id-to-come"


def assemble(parts: Files, deck: Deck | None = None) -> Files:
    """Returns the files of the static site by path, with the one-file game wette.html among them.

    `parts` are the built files by name. If a deck is given, a first visit plays that deck.
    """
    text = dumps_deck(deck) if deck else None
    pages = {"wette.html": _one_file(parts, text), NOT_FOUND: not_found(parts["not-found.js"])}
    return _hosted(parts, text) | pages


def _hosted(parts: Files, deck: str | None) -> Files:
    """Returns index.html, the files that it loads, and the service worker that caches them.

    The result goes by path in the site. `parts` are the built files by name, and `deck` is the JSON
    of the deck that a first visit plays, or None for the standard one.
    """
    parts = parts | {"rules.js": rules_script(deck)}
    hashed = (*_REQUIRED, *_EXTRAS, "rescue.js", "font.woff2", *_MANIFEST_ICONS)
    urls = {name: _hashed_url(name, parts[name]) for name in hashed}
    manifest = "manifest.webmanifest"
    for icon in _MANIFEST_ICONS:
        parts[manifest] = parts[manifest].replace(icon.encode(), urls[icon].encode())
    urls |= {name: name for name in ("licences.txt", manifest)}
    site = {url: parts[name] for name, url in urls.items()}
    offline = {url: {"sha256": _cached_digest(name, parts)} for name, url in urls.items()}

    files = {name: _describe(name, urls[name], parts) for name in (*_REQUIRED, *_EXTRAS)}
    html = index(parts, urls, {"id": _NO_ID, "files": files, "download": "wette.html"}, deck)
    release = _short_digest(html + parts["sw.js"] + json.dumps(offline).encode())
    site["index.html"] = html.replace(_NO_ID.encode(), release.encode(), 1)
    offline["./"] = {"sha256": sha256(site["index.html"])}
    header = f"const RELEASE={json.dumps({'id': release, 'files': offline})};"
    return site | {"sw.js": header.encode() + parts["sw.js"]}


def _one_file(parts: Files, deck: str | None) -> bytes:
    """Returns wette.html, which has every file in it as a data: URL.

    `parts` are the built files by name, and `deck` is the JSON of the deck that a first visit
    plays, or None for the standard one.
    """
    names = (*_REQUIRED, "licences.txt")
    urls = {name: _data_url(name, parts[name]) for name in (*names, "font.woff2")}
    # PyScript takes no data: URL as its interpreter, so an import map gives each module a path.
    modules = {f"./{name}": urls.pop(name) for name in _MODULES}
    files = {name: _describe(name, urls.get(name, name), parts) for name in names}
    html = index(parts, urls, {"id": _NO_ID, "files": files, "oneFile": True}, deck, modules)
    return html.replace(_NO_ID.encode(), _short_digest(html).encode(), 1)


def _describe(name: str, url: str, parts: Files) -> dict[str, object]:
    """Returns what the loader needs to fetch and verify `parts[name]` from `url`.

    The keys are `url`, `size` in bytes and `sha256`. An xz file also has `packed`, and its digest
    is that of the unpacked content. static/boot/build.js reads them.
    """
    about = {"url": url, "size": len(parts[name]), "sha256": _cached_digest(name, parts)}
    return about | {"packed": True} if name in _PACKED else about


def _cached_digest(name: str, parts: Files) -> str:
    """Returns the base64 SHA-256 of `parts[name]` as the offline cache holds it: unpacked."""
    return parts[f"{name}.sha256"].decode() if name in _PACKED else sha256(parts[name])


def _hashed_url(name: str, content: bytes) -> str:
    """Returns "app/STEM-DIGEST.SUFFIX" for a file, which can be cached for ever under that URL."""
    path = PurePosixPath(name)
    return f"app/{path.stem}-{_short_digest(content)}{path.suffix}"


def _data_url(name: str, content: bytes) -> str:
    return f"data:{media_type(name)};base64,{base64.b64encode(content).decode()}"


def _short_digest(content: bytes) -> str:
    return hex_digest(content)[:12]
