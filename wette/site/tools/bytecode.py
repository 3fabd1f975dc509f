"""Runs inside Pyodide, from python.mjs: finds the library modules in use, and compiles.

It imports only what Pyodide itself starts with, so it adds nothing to what it finds.
"""

import _imp
import dis
import importlib.util
import json
import marshal
import sys
import zipfile
from collections.abc import Iterable, Iterator
from functools import cache
from pathlib import Path
from types import CodeType

SITE_PACKAGES = Path("/lib/python{}.{}/site-packages".format(*sys.version_info))

# The library imports these inside functions that a page never calls: help, tests, sockets, shells.
NEVER = {
    *("_pyrepl", "argparse", "bz2", "code", "compression", "ctypes", "difflib", "doctest", "email"),
    *("getopt", "gzip", "http", "lzma", "multiprocessing", "optparse", "pdb", "pickle", "pprint"),
    *("pydoc", "rlcompleter", "ssl", "statistics", "tarfile", "test", "tracemalloc", "unittest"),
    *("_pydatetime", "_pydecimal", "_pyio", "urllib", "webbrowser", "zoneinfo"),
    *("importlib.metadata", "concurrent.futures.process", "concurrent.futures.thread"),
}  # fmt: skip


def run(text: str) -> list[tuple[str, bytes]]:
    request = json.loads(text)
    if request["task"] == "library":
        return list(library(request["sources"], request["start"], request["all"]))
    sources = request["sources"].items()
    return [(path, bytecode(compile(source, path, "exec"))) for path, source in sources]


def bytecode(code: CodeType) -> bytes:
    return importlib.util.MAGIC_NUMBER + bytes(12) + marshal.dumps(code)


def library(
    extra: dict[str, str], start: list[str], every: list[str]
) -> Iterator[tuple[str, bytes]]:
    """Each module in use, and the list of those that the start imports."""
    for path, source in extra.items():
        (SITE_PACKAGES / path).parent.mkdir(parents=True, exist_ok=True)
        (SITE_PACKAGES / path).write_text(source, encoding="utf-8")
    importlib.invalidate_caches()
    with zipfile.ZipFile("/lib/python{}{}.zip".format(*sys.version_info)) as archive:
        sources = {path: archive.read(path).decode() for path in archive.namelist()} | extra
    paths = {module_name(path): path for path in sources if path.endswith(".py")}
    built_in = {name for name in paths if _imp.is_frozen(name) or "._bootstrap" in name}

    @cache
    def code(name: str) -> CodeType:
        # Without docstrings and assertions, the library is a quarter smaller.
        return compile(sources[paths[name]], paths[name], "exec", dont_inherit=True, optimize=2)

    def imported_by(modules: Iterable[str]) -> set[str]:
        return {found for name in modules for found in imports(code(name), paths[name])}

    # PyScript's package needs a page to be imported, so it is read instead.
    pyscript = {name for name in paths if name.split(".")[0] == "pyscript"}
    wanted = {*start, *imported_by(pyscript)} - pyscript
    first = loaded_by(wanted & paths.keys()) & paths.keys()
    rest = loaded_by(paths.keys() & every) & paths.keys()
    on_demand = {name for name in imported_by(first | rest) if not never(name)} - pyscript
    rest |= loaded_by(on_demand & paths.keys()) & paths.keys()
    for name in sorted((rest | pyscript) - built_in):
        yield f"{paths[name]}c", bytecode(code(name))
    yield "started", " ".join(sorted(wanted & first)).encode()


def never(name: str) -> bool:
    return any(name == barred or name.startswith(f"{barred}.") for barred in NEVER)


def module_name(path: str) -> str:
    return path.removesuffix(".py").removesuffix("/__init__").replace("/", ".")


def loaded_by(names: Iterable[str]) -> set[str]:
    """All modules that are loaded once these have been imported."""
    for name in sorted(names):
        try:
            __import__(name)
        except ImportError:
            continue  # Meant for another platform.
    return set(sys.modules)


def imports(code: CodeType, path: str) -> Iterator[str]:
    """Every name that could be a module and that the code imports, in its functions too."""
    has_imports = dis.opmap["IMPORT_NAME"] in code.co_code[::2]
    instructions = dis.get_instructions(code) if has_imports else []
    steps = [step for step in instructions if step.opname != "EXTENDED_ARG"]
    for level, members, step in zip(steps, steps[1:], steps[2:], strict=False):
        if step.opname == "IMPORT_NAME":
            package = path.split("/")[: -level.argval] if level.argval else []
            module = ".".join(filter(None, [*package, step.argval]))
            yield module
            yield from (f"{module}.{member}" for member in members.argval or ())
    for constant in code.co_consts:
        if isinstance(constant, CodeType):
            yield from imports(constant, path)
