"""Compiles the translations from .po to .mo, the form that gettext reads."""

import io
import os
from datetime import UTC, datetime
from pathlib import Path

from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po

LOCALES = Path(__file__).parents[1] / "ui" / "locales"


def compile_catalogues() -> None:
    """Writes a .mo file beside each .po file, unless it is up to date."""
    for source in LOCALES.glob("*.po"):
        target = source.with_suffix(".mo")
        if target.exists() and target.stat().st_mtime > source.stat().st_mtime:
            continue
        catalogue = read_po(io.BytesIO(source.read_bytes()))
        # Fixed dates keep builds repeatable: Babel would write the current time.
        catalogue.creation_date = catalogue.revision_date = datetime(2000, 1, 1, tzinfo=UTC)
        draft = source.with_suffix(f".{os.getpid()}")
        with draft.open("wb") as file:
            write_mo(file, catalogue)
        draft.replace(target)
