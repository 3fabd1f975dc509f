"""The `--deck` option."""

import argparse

from wette.cli.files import read_deck
from wette.engine.cards import Deck
from wette.formats.decks import SHIPPED, shipped_deck


def add_deck_option(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--deck", default="standard", help=f"{', '.join(SHIPPED)} or a deck file")


def chosen_deck(arguments: argparse.Namespace) -> Deck:
    return shipped_deck(arguments.deck) if arguments.deck in SHIPPED else read_deck(arguments.deck)
