"""Provides the site. An installed wheel carries the built parts, and a checkout builds them."""

from pathlib import Path

from wette.engine.cards import Deck
from wette.site.editions import assemble
from wette.site.files import Files, SiteError, read_folder

BUILT = Path(__file__).parent / "built"


def load_site(deck: Deck | None = None) -> Files:
    """Returns the static site's files by path. If a deck is given, a first visit plays it."""
    return assemble(_parts(), deck)


def _parts() -> Files:
    """Returns the built files that a site is assembled from, by name.

    An installed wheel carries them. A checkout builds them, or raises SiteError if it lacks a tool.
    """
    if BUILT.is_dir():
        return read_folder(BUILT)
    try:
        from wette.site.build import build
    except ModuleNotFoundError as error:
        if str(error.name).startswith("wette"):
            raise
        raise SiteError(
            "building the site needs {name}; run make play, or pip install -e .[build]",
            name=error.name,
        ) from None
    return build()
