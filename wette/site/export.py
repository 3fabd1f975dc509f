"""Writes a site into a folder. It replaces the files of an earlier export, and no others."""

import json
from pathlib import Path

from wette.site.files import NOT_FOUND, Files, SiteError, hex_digest

# Lists the files that an export wrote, with their digests.
RECEIPT = "wette-site.json"
# Each file is written under this name and then renamed, so that none is left half written.
DRAFT = ".wette-draft"


def export(site: Files, folder: Path) -> None:
    """Writes `site`, file contents by path, into `folder`, or raises SiteError.

    The folder must be new, empty or an earlier export, whose files are replaced. No other file is
    touched. An interrupted export is finished by the next one.
    """
    try:
        ours = _earlier_export(folder)
        if NOT_FOUND not in ours and (folder / NOT_FOUND).exists():  # The owner's own page stays.
            site = {name: content for name, content in site.items() if name != NOT_FOUND}
        for name in site:
            if name not in ours and ((folder / name).exists() or (folder / name).is_symlink()):
                raise SiteError(
                    "{path} was not written by Wette, or has been changed; move it away first",
                    path=folder / name,
                )
        digests = {name: hex_digest(content) for name, content in site.items()}
        _write(folder, RECEIPT, _receipt(files=ours, coming=digests))
        for name, content in site.items():
            _write(folder, name, content)
        for name in ours.keys() - site.keys():
            (folder / name).unlink()
        _write(folder, RECEIPT, _receipt(files=digests))
    except OSError as error:
        raise SiteError(
            "cannot write to {path}: {cause}", path=folder, cause=error.strerror
        ) from None


def _earlier_export(folder: Path) -> dict[str, str]:
    """Returns the digest of each file in the folder that is as an earlier export left it.

    The keys are relative paths. Raises SiteError if the folder has files but is no export.
    """
    if not folder.exists() or all(path.name == DRAFT for path in folder.iterdir()):
        return {}
    try:
        receipt = json.loads((folder / RECEIPT).read_bytes())
        listed = {*dict(receipt["files"]).items(), *dict(receipt.get("coming", {})).items()}
    except (FileNotFoundError, ValueError, LookupError, TypeError):
        raise SiteError("{path} is not empty; name a new or empty folder", path=folder) from None
    present = {path.relative_to(folder).as_posix() for path in folder.rglob("*") if path.is_file()}
    return {
        name: digest
        for name, digest in listed
        if name in present and hex_digest((folder / name).read_bytes()) == digest
    }


def _receipt(**lists: dict[str, str]) -> bytes:
    return json.dumps({"format": "wette-site", "version": 1, **lists}, indent=2).encode()


def _write(folder: Path, name: str, content: bytes) -> None:
    """Writes `content` to the path `name` in `folder` atomically, creating any folders needed."""
    (folder / name).parent.mkdir(parents=True, exist_ok=True)
    (folder / DRAFT).write_bytes(content)
    (folder / DRAFT).replace(folder / name)
