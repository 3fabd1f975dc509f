"""Translation. English is the source; other languages are gettext catalogues in `locales/`."""

import gettext
import io
import pkgutil
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache

from wette.engine.errors import Phrase

LANGUAGES = {"en": "English", "de": "Deutsch", "fr": "Français"}

_language = ContextVar("language", default="en")


def language() -> str:
    """The language being spoken. Whatever caches words must have it in its key."""
    return _language.get()


@contextmanager
def speaking(code: str) -> Iterator[None]:
    token = _language.set(code)
    try:
        yield
    finally:
        _language.reset(token)


def preferred(tags: Iterable[str]) -> str:
    """The first of the browser's languages that we speak."""
    codes = (tag.split("-")[0].lower() for tag in tags)
    return next((code for code in codes if code in LANGUAGES), "en")


def tr(template: str, /, **values: object) -> str:
    """The template in the player's language. Values go in last, so a name is never a template."""
    return _catalogue(language()).gettext(template).format(**values)


def plural(one: str, many: str, count: int, /, **values: object) -> str:
    return _catalogue(language()).ngettext(one, many, count).format(count=count, **values)


def decimal(number: float, places: int = 1) -> str:
    """Translators set the decimal mark."""
    whole, _, fraction = f"{number:.{places}f}".partition(".")
    return tr("{whole}.{fraction}", whole=whole, fraction=fraction)


def say(phrase: Phrase) -> str:
    return phrase.render(_catalogue(language()).gettext)


@cache
def _catalogue(code: str) -> gettext.NullTranslations:
    if code == "en":
        return gettext.NullTranslations()
    compiled = pkgutil.get_data("wette.ui", f"locales/{code}.mo")
    return gettext.GNUTranslations(io.BytesIO(compiled or b""))
