"""Writes the site into a folder, replacing an earlier export and nothing else."""

import hashlib
import json
from pathlib import Path

from wette.site.files import Files, SiteError, write_folder

RECEIPT = "wette-site.json"


def export(site: Files, folder: Path) -> None:
    try:
        ours = _earlier_export(folder)
        for name in site:
            if name not in ours and ((folder / name).exists() or (folder / name).is_symlink()):
                raise SiteError(
                    "{path} was not written by Wette, or has been changed; move it away first",
                    path=folder / name,
                )
        digests = {name: _digest(content) for name, content in site.items()}
        receipt = {"format": "wette-site", "version": 1, "files": digests}
        write_folder(folder, site | {RECEIPT: json.dumps(receipt, indent=2).encode()})
        for name in ours - site.keys():
            (folder / name).unlink()
    except OSError as error:
        raise SiteError(
            "cannot write to {path}: {cause}", path=folder, cause=error.strerror
        ) from None


def _earlier_export(folder: Path) -> set[str]:
    """The files in the folder that are still as an earlier export left them."""
    if not folder.exists() or not any(folder.iterdir()):
        return set()
    try:
        digests = dict(json.loads((folder / RECEIPT).read_bytes())["files"])
    except (FileNotFoundError, ValueError, LookupError, TypeError):
        raise SiteError("{path} is not empty; name a new or empty folder", path=folder) from None
    present = {path.relative_to(folder).as_posix(): path for path in folder.rglob("*")}
    return {
        name
        for name in digests.keys() & present.keys()
        if present[name].is_file() and _digest(present[name].read_bytes()) == digests[name]
    }


def _digest(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()
