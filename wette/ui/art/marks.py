"""Symbols, icons, the name mark and the fox."""

from functools import lru_cache

from markupsafe import Markup, escape

from wette.ui.art.pen import outlined, picture


@lru_cache(maxsize=8)
def symbol(colour: str) -> Markup:
    """The shape that tells a colour from the others in greyscale."""
    return picture("symbol", 24, 24, f'<use href="#art-{escape(colour)}"/>')


@lru_cache(maxsize=64)
def icon(name: str) -> Markup:
    return picture("icon", 24, 24, f'<use href="#icon-{escape(name)}"/>')


@lru_cache(maxsize=8)
def token(colour: str) -> Markup:
    return Markup('<span class="token" data-colour="{}">{}</span>').format(colour, symbol(colour))


def logo() -> Markup:
    return picture("logo", 300, 104, '<use href="#art-logo"/>')


def mascot(mood: str = "sly") -> Markup:
    """The fox: "sly", "cheer" or "think"."""
    return picture("mascot", 120, 120, outlined(f'<use href="#art-{escape(mood)}"/>', 2.6))


def trophy() -> Markup:
    return picture("trophy", 120, 120, '<use href="#art-trophy"/>')
