"""Wette installed outside the checkout, by pip, as its users do it."""

import re
import subprocess
import sys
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


@pytest.mark.parametrize("source", [wheel, git_url])
def test_it_serves_and_exports_the_same_site_without_node(source, site, tmp_path):
    venv.create(tmp_path / "venv", symlinks=True)
    programs = tmp_path / "venv" / "bin"
    install = ["--python", programs / "python", "install", source(tmp_path / "source")]
    subprocess.run([*PIP, *install], check=True)
    alone = {"cwd": tmp_path, "env": {"PATH": str(programs)}}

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
