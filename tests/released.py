"""Exports of earlier commits, for the update tests and for `make bench ARGS="--against ..."`."""

import subprocess
import sys
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory

from wette.site.files import read_folder
from wette.site.node import ROOT

# The commits that were released, oldest first. What people stored with any of them must open.
RELEASES = ("828ce6b", "9ef0a80")


def full_hash(commit):
    """Returns the hash of a commit given by any name, or "" if the git history lacks it."""
    find = ["git", "-C", ROOT, "rev-parse", "--verify", "--quiet", f"{commit}^{{commit}}"]
    return subprocess.run(find, capture_output=True, text=True).stdout.strip()


@cache
def site_at(commit):
    """Returns a commit's export. It is built by that commit's own code, once, into build/."""
    if not (found := full_hash(commit)):
        raise FileNotFoundError(f"the git history has no commit {commit}")
    built = ROOT / "build" / f"site-{found[:12]}"
    if not built.exists():
        built.parent.mkdir(exist_ok=True)
        with TemporaryDirectory(dir=built.parent) as folder:
            sources = subprocess.check_output(["git", "-C", ROOT, "archive", found])
            subprocess.run(["tar", "-x", "-C", folder], input=sources, check=True)
            subprocess.run(
                [sys.executable, "-m", "wette", "export", "site"], cwd=folder, check=True
            )
            if not built.exists():  # Another test process may have been quicker.
                Path(folder, "site").rename(built)
    return read_folder(built)
