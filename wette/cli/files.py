"""Reads and writes the games and decks named on the command line. Errors start with that name."""

from argparse import SUPPRESS, ArgumentParser
from contextlib import suppress
from pathlib import Path

from wette.cli.terminal import complain
from wette.engine.cards import Deck
from wette.engine.errors import excerpt
from wette.engine.game import Game
from wette.formats.decks import SHIPPED, loads_deck, shipped_deck
from wette.formats.errors import RecordError, prefix_errors
from wette.formats.links import as_file
from wette.formats.records import loads
from wette.formats.text import MAX_BYTES
from wette.strategy.odds import throws_meeting

DECK_HELP = f"{', '.join(SHIPPED)} or a deck file"


def add_deck_option(parser: ArgumentParser, purpose: str = "the deck") -> None:
    """Adds the option `--deck` to the parser. `purpose` opens its help text.

    Its default, None, is set once the whole command line is read: see `serve.DEFAULTS`.
    """
    parser.add_argument("--deck", default=SUPPRESS, help=f"{purpose}: {DECK_HELP}")


def read_game(path: str) -> Game:
    """Returns the game saved in the file at `path`, or raises RecordError naming the file."""
    with prefix_errors(excerpt(path, limit=300)):
        return loads(as_file(_read_bytes(Path(path))))


def read_deck(name: str | None) -> Deck:
    """Returns the shipped deck or the deck file that `name` names. None is the standard deck.

    A name that could mean either is refused. Each card that can never be met gets a warning.
    """
    if name is None:
        return shipped_deck("standard")
    with prefix_errors(excerpt(name, limit=300)):
        if name.lower() not in SHIPPED:
            hint = f", and the shipped decks are {', '.join(SHIPPED)}"
            deck = loads_deck(as_file(_read_bytes(Path(name), hint)))
        elif Path(name).is_file():
            raise RecordError(
                "both a shipped deck and a file have this name; write ./{name}, or rename the file",
                name=name,
            )
        else:
            deck = shipped_deck(name.lower())
    for number, card in enumerate(deck.cards, 1):
        if not throws_meeting(card.goal):
            complain(f"warning: the goal of card {number}, “{card.id}”, cannot be met")
    return deck


def write_record(path: Path, record: str) -> None:
    """Writes `record`, a game as JSON, to a file. Ctrl-C or a full disk leaves no half file."""
    path.parent.mkdir(parents=True, exist_ok=True)
    try:
        path.write_text(record + "\n", encoding="utf-8")
    except BaseException:
        with suppress(OSError):
            path.unlink()
        raise


def _read_bytes(path: Path, hint: str = "") -> bytes:
    """Returns a file's content, up to one byte over MAX_BYTES, or raises RecordError.

    `hint` is appended to the error message for a missing file.
    """
    try:
        if path.is_dir():
            raise RecordError("this is a folder, not a file")
        with path.open("rb") as file:
            # One byte over the limit is enough for the parser to refuse a file as too large.
            return file.read(MAX_BYTES + 1)
    except FileNotFoundError:
        raise RecordError("there is no such file{hint}", hint=hint) from None
    except OSError as error:
        raise RecordError("it cannot be read ({reason})", reason=error.strerror) from None
