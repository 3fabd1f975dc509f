"""Reads typed values out of parsed JSON, with an error message for each that is wrong.

The readers accept what people type, such as "3" for 3 or a key in capitals, as long as its
meaning is certain.
"""

import json
import re
from collections.abc import Sequence
from contextlib import suppress
from operator import index
from typing import Any, TypeVar

from wette.engine.errors import Phrase, describe_value, excerpt
from wette.formats.errors import RecordError

# The longest text, in code points. Forty letters fit even if each is an emoji of ten code points.
MAX_TEXT = 400

Word = TypeVar("Word", bound=str)


class QuotedValue(str):
    """A wrong value as an error quotes it from a file, such as "null". `in_python` is "None"."""

    in_python: str


class Field:
    """A JSON value with its key. Each method returns the value as one type.

    A value of another type raises a RecordError that names the key.
    """

    def __init__(self, key: str, value: object) -> None:
        self.key = key
        self.value = value

    def integer(self, low: int, high: int) -> int:
        """Returns a whole number from `low` to `high`: 3, 3.0, "3" or any type with `__index__`."""
        value: Any = self.value
        if isinstance(value, str) and re.fullmatch(r"[0-9]{1,10}(\.0+)?", value.strip()):
            value = float(value.strip())
        if isinstance(value, float) and value.is_integer():
            value = int(value)
        with suppress(TypeError):
            if not isinstance(value, bool) and low <= index(value) <= high:
                return index(value)
        raise self._error(Phrase("a whole number from {low} to {high}", low=low, high=high))

    def text(self, longest: int = MAX_TEXT) -> str:
        """Returns text of up to `longest` characters, stripped. A whole number counts as text."""
        value = str(self.value) if type(self.value) is int else self.value
        if not isinstance(value, str):
            raise self._error(Phrase("text"))
        if len(value := value.strip()) > longest:
            raise RecordError(
                "“{key}” is longer than {limit} characters", key=self.key, limit=longest
            )
        # A text box can cut an emoji in half. The lone surrogate left over cannot be encoded.
        return value if value.isascii() else re.sub("[\ud800-\udfff]", "\ufffd", value)

    def choice(self, choices: Sequence[Word]) -> Word:
        """Returns the one of `choices` that the value spells, in any letter case."""
        word = str(self.value).strip().lower()
        for choice in choices:
            if word == choice:
                return choice
        raise self._error(" / ".join(choices))

    def flag(self) -> bool:
        """Returns a boolean, which may also be written as text."""
        return self.choice(("true", "false")) == "true"

    def entries(self, fewest: int = 0, most: int | None = None) -> list["Field"]:
        """Returns the items of this JSON list, each as a `Field`. Raises RecordError.

        If `most` is given, there must be `fewest` to `most` items.
        """
        if not isinstance(self.value, list | tuple):
            raise self._error(Phrase("a list"))
        if most is not None and not fewest <= len(self.value) <= most:
            raise RecordError(
                "the number of entries in “{key}” must be {expected}, not {count}",
                key=self.key,
                expected=most if fewest == most else f"{fewest}–{most}",
                count=len(self.value),
            )
        return [Field(self.key, entry) for entry in self.value]

    def opaque(self) -> dict[str, object]:
        """Returns the value as a dict with any content. Raises RecordError for NaN or infinity."""
        data = self._object()
        try:
            json.dumps(data, allow_nan=False)
        except ValueError:
            raise RecordError("“{key}” holds an infinite number or NaN", key=self.key) from None
        return data

    def fields(self) -> "Fields":
        """Returns a JSON object whose values are to be read one by one."""
        return Fields(self._object())

    def _object(self) -> dict[str, object]:
        """Returns the value if it is a JSON object, and otherwise raises RecordError."""
        if not isinstance(self.value, dict):
            raise self._error(Phrase("a JSON object"))
        return self.value

    def _error(self, expected: Phrase | str) -> RecordError:
        """Returns the error that the value must be `expected`, such as "a list", and quotes it."""
        as_json = json.dumps(self.value, ensure_ascii=False, skipkeys=True, default=repr)
        value = QuotedValue(excerpt(as_json))
        value.in_python = describe_value(self.value)
        return RecordError(
            "“{key}” must be {expected}, not {value}", key=self.key, expected=expected, value=value
        )


class Fields:
    """A JSON object whose values are looked up as `Field`s, by keys in any letter case.

    A key that is given twice raises RecordError, and so does `fields[key]` if the key is missing.
    """

    def __init__(self, data: dict[str, object]) -> None:
        """Wraps the parsed JSON object `data`. Raises RecordError if it repeats a key."""
        self._values: dict[str, object] = {}
        for written, value in data.pairs if isinstance(data, _RepeatedKeys) else data.items():
            if (key := str(written).strip().lower()) in self._values:
                raise RecordError("“{key}” is given twice", key=excerpt(key))
            self._values[key] = value

    def __contains__(self, key: str) -> bool:
        return key in self._values

    def __getitem__(self, key: str) -> Field:
        """Returns the value under the lower-case `key`. Raises RecordError if it is missing."""
        if key not in self._values:
            raise RecordError("“{key}” is missing", key=key)
        return self.get(key)

    def get(self, key: str, default: object = None) -> Field:
        """Returns the field, with `default` as its value if the key is missing."""
        return Field(key, self._values.get(key, default))

    def optional(self, key: str, empty: object) -> Field:
        """Returns the field, with `empty` as its value if the key is missing or null."""
        value = self._values.get(key)
        return Field(key, empty if value is None else value)

    def only(self, *keys: str) -> "Fields":
        """Returns this object, or raises RecordError if it has a key other than these.

        Ignoring a misspelt key would silently change a game or a deck.
        """
        for key in self._values:
            if key not in keys:
                raise RecordError(
                    "“{key}” is unknown here, where only {keys} can stand",
                    key=excerpt(key),
                    keys=" / ".join(keys),
                )
        return self


class _RepeatedKeys(dict[str, object]):
    """A JSON object that repeats a key, with all of its original `pairs`.

    `Fields` refuses it later, when the error can say where in the file the object is.
    """

    pairs: list[tuple[str, object]]


def json_object(pairs: list[tuple[str, object]]) -> dict[str, object]:
    """Builds a dict from (key, value) `pairs`, as an `object_pairs_hook` for `json.loads`.

    If a key repeats, the result is a dict subclass that keeps all pairs, for a later error.
    """
    data = dict(pairs)
    if len(data) < len(pairs):
        data = _RepeatedKeys(data)
        data.pairs = pairs
    return data
