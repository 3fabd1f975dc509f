"""The type `Files`, in which a site is held in memory, and helpers for it."""

import base64
import hashlib
from mimetypes import MimeTypes
from pathlib import Path

from wette.engine.errors import WetteError

# Maps each file's path, with forward slashes, to its content.
Files = dict[str, bytes]

# Static hosts, GitHub Pages among them, answer with this page for a path that they do not have.
NOT_FOUND = "404.html"

# A private instance ignores the system's registry, which can have wrong types for scripts.
# The two additions differ between Python versions, and every version must build the same site.
_TYPES = MimeTypes()
_TYPES.add_type("text/javascript", ".js")
_TYPES.add_type("font/woff2", ".woff2")


class SiteError(WetteError):
    """A failure to build, serve or export the site. Only a terminal shows it, in English."""


def media_type(path: str) -> str:
    return _TYPES.guess_type(path)[0] or "application/octet-stream"


def sha256(content: bytes) -> str:
    """Returns the digest in base64, as a content security policy takes it."""
    return base64.b64encode(hashlib.sha256(content).digest()).decode()


def hex_digest(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()


def read_folder(folder: Path) -> Files:
    """Returns the content of every file in `folder` and below, by relative path."""
    names = (path.relative_to(folder).as_posix() for path in folder.rglob("*") if path.is_file())
    return {name: (folder / name).read_bytes() for name in sorted(names)}


def write_folder(folder: Path, files: Files) -> None:
    """Writes each file's content to its relative path in `folder`, creating any folders needed."""
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content)
