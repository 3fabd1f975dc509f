"""What the built site holds."""

import gzip
import json
import lzma
import mimetypes
import re
import struct

import pytest

from wette.browser import durable
from wette.site.files import SiteError, media_type
from wette.site.node import ROOT, tool
from wette.site.tools.imports import imports


def archived(site, name):
    (content,) = (content for path, content in site.items() if path.startswith(f"app/{name}-"))
    return set(json.loads(lzma.decompress(content).partition(b"\n")[0]))


def test_names_can_be_typed_after_60_kb(site):
    (font,) = (content for name, content in site.items() if name.endswith(".woff2"))
    assert len(gzip.compress(site["index.html"], 6)) + len(font) <= 60_000


def test_the_archive_holds_the_page_and_no_command(site):
    game = archived(site, "game")
    assert {"wette/browser/main.pyc", "wette/strategy/players.pyc"} <= game
    assert not [path for path in game if path.startswith(("wette/cli", "wette/site"))]


def test_the_scanner_finds_relative_imports_and_those_in_functions():
    source = "import a.b\nfrom . import c\nclass K:\n    def f():\n        from ..d import e"
    found = set(imports(compile(source, "top/inner/module.py", "exec")))
    assert found == {"a.b", "top.inner", "top.inner.c", "top.d", "top.d.e"}


def test_the_library_has_what_the_game_imports_and_nothing_of_the_build(site):
    library = archived(site, "library")
    assert {"fractions.pyc", "qrcodegen.pyc", "pyscript/ffi.pyc"} <= library
    assert not {"modulefinder.pyc", "argparse.pyc", "unittest/__init__.pyc"} & library


def test_docstrings_are_not_downloaded(site):
    (game,) = (content for name, content in site.items() if name.startswith("app/game-"))
    assert durable.__doc__.splitlines()[0].encode() not in lzma.decompress(game)


def test_an_export_refers_to_no_file_of_the_checkout(site):
    for name in ("index.html", "wette.html"):
        assert not re.search(rb"node_modules/|static/|game\.zip|make plain", site[name])


def test_types_do_not_come_from_the_systems_registry(monkeypatch):
    mimetypes.init()
    for suffix in (".js", ".wasm"):
        monkeypatch.setitem(mimetypes.types_map, suffix, "text/plain")
    assert (media_type("a.js"), media_type("a.wasm")) == ("text/javascript", "application/wasm")


def test_the_manifest_makes_it_installable_under_any_path(site):
    assert b"viewport-fit=cover" in site["index.html"]
    manifest = json.loads(site["manifest.webmanifest"])
    assert (manifest["start_url"], manifest["scope"], manifest["display"]) == (
        ".",
        ".",
        "standalone",
    )
    for icon in manifest["icons"]:
        assert icon["sizes"] == "{}x{}".format(*struct.unpack(">II", site[icon["src"]][16:24]))
    kinds = {(icon["sizes"], icon["purpose"]) for icon in manifest["icons"]}
    assert kinds >= {("192x192", "any"), ("512x512", "any"), ("512x512", "maskable")}


def test_a_host_that_does_not_compress_costs_little_more(site):
    files = [content for name, content in site.items() if name != "wette.html"]
    assert sum(map(len, files)) < 1.3 * sum(len(gzip.compress(content, 6)) for content in files)


def test_packages_are_pinned_and_verified():
    wanted = json.loads((ROOT / "package.json").read_bytes())["dependencies"]
    assert all(re.fullmatch(r"[\d.]+", version) for version in wanted.values())
    locked = json.loads((ROOT / "package-lock.json").read_bytes())["packages"]
    assert all("integrity" in package for path, package in locked.items() if path)


def test_a_build_without_node_says_what_is_missing(monkeypatch, tmp_path):
    monkeypatch.setenv("PATH", str(tmp_path))
    with pytest.raises(SiteError, match=r"needs Node\.js"):
        tool("bundle", [])
