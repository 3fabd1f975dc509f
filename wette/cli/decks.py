"""A deck on the command line: a shipped one by its name, or a file."""

import argparse
from pathlib import Path

from wette.cli.files import read_deck
from wette.engine.cards import Deck
from wette.engine.errors import WetteError
from wette.formats.decks import SHIPPED, shipped_deck

DECKS = f"{', '.join(SHIPPED)} or a deck file"


def add_deck_option(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--deck", default="standard", help=DECKS)


def chosen_deck(arguments: argparse.Namespace) -> Deck:
    return shipped_deck(arguments.deck) if arguments.deck in SHIPPED else named_deck(arguments.deck)


def named_deck(name: str) -> Deck:
    """A file of that name comes first."""
    if name.lower() in SHIPPED and not Path(name).is_file():
        return shipped_deck(name.lower())
    if name.isalpha() and len(name) < 20 and not Path(name).exists():  # A mistyped name, likely.
        raise WetteError(
            "{name}: there is no such file, and the shipped decks are {names}",
            name=name,
            names=", ".join(SHIPPED),
        )
    return read_deck(name)
