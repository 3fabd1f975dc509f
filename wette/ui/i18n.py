"""Translates texts into the current language.

The English texts are in the source, and the other languages are gettext catalogues in `locales/`.
"""

import gettext
import io
import pkgutil
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache

from wette.engine.errors import Phrase
from wette.engine.text import isolate

# Each language's code, and its name in that language.
LANGUAGES = {"en": "English", "de": "Deutsch", "fr": "Français"}

_language = ContextVar("language", default="en")


def language() -> str:
    """Returns the current language's code. A cache of translated text needs it in its key."""
    return _language.get()


@contextmanager
def in_language(code: str) -> Iterator[None]:
    """Makes `code` the current language for the duration of a `with` block."""
    token = _language.set(code)
    try:
        yield
    finally:
        _language.reset(token)


def preferred_language(tags: Iterable[str]) -> str:
    """Returns the first supported language among tags such as "de-CH", or else English."""
    codes = (tag.split("-")[0].lower() for tag in tags)
    return next((code for code in codes if code in LANGUAGES), "en")


def tr(template: str, /, **values: object) -> str:
    """Translates an English template, and then fills its `{fields}` with `values`.

    The values are never translated or parsed, so they can safely hold a player's text. Each keeps
    its place in the sentence, even if it is written from right to left.
    """
    text = _catalogue(language()).gettext(template)
    return _fill(text, values) if values else text.format()


def plural(one: str, many: str, count: int, /, **values: object) -> str:
    """Like `tr`, but picks the singular or plural template for `count`, which fills `{count}`."""
    return _fill(_catalogue(language()).ngettext(one, many, count), values | {"count": count})


def decimal(number: float, digits: int = 1) -> str:
    """Formats a number with `digits` decimals and the current language's decimal mark."""
    whole, _, fraction = f"{number:.{digits}f}".partition(".")
    return tr("{whole}.{fraction}", whole=whole, fraction=fraction)


def tr_phrase(phrase: Phrase) -> str:
    """Translates a `Phrase`: a template with its values, such as an error carries."""
    return phrase.render(tr)


def _fill(template: str, values: dict[str, object]) -> str:
    """Fills in a template's fields, with each text among the values isolated from the sentence."""
    for field, value in values.items():
        if isinstance(value, str) and not value.isascii():
            values[field] = isolate(value)
    return template.format_map(values)


@cache
def _catalogue(code: str) -> gettext.NullTranslations:
    """Loads the gettext translations for a language code such as "de". English has empty ones."""
    if code == "en":
        return gettext.NullTranslations()
    compiled = pkgutil.get_data("wette.ui", f"locales/{code}.mo")
    return gettext.GNUTranslations(io.BytesIO(compiled or b""))
