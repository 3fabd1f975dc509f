"""Small fixed pictures: the colours' symbols, icons, the logo, the fox and the rivals' faces."""

from functools import cache, lru_cache

from markupsafe import Markup, escape

from wette.formats.names import RIVAL_NAMES
from wette.ui.art.sprite import image, inline_svg, shape
from wette.ui.art.svg import picture, use_drawing, with_outline

# The face of the lesson's opponent, and the fox's drawing for each of a rival's moods.
FOX_FACE = "fox"
_FOX_MOODS = {"calm": "sly", "think": "think", "gloat": "cheer", "wince": "think"}


@lru_cache(maxsize=8)
def symbol(colour: str) -> Markup:
    """Draws the symbol of a seat's colour, such as red's heart, for colour-blind players."""
    return picture("symbol", 24, 24, shape(f"art-{colour}"))


@lru_cache(maxsize=64)
def icon(name: str) -> Markup:
    """Draws the icon that has the id `icon-<name>` in cast.svg."""
    return picture("icon", 24, 24, shape(f"icon-{name}"))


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
    return inline_svg(_rival_file(level))


def _rival_file(level: str) -> str:
    return f"rivals/{level if level in RIVAL_NAMES else 'expert'}.svg"


@lru_cache(maxsize=32)
def player_picture(face: str, level: str | None, mood: str) -> Markup:
    """Draws a player at the table: a person's `face`, the rival of a `level`, or else a guest.

    Only a computer player shows its `mood`, which is "calm", "think", "gloat" or "wince".
    """
    if not level and not face:  # A guest takes the seat's colour from CSS, which an image cannot.
        return picture("mascot portrait", 120, 120, '<use href="#art-guest"/>')
    if not level:
        return image("portrait", 120, 120, portrait(face))
    if face == FOX_FACE:
        drawing = with_outline(use_drawing(_FOX_MOODS[mood], 6, 8, 0.9), 2.6)
    else:
        sign = "" if mood == "calm" else use_drawing(f"sign-{mood}", 0, 0)
        drawing = f"{inline_svg(_rival_file(level), mood)}{sign}"
    return image("portrait", 120, 120, drawing)


def trophy() -> Markup:
    return picture("trophy", 120, 120, '<use href="#art-trophy"/>')


@cache
def portrait(face: str) -> Markup:
    """Draws one of the faces that a person can have."""
    return inline_svg(f"people/{face}.svg")
