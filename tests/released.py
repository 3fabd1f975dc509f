"""The site as it was released, for the tests of the promises and for the benchmarks to compare."""

import subprocess
import sys
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory

from wette.site.files import read_folder
from wette.site.node import ROOT

COMMIT = "828ce6b"
KEPT = ROOT / "build" / f"released-{COMMIT}"


def has_released_site():
    """False in a copy without the git history."""
    find = ["git", "-C", ROOT, "cat-file", "-e", COMMIT]
    return KEPT.exists() or subprocess.run(find, capture_output=True).returncode == 0


@cache
def released_site():
    """Its files by path. They are built once, by that commit's own code and packages."""
    if not has_released_site():
        raise FileNotFoundError(f"this needs the git history, back to commit {COMMIT}")
    if not KEPT.exists():
        KEPT.parent.mkdir(exist_ok=True)
        with TemporaryDirectory(dir=KEPT.parent) as folder:
            sources = subprocess.check_output(["git", "-C", ROOT, "archive", COMMIT])
            subprocess.run(["tar", "-x", "-C", folder], input=sources, check=True)
            subprocess.run(
                [sys.executable, "-m", "wette", "export", "site"], cwd=folder, check=True
            )
            if not KEPT.exists():  # Another test process may have been quicker.
                Path(folder, "site").rename(KEPT)
    return read_folder(KEPT)
