"""Checks the arguments of the public functions, so that a wrong one raises a clear ValueError.

Each function takes the argument's `name`, its `value`, and what is `expected` of it in words.
"""

import os
from collections.abc import Iterable, Iterator, Mapping, Set
from contextlib import contextmanager
from operator import index
from typing import Any, TypeVar

from wette.engine.errors import WetteError, describe_value
from wette.formats.errors import RecordError
from wette.formats.fields import QuotedValue

T = TypeVar("T")


class DrawnSeed(int):
    """A random seed, drawn because the caller gave none.

    `wette.simulate` replaces a computer player's seed of this type with one derived from its own.
    """


def argument_error(name: str, expected: str, value: object) -> WetteError:
    """Returns the error "“`name`” must be `expected`, not `value`" for a wrong argument."""
    template = "“{name}” must be {expected}, not {value}"
    return WetteError(template, name=name, expected=expected, value=describe_value(value))


def check_type(name: str, value: object, kind: type[T], expected: str) -> T:
    """Returns `value` if it is an instance of `kind`.

    Otherwise raises a ValueError saying that the argument `name` must be `expected` ("a game").
    """
    if not isinstance(value, kind):
        raise argument_error(name, expected, value)
    return value


def as_integer(name: str, value: Any, expected: str) -> int:
    """Returns `value` as an `int`. Any type with `__index__` will do, such as NumPy's.

    Otherwise raises a ValueError saying that the argument `name` must be `expected` ("a number").
    """
    try:
        return index(value)
    except TypeError:
        raise argument_error(name, expected, value) from None


def as_list(name: str, value: object, expected: str) -> list[Any]:
    """Returns the iterable `value` as a list. Text, mappings and sets are refused as mistakes.

    A refusal is a ValueError saying that the argument `name` must be `expected` ("a list").
    """
    if not isinstance(value, Iterable) or isinstance(value, str | bytes | Mapping | Set):
        raise argument_error(name, expected, value)
    return list(value)


def as_seed(seed: object) -> int:
    """Returns a `seed` argument as an `int`. For None, returns a random one of type `DrawnSeed`."""
    if seed is None:
        return DrawnSeed.from_bytes(os.urandom(8))
    return as_integer("seed", seed, "a whole number or None")


@contextmanager
def python_wording() -> Iterator[None]:
    """Lets a file's reader check arguments. Its errors then say None, and not JSON's null."""

    def fill(template: str, /, **values: object) -> str:
        quoted = {key: v.in_python for key, v in values.items() if isinstance(v, QuotedValue)}
        return template.format_map(values | quoted)

    try:
        yield
    except RecordError as error:
        raise type(error)("{cause}", cause=error.phrase.render(fill)) from None
