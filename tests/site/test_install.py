"""Wette installed outside the checkout, by pip, as its users do it."""

import re
import subprocess
import sys
import tomllib
import venv
from http.client import HTTPConnection

import pytest

from tests.site.checkout import copy_checkout
from wette.formats.decks import shipped_deck
from wette.site.export import RECEIPT
from wette.site.files import read_folder
from wette.site.load import load_site
from wette.site.node import ROOT

PIP = [sys.executable, "-m", "pip", "--quiet", "--disable-pip-version-check"]
PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))
RANGES = PROJECT["project"]["dependencies"]
LOWEST = [each.replace(">=", "==") for each in RANGES]


def wheel(folder):
    build = ["wheel", "--no-deps", "--no-build-isolation", "--wheel-dir", folder, ROOT]
    subprocess.run([*PIP, *build], check=True)
    return next(folder.glob("*.whl"))


def git_url(folder):
    """Pip clones it and builds from nothing, so this also tests that builds repeat, even from a
    checkout with Windows line endings."""
    git = ["git", "-C", copy_checkout(folder, with_packages=False)]
    (folder / ".gitattributes").write_text("* text=auto eol=crlf")
    subprocess.run([*git, "init", "--quiet"], check=True)
    subprocess.run([*git, "add", "."], check=True)
    author = ["-c", "user.name=Test", "-c", "user.email=test@example.com", "-c", "commit.gpgsign=0"]
    subprocess.run([*git, *author, "commit", "--quiet", "--message", "Copy"], check=True)
    return f"git+{folder.as_uri()}"


def test_it_runs_on_ranges_and_is_built_and_tested_on_pins():
    extras = PROJECT["project"]["optional-dependencies"]
    pins = {*extras["build"], *extras["test"]} - {"wette[build]"}
    assert all(">=" in each for each in RANGES) and all("==" in pin for pin in pins)
    assert {re.match(r"\w+", each)[0] for each in RANGES} <= {pin.split("==")[0] for pin in pins}
    assert set(extras["build"]) <= set(PROJECT["build-system"]["requires"]) <= pins


@pytest.mark.parametrize(("source", "beside"), [(wheel, LOWEST), (git_url, [])])
def test_it_plays_serves_and_exports_the_same_site_without_node(source, beside, site, tmp_path):
    venv.create(tmp_path / "venv", symlinks=True)
    programs = tmp_path / "venv" / "bin"
    install = ["--python", programs / "python", "install", source(tmp_path / "source")]
    subprocess.run([*PIP, *install, *beside], check=True)
    alone = {"cwd": tmp_path, "env": {"PATH": str(programs)}}

    [about] = (tmp_path / "venv").glob("lib/*/site-packages/wette-*/METADATA")
    assert "\n# Wette\n" in about.read_text("utf-8")
    for command in ("play Pip", "arena Pip Luna --games 2"):
        subprocess.run([programs / "wette", *command.split()], input=b"quit", check=True, **alone)

    subprocess.run([programs / "wette", "export", "site"], check=True, **alone)
    written = read_folder(tmp_path / "site")
    assert written.keys() == {*site, RECEIPT}
    assert [name for name in site if written[name] != site[name]] == []

    subprocess.run([programs / "wette", "export", "site", "--deck", "easy"], check=True, **alone)
    assert read_folder(tmp_path / "site")["sw.js"] == load_site(shipped_deck("easy"))["sw.js"]

    command = [programs / "wette", "--port", "0", "--no-browser"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, **alone) as server:
        try:
            port = re.search(r":(\d+)/", server.stdout.readline())[1]
            connection = HTTPConnection("127.0.0.1", int(port))
            connection.request("GET", "/")
            assert connection.getresponse().read() == site["index.html"]
        finally:
            server.terminate()
