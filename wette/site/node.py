"""Runs the build's Node tools, and remembers what each step made from which inputs."""

import hashlib
import json
import os
import shutil
import subprocess
import tempfile
import zipfile
from collections.abc import Callable
from pathlib import Path

from wette.site.files import Files, SiteError, read_folder

ROOT = Path(__file__).parents[2]
CACHE = ROOT / "build" / "cache"
TOOLS = Path(__file__).parent / "tools"


def install_packages() -> None:
    """Fetches the pinned packages, which npm verifies against the lock file's hashes."""
    lock = (ROOT / "package-lock.json").read_bytes()
    stamp = ROOT / "node_modules" / ".wette-lock"
    if not stamp.exists() or stamp.read_bytes() != lock:
        _run("npm", "ci", "--ignore-scripts", "--no-audit", "--no-fund")
        stamp.write_bytes(lock)


def tool(name: str, request: object) -> Files:
    CACHE.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory() as folder:
        _run("node", str(TOOLS / f"{name}.mjs"), folder, given=json.dumps(request))
        return read_folder(Path(folder))


def cached(step: str, inputs: object, make: Callable[[], Files]) -> Files:
    """What `make` gives, made anew only when the inputs, the tools or the packages change."""
    key = fingerprint(inputs)
    files = recall(step)
    if files.pop("key", None) != key:
        files = make()
        remember(step, files | {"key": key})
    return files


def fingerprint(inputs: object) -> bytes:
    tools = [path.read_bytes() for path in sorted(TOOLS.glob("*.*"))]
    lock = (ROOT / "package-lock.json").read_bytes()
    return hashlib.sha256(repr((inputs, tools, lock)).encode()).hexdigest().encode()


def recall(step: str) -> Files:
    try:
        with zipfile.ZipFile(CACHE / f"{step}.zip") as archive:
            return {name: archive.read(name) for name in archive.namelist()}
    except (OSError, zipfile.BadZipFile):
        return {}


def remember(step: str, files: Files) -> None:
    CACHE.mkdir(parents=True, exist_ok=True)
    draft = CACHE / f"{step}.{os.getpid()}"
    with zipfile.ZipFile(draft, "w") as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    draft.replace(CACHE / f"{step}.zip")


def _run(program: str, *arguments: str, given: str = "") -> None:
    path = shutil.which(program)
    if path is None:
        raise SiteError(
            "building the site needs Node.js 20 or newer, and {name} was not found", name=program
        )
    done = subprocess.run(
        [path, *arguments], cwd=ROOT, input=given, capture_output=True, encoding="utf-8"
    )
    if done.returncode:
        # Node quotes the line that threw, which in minified code is the whole file.
        lines = [line for line in done.stderr.splitlines() if len(line) < 400]
        raise SiteError(
            "the build failed in {name}:\n{output}", name=program, output="\n".join(lines)
        )
