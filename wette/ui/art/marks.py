"""Small fixed pictures: the colours' symbols, icons, the logo, the fox and the rivals' faces."""

from functools import cache, lru_cache

from markupsafe import Markup, escape

from wette.formats.names import RIVAL_NAMES
from wette.ui.art.sprite import inline_svg
from wette.ui.art.svg import picture, with_outline


@lru_cache(maxsize=8)
def symbol(colour: str) -> Markup:
    """Draws the symbol of a seat's colour, such as red's heart, for colour-blind players."""
    return picture("symbol", 24, 24, f'<use href="#art-{escape(colour)}"/>')


@lru_cache(maxsize=64)
def icon(name: str) -> Markup:
    """Draws the icon that has the id `icon-<name>` in sprite.svg."""
    return picture("icon", 24, 24, f'<use href="#icon-{escape(name)}"/>')


@lru_cache(maxsize=8)
def token(colour: str) -> Markup:
    """Draws a disc in a seat's colour, with that colour's symbol on it."""
    return Markup('<span class="token" data-colour="{}">{}</span>').format(colour, symbol(colour))


def logo() -> Markup:
    return picture("logo", 300, 104, '<use href="#art-logo"/>')


def mascot(mood: str) -> Markup:
    """Draws the fox in one of its moods: "sly", "cheer" or "think"."""
    return picture("mascot", 120, 120, with_outline(f'<use href="#art-{escape(mood)}"/>', 2.6))


@cache
def rival_face(level: str) -> Markup:
    """Draws the face of a computer player. The expert plays an unknown level, and lends its face.

    The faces are separate files, because every first visit waits for what is in the sprite.
    """
    return inline_svg(f"rivals/{level if level in RIVAL_NAMES else 'expert'}.svg")


def trophy() -> Markup:
    return picture("trophy", 120, 120, '<use href="#art-trophy"/>')


@cache
def portrait(face: str) -> Markup:
    """Draws one of the faces that a person can have."""
    return inline_svg(f"people/{face}.svg")
