"""licences.txt names all that the site ships, also what is hidden inside a package."""

import json
import lzma
import re
from pathlib import PurePosixPath

import pytest

from wette.site.assets import bundles
from wette.site.node import ROOT

PACKAGES = ROOT / "node_modules"
# Packages that a bundled one depends on, but only for types, for Node.js or for a plug-in.
LEFT_OUT = {"@types/emscripten", "ws", "add-promise-listener"}
# The works in Pyodide's binary and script, each with a text that gives it away there.
TRACES = {
    b"mimalloc: error": "mimalloc",
    b"hiwire_": "hiwire",
    b"MiniLZ4": "MiniLZ4",
    b"PyInit__zstd": "pyzstd",
    b"ZSTD_": "Zstandard",
    b"PyInit__bz2": "bzip2",
    b"PyInit__lzma": "liblzma",
    b"PyInit__sqlite3": "SQLite",
    b"PyInit__ctypes": "libffi",
    b"PyInit__decimal": "libmpdec",
    b"PyInit_pyexpat": "expat",
    b"PyInit_unicodedata": "Unicode",
    b"Mark Adler": "zlib",
    b"/compiler-rt/": "compiler-rt",
    b"/libcxxabi/": "libc++abi",
}


@pytest.fixture(scope="module")
def titles(site):
    """The first line of each notice, and of each part of one."""
    return re.findall(r"^[=-]{78}\n(.+)", site["licences.txt"].decode(), flags=re.M)


def missing(works, titles):
    words = set(re.split(r"[\s,]+", " ".join(titles)))
    return set(works) - words


def about(folder):
    return json.loads((folder / "package.json").read_bytes())


def test_each_bundled_work_has_its_licence_text(site):
    notices = {
        notice.split()[0]: notice
        for notice in site["licences.txt"].decode().split(f"\n{'=' * 78}\n")[1:]
    }
    assert min(map(len, notices.values())) > 500
    assert "Mozilla Public License Version 2.0" in notices["pyodide"]
    assert "Apache License" in notices["@pyscript/core"]
    assert "SIL OPEN FONT LICENSE" in notices["@fontsource-variable/fredoka"]
    assert "PYTHON SOFTWARE FOUNDATION LICENSE" in notices["What"]
    assert notices.keys() >= {"polyscript", "xz-decompress", "htpy", "markupsafe"}
    assert "Permission is hereby granted" in notices["qrcodegen"]


def test_the_licences_say_that_pyodide_is_patched_and_hold_the_patch(site):
    text = site["licences.txt"].decode()
    assert "The Pyodide and the PyScript in this site are patched" in text
    assert (ROOT / "wette/site/tools/patches.mjs").read_text("utf-8") in text


def test_every_dependency_of_a_bundled_package_is_named(titles):
    """A package may hold a finished bundle of its dependencies, which the build cannot see into."""
    bundled = [about(ROOT / folder) for folder in bundles()[1]]
    works = {name for it in bundled for name in (it["name"], *it.get("dependencies", ()))}
    assert missing(works, titles) == LEFT_OUT


def test_the_code_that_pyodide_has_copied_in_is_named(titles):
    sources = json.loads((PACKAGES / "pyodide/pyodide.mjs.map").read_bytes())["sources"]
    copied = {PurePosixPath(path).stem for path in sources if "/vendor/" in path}
    assert copied and not missing(copied, titles)


def test_the_work_that_the_decoder_credits_is_named(titles):
    folder = PACKAGES / "xz-decompress"
    banner = (folder / about(folder)["main"]).read_text("utf-8").partition("*/")[0]
    credited = re.findall(r"(\S+) (?:\(c\)|by) .*License:", banner)
    assert len(credited) == banner.count("License:") > 0
    assert not missing(credited, titles)


def test_the_libraries_in_the_interpreter_are_named(site, titles):
    (wasm,) = (content for name, content in site.items() if name.startswith("app/pyodide-"))
    (script,) = (content for name, content in site.items() if name.startswith("app/runtime-"))
    shipped = lzma.decompress(wasm) + script
    found = {work for trace, work in TRACES.items() if trace in shipped}
    assert found and not missing(found, titles)


@pytest.mark.parametrize("name", ["pyodide", "xz-decompress"])
def test_the_list_of_what_is_inside_a_binary_is_of_the_pinned_version(name):
    """After an upgrade, look into the new binary before you change the version in the list."""
    heading = (ROOT / f"static/licences/inside-{name}.txt").read_text("utf-8").partition("\n")[0]
    assert f" {about(PACKAGES / name)['version']} " in heading
