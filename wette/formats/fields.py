"""Values out of JSON: lenient about how people write them, strict about what they mean."""

import json
import re
from collections.abc import Sequence
from typing import TypeVar

from wette.engine.errors import excerpt
from wette.formats.errors import RecordError

# Forty letters fit even if each is an emoji made of ten code points.
MAX_TEXT = 400

Word = TypeVar("Word", bound=str)


class Field:
    """A value, and the key to blame if it is wrong."""

    def __init__(self, key: str, value: object) -> None:
        self.key = key
        self.value = value

    def integer(self, low: int, high: int) -> int:
        value = self.value
        if isinstance(value, str) and re.fullmatch(r"[0-9]{1,10}(\.0+)?", value.strip()):
            value = float(value.strip())
        if isinstance(value, float) and value.is_integer():
            value = int(value)
        if type(value) is int and low <= value <= high:
            return value
        raise RecordError(
            "“{key}” must be a whole number from {low} to {high}, not {value}",
            key=self.key,
            low=low,
            high=high,
            value=self._quoted(),
        )

    def text(self, longest: int = MAX_TEXT) -> str:
        value = str(self.value) if type(self.value) is int else self.value
        if not isinstance(value, str):
            raise RecordError(
                "“{key}” must be text, not {value}", key=self.key, value=self._quoted()
            )
        if len(value := value.strip()) > longest:
            raise RecordError(
                "“{key}” is longer than {limit} characters", key=self.key, limit=longest
            )
        # A text box can cut an emoji in half, and the half cannot be printed or stored.
        return value if value.isascii() else re.sub("[\ud800-\udfff]", "\ufffd", value)

    def choice(self, choices: Sequence[Word]) -> Word:
        word = str(self.value).strip().lower()
        for choice in choices:
            if word == choice:
                return choice
        raise RecordError(
            "“{key}” must be {choices}, not {value}",
            key=self.key,
            choices=" / ".join(choices),
            value=self._quoted(),
        )

    def flag(self) -> bool:
        return self.choice(("true", "false")) == "true"

    def entries(self, fewest: int = 0, most: int | None = None) -> list["Field"]:
        if not isinstance(self.value, list | tuple):
            raise RecordError(
                "“{key}” must be a list, not {value}", key=self.key, value=self._quoted()
            )
        if most is not None and not fewest <= len(self.value) <= most:
            raise RecordError(
                "the number of entries in “{key}” must be {expected}, not {count}",
                key=self.key,
                expected=most if fewest == most else f"{fewest}–{most}",
                count=len(self.value),
            )
        return [Field(self.key, entry) for entry in self.value]

    def opaque(self) -> dict[str, object]:
        """An object whose content is not ours to judge, as long as it can be written back."""
        data = self._object()
        try:
            json.dumps(data, allow_nan=False)
        except ValueError:
            raise RecordError("“{key}” holds an infinite number or NaN", key=self.key) from None
        return data

    def fields(self) -> "Fields":
        return Fields(self._object())

    def _object(self) -> dict[str, object]:
        if not isinstance(self.value, dict):
            raise RecordError(
                "“{key}” must be a JSON object, not {value}", key=self.key, value=self._quoted()
            )
        return self.value

    def _quoted(self) -> str:
        return excerpt(json.dumps(self.value, ensure_ascii=False, skipkeys=True, default=repr))


class Fields:
    """A JSON object of ours, whose keys may come in any letter case."""

    def __init__(self, data: dict[str, object]) -> None:
        self._values: dict[str, object] = {}
        for written, value in data.pairs if isinstance(data, _Repeating) else data.items():
            if (key := str(written).strip().lower()) in self._values:
                raise RecordError("“{key}” is given twice", key=excerpt(key))
            self._values[key] = value

    def __contains__(self, key: str) -> bool:
        return key in self._values

    def __getitem__(self, key: str) -> Field:
        if key not in self._values:
            raise RecordError("“{key}” is missing", key=key)
        return self.get(key)

    def get(self, key: str, default: object = None) -> Field:
        return Field(key, self._values.get(key, default))

    def optional(self, key: str, empty: object) -> Field:
        """For what can be nothing at all, and so may be written as null."""
        value = self._values.get(key)
        return Field(key, empty if value is None else value)

    def only(self, *keys: str) -> "Fields":
        """Refuses other keys: a misspelt one, skipped in silence, would change the game."""
        for key in self._values:
            if key not in keys:
                raise RecordError(
                    "“{key}” is unknown here, where only {keys} can stand",
                    key=excerpt(key),
                    keys=" / ".join(keys),
                )
        return self


class _Repeating(dict[str, object]):
    """An object that has a key twice. It is refused later, when its place is known."""

    pairs: list[tuple[str, object]]


def json_object(pairs: list[tuple[str, object]]) -> dict[str, object]:
    data = dict(pairs)
    if len(data) < len(pairs):
        data = _Repeating(data)
        data.pairs = pairs
    return data
