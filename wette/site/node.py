"""Runs npm and the Node.js scripts in tools/, and caches their results in build/cache."""

import json
import os
import shutil
import subprocess
import tempfile
import zipfile
from collections.abc import Callable, Mapping
from pathlib import Path

from wette.site.files import Files, SiteError, hex_digest, read_folder

ROOT = Path(__file__).parents[2]
CACHE = ROOT / "build" / "cache"
TOOLS = Path(__file__).parent / "tools"


def install_packages() -> None:
    """Installs the pinned npm packages if the lock file has changed. npm verifies their hashes."""
    lock = (ROOT / "package-lock.json").read_bytes()
    installed = ROOT / "node_modules" / ".wette-lock"
    if not installed.exists() or installed.read_bytes() != lock:
        _run("npm", "ci", "--ignore-scripts", "--no-audit", "--no-fund")
        installed.write_bytes(lock)


def tool(name: str, request: object) -> Files:
    """Runs tools/`name`.mjs with the request as JSON, and returns the files that it emits."""
    CACHE.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory() as folder:
        _run("node", str(TOOLS / f"{name}.mjs"), folder, stdin=json.dumps(request))
        return read_folder(Path(folder))


def cached(step: str, inputs: object, make: Callable[[], Files]) -> Files:
    """Returns the files that `make` builds, from the disk cache named `step` if that is current.

    It is current while `repr(inputs)`, the build tools and the pinned packages are unchanged.
    """
    key = fingerprint(inputs).encode()
    files = read_cache(step)
    if files.pop("key", None) != key:
        files = make()
        write_cache(step, files | {"key": key})
    return files


def fingerprint(inputs: object) -> str:
    """Returns a digest of the inputs' `repr`, the tools and the pinned packages."""
    paths = [*sorted(TOOLS.glob("*.*")), ROOT / "package-lock.json"]
    return hex_digest(repr([inputs, *map(Path.read_bytes, paths)]).encode())


def read_cache(step: str) -> Files:
    """Returns the files cached for the build step of this name, or {} if none can be read."""
    try:
        with zipfile.ZipFile(CACHE / f"{step}.zip") as archive:
            return {name: archive.read(name) for name in archive.namelist()}
    except (OSError, zipfile.BadZipFile):
        return {}


def write_cache(step: str, files: Files) -> None:
    write_zip(CACHE / f"{step}.zip", files)


def write_zip(path: Path, files: Mapping[str, bytes | str]) -> None:
    """Writes `files`, contents by name, as a zip file at `path`.

    The file is replaced in one step, so that a server or another build never reads half of it.
    """
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_suffix(f".{os.getpid()}")
    with zipfile.ZipFile(draft, "w") as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    draft.replace(path)


def _run(program: str, *arguments: str, stdin: str = "") -> None:
    """Runs a program in the checkout's root, with `stdin` as its input.

    Raises SiteError if it is missing, or with its error output if it fails.
    """
    path = shutil.which(program)
    if path is None:
        raise SiteError(
            "building the site needs Node.js 20 or newer, and {name} was not found", name=program
        )
    done = subprocess.run(
        [path, *arguments], cwd=ROOT, input=stdin, capture_output=True, encoding="utf-8"
    )
    if done.returncode:
        # Long lines are dropped: Node quotes the line that threw, which may be a minified file.
        output = "\n".join(line for line in done.stderr.splitlines() if len(line) < 400)
        raise SiteError("the build failed in {name}:\n{output}", name=program, output=output)
