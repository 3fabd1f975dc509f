"""The errors that bad input raises, and helpers that quote such input safely.

An error keeps its message as a template and values, so that the app can translate it.
"""

from collections.abc import Callable
from functools import partial
from typing import SupportsFloat
from unicodedata import category

from wette.engine.text import cut, graphemes

# The zero-width non-joiner and joiner, and the tags that spell a region's flag.
_JOINERS = {0x200C, 0x200D, *range(0xE0020, 0xE0080)}


class Phrase:
    """A message that is not translated yet: an English `str.format` template and its values.

    The template is also the key in the translation catalogues. A value may be another `Phrase`.
    """

    def __init__(self, template: str, /, **values: object) -> None:
        self.template = template
        self.values = values

    def render(self, fill: Callable[..., str]) -> str:
        """Returns the sentence that `fill(template, **values)` makes, as `str.format` does."""
        values = {
            key: value.render(fill) if isinstance(value, Phrase) else value
            for key, value in self.values.items()
        }
        return fill(self.template, **values)

    def __str__(self) -> str:
        return self.render(str.format)


class WetteError(ValueError):
    """The base class of errors caused by bad input, as opposed to bugs.

    Its text is one sentence that a person can act on, and `phrase` is that sentence untranslated.
    """

    def __init__(self, template: str, /, **values: object) -> None:
        self.phrase = Phrase(template, **values)
        super().__init__(str(self.phrase))

    def __reduce__(self) -> tuple[object, ...]:
        """Lets the error be copied and pickled, although its argument is not its template."""
        return partial(type(self), self.phrase.template, **self.phrase.values), (), vars(self)


class IllegalMove(WetteError):
    """The `ValueError` for a move that cannot be parsed, or that the rules do not allow now.

    >>> try:
    ...     wette.new_game().play("stand")
    ... except wette.IllegalMove as error:
    ...     print(error)
    a new round must open with a throw
    """


def describe_value(value: object) -> str:
    """Returns a wrong argument as an error names it: its repr if simple, or else its type."""
    if isinstance(value, type):
        return f"the class {value.__name__} itself"
    if value is None or isinstance(value, str | SupportsFloat):
        return excerpt(repr(value))
    return f"an object of type {type(value).__name__}"


def excerpt(text: str, limit: int = 40) -> str:
    """Returns untrusted text cut to `limit` graphemes, with "…" added if it was longer.

    Each unprintable character becomes the replacement character, U+FFFD.
    """
    start = cut(text, limit, 4 * limit)
    return "".join(map(_printable, graphemes(start))) + "…" * (start != text)


def _printable(grapheme: str) -> str:
    """Replaces what is unprintable, except for the joiners that emoji and some scripts need."""
    may_join = category(grapheme[0]) in ("Lo", "So")  # A letter without case, or a symbol.
    return "".join(
        char if char.isprintable() or (may_join and ord(char) in _JOINERS) else "\ufffd"
        for char in grapheme
    )
