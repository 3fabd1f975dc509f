"""Packs the game and the library modules in use, as bytecode for the page's Python."""

import hashlib
import importlib.util
import json
from importlib import metadata

from wette.site import node
from wette.site.files import Files
from wette.site.imports import Needs, needs
from wette.site.packing import packed

DEPENDENCIES = ("htpy", "markupsafe", "qrcodegen")
_NOT_IN_THE_PAGE = ("wette/site/", "wette/cli/", "wette/strategy/arena/", "wette/__main__.py")
_TEXT, _BINARY = (".py", ".json", ".svg"), (".mo", ".bin")

# Codecs are found by name, so no import shows them. Files that people open come in these.
_CODECS = (
    "utf_8_sig",
    "utf_16",
    "utf_16_be",
    "utf_16_le",
    "utf_32",
    "utf_32_be",
    "utf_32_le",
    "ascii",
    "latin_1",
)


def archives() -> Files:
    files = _game_files()
    sources = {name: files.pop(name).decode() for name in list(files) if name.endswith(".py")}
    start, everything = needs(sources)
    library = _library(start, everything)
    pure = sorted(name for name in start.modules if not name.startswith("wette.browser"))
    # What static/boot/snapshot-worker.js imports.
    files["wette/snapshot.txt"] = b" ".join([library.pop("started"), *map(str.encode, pure)])
    game = {f"{path}c": code for path, code in _compile(sources).items()} | files
    return library | packed("game.bin", _joined(game))


def _joined(files: Files) -> bytes:
    """What static/boot/archive.js reads. As one stream it packs far better than a zip."""
    sizes = json.dumps({path: len(content) for path, content in files.items()})
    return b"".join([sizes.encode(), b"\n", *files.values()])


def _game_files() -> Files:
    """The page's modules, and the data beside them."""
    paths = (path for path in (node.ROOT / "wette").rglob("*") if path.suffix in _TEXT + _BINARY)
    named = sorted((path.relative_to(node.ROOT).as_posix(), path) for path in paths)
    return {
        # Reading as text leaves no trace of a checkout's line endings.
        name: path.read_text("utf-8").encode() if path.suffix in _TEXT else path.read_bytes()
        for name, path in named
        if not name.startswith(_NOT_IN_THE_PAGE)
    }


def _library(start: Needs, everything: Needs) -> Files:
    request = {
        "task": "library",
        "sources": _dependency_sources(),
        "start": sorted(_modules(start) | {f"encodings.{codec}" for codec in _CODECS}),
        "all": sorted(_modules(everything)),
    }

    def make() -> Files:
        files = node.tool("python", request)
        return {"started": files.pop("started")} | packed("library.bin", _joined(files))

    return node.cached("library", request, make)


def _modules(needed: Needs) -> set[str]:
    """Leaves out classes and functions, so that importing one more of those rebuilds nothing."""
    return {name for name in needed.library if "." not in name or _is_submodule(name)}


def _is_submodule(name: str) -> bool:
    try:
        return importlib.util.find_spec(name) is not None
    except ImportError:
        # Only the page has Pyodide's and PyScript's packages, so only the page can tell.
        return name.startswith(("pyodide.", "pyscript.")) and name.islower()


def _dependency_sources() -> dict[str, str]:
    sources: dict[str, str] = {}
    for name in DEPENDENCIES:
        package = metadata.distribution(name)
        paths = sorted(path for path in package.files or () if path.suffix == ".py")
        sources |= {path.as_posix(): path.read_text("utf-8") for path in paths}
    return sources


def _compile(sources: dict[str, str]) -> Files:
    """Bytecode by path. Only what has changed is compiled."""
    tools = node.fingerprint("bytecode")
    keys = {
        path: hashlib.sha256(tools + path.encode() + text.encode()).hexdigest()
        for path, text in sources.items()
    }
    known = node.recall("bytecode")
    if changed := {path: text for path, text in sources.items() if keys[path] not in known}:
        fresh = node.tool("python", {"task": "compile", "sources": changed})
        known |= {keys[path]: code for path, code in fresh.items()}
        node.remember("bytecode", {key: known[key] for key in keys.values()})
    return {path: known[key] for path, key in keys.items()}
