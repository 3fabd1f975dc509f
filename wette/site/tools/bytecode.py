"""Selects the library modules that the game needs, and compiles Python for the browser.

python.mjs runs this inside Pyodide. All that ends up in `sys.modules` is sent to the browser, so
this file imports only what Pyodide starts with, apart from the scanner.
"""

import _imp
import ast
import importlib.util
import json
import marshal
import sys
import zipfile
from collections.abc import Iterable, Iterator
from functools import cache
from pathlib import Path
from types import CodeType

from wette.site.tools.imports import imports

# The library imports these in functions that the game never calls: help, tests, sockets, shells.
EXCLUDED = {
    *("_pyrepl", "argparse", "bz2", "code", "compression", "ctypes", "difflib", "doctest", "email"),
    *("getopt", "gzip", "http", "lzma", "multiprocessing", "optparse", "pdb", "pickle", "pprint"),
    *("pydoc", "rlcompleter", "ssl", "statistics", "tarfile", "test", "tracemalloc", "unittest"),
    *("_pydatetime", "_pydecimal", "_pyio", "urllib", "webbrowser", "zoneinfo"),
    *("calendar", "csv", "py_compile", "pyodide._nodesock_transport"),
    *("importlib.metadata", "concurrent.futures.process", "concurrent.futures.thread"),
}  # fmt: skip


def run(text: str) -> list[tuple[str, bytes]]:
    """Answers `text`, a JSON request from wette/site/archives.py, with (path, content) pairs.

    If its `task` is "library", they are the library modules that the game needs. Otherwise they are
    its `sources`, code by path, compiled to .pyc content.
    """
    request = json.loads(text)
    if request["task"] == "library":
        return list(library(request["sources"], request["start"], request["all"]))
    sources = request["sources"].items()
    return [(path, pyc(compile(undocumented(source), path, "exec"))) for path, source in sources]


def undocumented(source: str) -> ast.Module:
    """Parses the game's source, and cuts each docstring down to a dot to keep the download small.

    The dot stays because `dataclass` spends time on generating a docstring for a class with none.
    """
    tree = ast.parse(source)
    for node in ast.walk(tree):
        match node:
            case ast.Expr(value=ast.Constant(value=str()) as docstring):
                docstring.value = "."
    return tree


def pyc(code: CodeType) -> bytes:
    return importlib.util.MAGIC_NUMBER + bytes(12) + marshal.dumps(code)


def library(
    extra: dict[str, str], start: list[str], every: list[str]
) -> Iterator[tuple[str, bytes]]:
    """Yields (path, bytecode) for each library module in use, and then snapshot.txt.

    That file names the modules to import before Python's memory is saved for later visits. `extra`
    has the sources of third-party packages, by path. `every` names all that the game imports, and
    `start` what its start-up imports. Those are really imported, to see what they load. What the
    loaded modules import inside functions is added, but only one level deep.
    """
    for path, source in extra.items():
        Path(path).parent.mkdir(parents=True, exist_ok=True)
        Path(path).write_text(source, encoding="utf-8")
    importlib.invalidate_caches()
    with zipfile.ZipFile("/lib/python{}{}.zip".format(*sys.version_info)) as archive:
        sources = {path: archive.read(path).decode() for path in archive.namelist()} | extra
    paths = {module_name(path): path for path in sources if path.endswith(".py")}
    built_in = {name for name in paths if _imp.is_frozen(name) or "._bootstrap" in name}

    @cache
    def code(name: str) -> CodeType:
        """Returns the compiled code of the library module with this dotted name."""
        # Optimisation level 2 leaves out docstrings and assertions.
        return compile(sources[paths[name]], paths[name], "exec", dont_inherit=True, optimize=2)

    def imported_by(modules: Iterable[str]) -> set[str]:
        return {found for name in modules for found in imports(code(name)) if found in paths}

    # Importing PyScript's package needs a browser, so that package is only scanned.
    pyscript = {name for name in paths if name.split(".")[0] == "pyscript"}
    preloaded = ((paths.keys() & start) | imported_by(pyscript)) - pyscript
    loaded = load(preloaded | ((paths.keys() & every) - pyscript)) & paths.keys()
    on_demand = {name for name in imported_by(loaded) - pyscript if not is_excluded(name)}
    for name in sorted(((load(on_demand) & paths.keys()) | pyscript) - built_in):
        yield f"{paths[name]}c", pyc(code(name))
    yield "snapshot.txt", " ".join(sorted(preloaded & loaded)).encode()


def is_excluded(name: str) -> bool:
    return any(name == barred or name.startswith(f"{barred}.") for barred in EXCLUDED)


def module_name(path: str) -> str:
    return path.removesuffix(".py").removesuffix("/__init__").replace("/", ".")


def load(names: Iterable[str]) -> set[str]:
    """Imports these modules, and returns the names of all modules that are loaded by now."""
    for name in sorted(names):
        try:
            __import__(name)
        except ImportError:
            continue  # The module is for another platform.
    return set(sys.modules) - {"modulefinder"}
