"""A site is its files by path, held in memory, so a server can serve nothing else."""

import base64
import hashlib
from pathlib import Path, PurePosixPath

from wette.engine.errors import WetteError

Files = dict[str, bytes]

_TYPES = {
    ".css": "text/css; charset=utf-8",
    ".html": "text/html; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".json": "application/json",
    ".mjs": "text/javascript; charset=utf-8",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".txt": "text/plain; charset=utf-8",
    ".wasm": "application/wasm",
    ".webmanifest": "application/manifest+json",
    ".woff2": "font/woff2",
}
OPAQUE = "application/octet-stream"


class SiteError(WetteError):
    """The site cannot be built, served or written. Only a terminal shows this, in English."""


def media_type(path: str) -> str:
    return _TYPES.get(PurePosixPath(path).suffix, OPAQUE)


def sha256(content: bytes) -> str:
    """In the form that a security policy takes."""
    return base64.b64encode(hashlib.sha256(content).digest()).decode()


def read_folder(folder: Path) -> Files:
    names = (path.relative_to(folder).as_posix() for path in folder.rglob("*") if path.is_file())
    return {name: (folder / name).read_bytes() for name in sorted(names)}


def write_folder(folder: Path, files: Files) -> None:
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content)
