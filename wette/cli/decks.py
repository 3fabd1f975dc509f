"""A deck on the command line: a shipped one by its name, or a file."""

import argparse
from pathlib import Path

from wette.cli.files import read_deck
from wette.cli.terminal import complain
from wette.engine.cards import Deck
from wette.engine.errors import WetteError
from wette.formats.decks import SHIPPED, shipped_deck
from wette.strategy.odds import throws_meeting

DECKS = f"{', '.join(SHIPPED)} or a deck file"
SITE_DECK = f"the deck that a first visit plays: {DECKS}"


def add_deck_option(parser: argparse.ArgumentParser, help: str = DECKS) -> None:
    # A command's own default would replace what was given before the command's name.
    parser.add_argument("--deck", default=argparse.SUPPRESS, help=help)


def chosen_deck(arguments: argparse.Namespace) -> Deck:
    name = getattr(arguments, "deck", "standard")
    return shipped_deck(name) if name in SHIPPED else named_deck(name)


def site_deck(arguments: argparse.Namespace) -> Deck | None:
    if "deck" not in arguments:
        return None
    warn_of_hopeless_cards(deck := named_deck(arguments.deck))
    return deck


def warn_of_hopeless_cards(deck: Deck) -> None:
    for number, card in enumerate(deck.cards, 1):
        if not throws_meeting(card.goal):
            complain(f"warning: the goal of card {number}, “{card.id}”, cannot be met")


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
