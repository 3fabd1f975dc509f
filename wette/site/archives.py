"""Collects the Python that runs in the browser, and packs it as bytecode for an export."""

import importlib.util
import json
import lzma
from importlib import metadata

from wette.site import node
from wette.site.files import Files, hex_digest, sha256
from wette.site.tools.imports import imports

# The third-party packages that run in the browser.
DEPENDENCIES = ("htpy", "markupsafe", "qrcodegen")
_NOT_IN_THE_APP = ("wette/site/", "wette/cli/", "wette/strategy/arena/", "wette/__main__.py")
_TEXT, _BINARY = (".py", ".json", ".svg"), (".mo", ".bin")

# Python finds a codec by name, so no import shows it. Files that players open use these.
_CODECS = ["ascii", "latin_1", "utf_8_sig"]
_CODECS += [f"utf_{bits}{order}" for bits in (16, 32) for order in ("", "_be", "_le")]


def game_files() -> Files:
    """Returns the modules of `wette` that run in the browser, and their data files.

    The result maps each path in the checkout, such as "wette/games.py", to its content.
    """
    paths = (path for path in (node.ROOT / "wette").rglob("*") if path.suffix in _TEXT + _BINARY)
    named = sorted((path.relative_to(node.ROOT).as_posix(), path) for path in paths)
    return {
        # Reading as text normalises line endings, so every checkout builds the same bytes.
        name: path.read_text("utf-8").encode() if path.suffix in _TEXT else path.read_bytes()
        for name, path in named
        if not name.startswith(_NOT_IN_THE_APP)
    }


def dependency_sources() -> dict[str, str]:
    """Returns the source of each module of `DEPENDENCIES`, as installed, by path."""
    paths = (path for name in DEPENDENCIES for path in sorted(metadata.files(name) or ()))
    return {path.as_posix(): path.read_text("utf-8") for path in paths if path.suffix == ".py"}


def archives() -> Files:
    """Returns the browser's Python as two xz archives of bytecode, by file name.

    library.bin has the library modules in use, and game.bin has `wette` with its data files. Each
    comes with a `.sha256` file, its digest before compression.
    """
    files = game_files()
    sources = {name: files.pop(name).decode() for name in list(files) if name.endswith(".py")}
    game = {f"{path}c": code for path, code in _compile(sources).items()} | files
    return _library(sources) | pack("game.bin", _concatenate(game))


def pack(name: str, content: bytes) -> Files:
    """Returns the content as xz under `name`, and its digest before packing under `name`.sha256."""
    # The decoder (static/boot/xz.js) allocates the whole dictionary, and supports only CRC-32.
    dictionary = min(max(len(content), 1 << 12), 1 << 23)
    # `pb` is 0 because neither bytecode nor WebAssembly is aligned to word boundaries.
    method = {"id": lzma.FILTER_LZMA2, "preset": 9, "dict_size": dictionary, "lc": 4, "pb": 0}

    def make() -> Files:
        return {name: lzma.compress(content, check=lzma.CHECK_CRC32, filters=[method])}

    digest = sha256(content)
    return node.cached(name, digest, make) | {f"{name}.sha256": digest.encode()}


def _concatenate(files: Files) -> bytes:
    """Returns the files as one archive: a line of JSON from path to size, then their contents.

    static/boot/archive.js reads it. As one stream it compresses better than a zip.
    """
    sizes = json.dumps({path: len(content) for path, content in files.items()})
    return b"".join([sizes.encode(), b"\n", *files.values()])


def _library(sources: dict[str, str]) -> Files:
    """Returns library.bin, the compressed bytecode of the library modules that the game needs.

    `sources` has the game's source code by path. The result also holds library.bin.sha256.
    """
    needs = {path: _library_imports(path, text) for path, text in sources.items()}
    # The snapshot cannot hold wette.browser, which needs a document, but can hold its imports.
    start = {name for path in needs if path.startswith("wette/browser/") for name in needs[path]}
    request = {
        "task": "library",
        "sources": dependency_sources(),
        "start": sorted(start | {f"encodings.{codec}" for codec in _CODECS}),
        "all": sorted(set().union(*needs.values())),
    }
    files = node.cached("library", request, lambda: node.tool("python", request))
    return pack("library.bin", _concatenate(files))


def _library_imports(path: str, source: str) -> set[str]:
    """Returns the names of the modules outside `wette` that `source`, the code at `path`, imports.

    Classes and functions are left out, so that importing one more does not rebuild the library.
    """
    names = imports(compile(source, path, "exec"))
    return {name for name in names if name.split(".")[0] != "wette" and _is_module(name)}


def _is_module(name: str) -> bool:
    """Tells whether an imported dotted name is a module, and not a class or function in one."""
    try:
        return "." not in name or importlib.util.find_spec(name) is not None
    except ImportError:
        # Pyodide's own package is not installed here, so its modules are told by their case.
        return name.startswith("pyodide.") and name.islower()


def _compile(sources: dict[str, str]) -> Files:
    """Returns .pyc content for Pyodide's Python by path, given `sources`, the code by path.

    Sources that have not changed come from the build cache.
    """
    tools = node.fingerprint("bytecode")
    keys = {path: hex_digest(f"{tools}{path}{text}".encode()) for path, text in sources.items()}
    known = node.read_cache("bytecode")
    if changed := {path: text for path, text in sources.items() if keys[path] not in known}:
        fresh = node.tool("python", {"task": "compile", "sources": changed})
        known |= {keys[path]: code for path, code in fresh.items()}
        node.write_cache("bytecode", {key: known[key] for key in keys.values()})
    return {path: known[key] for path, key in keys.items()}
