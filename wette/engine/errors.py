"""Errors carry a template and its values, so that each front end can word them."""

from collections.abc import Callable


class Phrase:
    """An English template, which is also its key in the translations, and the values for it."""

    def __init__(self, template: str, /, **values: object) -> None:
        self.template = template
        self.values = values

    def worded(self, translate: Callable[[str], str]) -> str:
        values = {
            key: value.worded(translate) if isinstance(value, Phrase) else value
            for key, value in self.values.items()
        }
        return translate(self.template).format(**values)

    def __str__(self) -> str:
        return self.worded(str)


class WetteError(ValueError):
    """Bad input, as opposed to a bug: one sentence that a person can act on."""

    def __init__(self, template: str, /, **values: object) -> None:
        super().__init__(template)
        self.phrase = Phrase(template, **values)

    def __str__(self) -> str:
        return str(self.phrase)


class IllegalMove(WetteError):
    """A move that cannot be read, or that the rules do not allow now."""


class NoSuchSeat(WetteError, IndexError):
    """A view or a hand was asked for, of a seat that the table does not have."""


def described(value: object) -> str:
    """A caller's value, for a message. Of an object it gives the type, as that is the mistake."""
    if value is None or isinstance(value, str | int | float):
        return excerpt(repr(value))
    if isinstance(value, type):
        return f"the class {value.__name__} itself"
    return f"an object of type {type(value).__name__}"


def excerpt(text: str, limit: int = 40) -> str:
    """Someone else's text, made short and harmless enough to quote in a message."""
    shown = "".join(char if char.isprintable() else "\ufffd" for char in text[:limit])
    return shown + "…" * (len(text) > limit)
