"""Reads the files named on the command line, and blames them by name."""

from pathlib import Path

from wette.engine.cards import Deck
from wette.engine.errors import excerpt
from wette.engine.game import Game
from wette.formats.decks import loads_deck
from wette.formats.errors import RecordError, within
from wette.formats.records import loads
from wette.formats.text import MAX_BYTES


def read_game(path: str | Path) -> Game:
    with within(_name(path)):
        return loads(_content(Path(path)))


def read_deck(path: str | Path) -> Deck:
    with within(_name(path)):
        return loads_deck(_content(Path(path)))


def _name(path: str | Path) -> str:
    return excerpt(str(path), limit=300)


def _content(path: Path) -> bytes:
    try:
        if path.is_dir():
            raise RecordError("this is a folder, not a file")
        with path.open("rb") as file:
            # One byte more than the reader takes is enough for it to refuse.
            return file.read(MAX_BYTES + 1)
    except FileNotFoundError:
        raise RecordError("there is no such file") from None
    except OSError as error:
        raise RecordError("it cannot be read ({reason})", reason=error.strerror) from None
