"""What the history needs from a browser, as interfaces. Tests implement them with a dict.

An IndexedDB transaction ends as soon as it has nothing to do, which an `await` would allow. So the
work inside one is a generator that yields each request, and is resumed with its result.
"""

from collections.abc import Callable, Generator
from typing import Any, Literal, NamedTuple, Protocol, TypeVar

T = TypeVar("T")
Work = Generator[Any, Any, T]  # the steps of a transaction, which end in a T
Mode = Literal["readonly", "readwrite"]


class Refused(Exception):
    """The browser would not read or write: the database is blocked, full or broken."""


class Silent(Refused):
    """The browser did not answer in time, and the transaction was given up."""


class Unconfirmed(Silent):
    """The browser fell silent when it was too late to give up, so the writes may still happen."""


class Row(NamedTuple):
    """A stored game. Sorting by `order` sorts by the time at which the games began."""

    key: str
    order: str
    record: str


class Transaction(Protocol):
    """Access to the stored games, and to a few named texts beside them, such as the totals."""

    def row(self, key: str) -> Work[Row | None]:
        """Returns the game with this key, or None if there is none."""

    def all_records(self) -> Work[list[str]]:
        """Returns every game's record, oldest first."""

    def scan(self, visit: Callable[[Row], bool], before: str = "") -> Work[None]:
        """Visits the rows with an order below `before`, newest first, until `visit` is False."""

    def put(self, key: str, started: str, record: str) -> str:
        """Stores a game and returns its order. If `started` is no time, the game began now."""

    def delete(self, key: str) -> None: ...

    def text(self, name: str) -> Work[str | None]:
        """Returns the text stored under this name, or None if there is none."""

    def set_text(self, name: str, text: str | None) -> None:
        """Stores a text under this name. None deletes it."""


class Database(Protocol):
    """The history's storage, and the two other things that its jobs ask of a browser."""

    async def transact(self, mode: Mode, work: Callable[[Transaction], Work[T]]) -> T:
        """Runs `work` so that all of its writes happen, or none. Raises Refused."""

    async def in_slices(self, work: Generator[None, None, T]) -> T:
        """Runs a sliced computation, and lets the app take input between its slices."""

    def local_date(self, time: str, language: str) -> str:
        """Writes a time in ISO 8601 as the device's owner would, or returns "" if it is none."""
