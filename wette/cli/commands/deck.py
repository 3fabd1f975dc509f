"""`wette deck FILE` checks a deck and prints its cards with their odds."""

import argparse

from wette.cli.columns import columns
from wette.cli.files import read_deck
from wette.cli.terminal import complain, show
from wette.engine.cards import Card
from wette.engine.goals import Joker
from wette.strategy.odds import opening_chance, throws_meeting
from wette.strategy.steering import THROWS
from wette.strategy.worth import suggested_points
from wette.ui.words.cards import goal_name

HEADINGS = ("Points", "Suggested", "One throw", "Three throws", "Exactly", "Card")


def register(commands: "argparse._SubParsersAction[argparse.ArgumentParser]") -> None:
    parser = commands.add_parser("deck", help="check a deck and print its cards with their odds")
    parser.add_argument("file", metavar="FILE", help="a deck file")
    parser.set_defaults(run=run)


def run(arguments: argparse.Namespace) -> None:
    deck = read_deck(arguments.file)
    show(f"{deck.name or 'Unnamed deck'}: {len(deck.cards)} cards")
    rows = [(str(card.points), *_odds(card), _title(card)) for card in deck.cards]
    for line in columns([HEADINGS, *rows]):
        show(line)
    show("“Three throws” is the chance when the roller chases that card alone.")
    for number, card in enumerate(deck.cards, 1):
        if not throws_meeting(card.goal):
            complain(f"warning: the goal of card {number}, “{card.id}”, cannot be met")


def _odds(card: Card) -> tuple[str, ...]:
    suggested = str(suggested_points(card.goal))
    if isinstance(card.goal, Joker):
        return suggested, "-", "-", "-"
    chance = opening_chance(card.goal)
    at_once = f"{throws_meeting(card.goal)}/{THROWS}"
    return suggested if chance else "-", at_once, f"{float(chance):.2%}", str(chance)


def _title(card: Card) -> str:
    goal = goal_name(card.goal)
    return f"{card.name} ({goal})" if card.name and card.name != goal else goal
