"""`wette deck DECK` checks a deck and prints its cards with their odds."""

import json
from argparse import ArgumentParser, Namespace

from wette.cli.files import DECK_HELP, read_deck
from wette.cli.terminal import format_table, show
from wette.engine.cards import Card
from wette.engine.goals import Joker
from wette.engine.text import isolate
from wette.formats.decks import card_data
from wette.strategy.odds import opening_chance, suggested_points, throws_meeting
from wette.strategy.steering import THROWS
from wette.ui.words.goals import card_name, goal_name

HELP = "check a deck and print its cards with their odds"
HEADINGS = ("Points", "Suggested", "One throw", "Three throws", "Exactly", "Card")


def add_arguments(parser: ArgumentParser) -> None:
    """Declares the arguments of `wette deck`."""
    parser.add_argument("name", metavar="DECK", help=DECK_HELP)
    parser.add_argument("--json", action="store_true", help="the cards as one line of JSON")


def run(arguments: Namespace) -> None:
    """Prints the named deck's cards with their odds, as a table or as JSON."""
    deck = read_deck(arguments.name)
    if arguments.json:
        show(json.dumps({"name": deck.name, "cards": list(map(_json_data, deck.cards))}))
    else:
        show(f"{isolate(deck.name) or 'Unnamed deck'}: {len(deck.cards)} cards")
        show(*format_table(HEADINGS, map(_table_row, deck.cards)))
        show("“Three throws” is the chance when the thrower chases that card alone.")


def _json_data(card: Card) -> dict[str, object]:
    """Returns a card's fields as in a deck file, with its display `name` and its odds.

    `one_throw` is its chance without re-rolls. `chance` is that with two optimal re-rolls, and
    `exactly` the same as a fraction. `suggested` is its fair points, or None if it cannot be met.
    """
    chance = opening_chance(card.goal)
    return card_data(card) | {
        "name": card.name or goal_name(card.goal),
        "suggested": suggested_points(card.goal) if chance else None,
        "one_throw": throws_meeting(card.goal) / THROWS,
        "chance": float(chance),
        "exactly": str(chance),
    }


def _table_row(card: Card) -> tuple[object, ...]:
    """Returns a card's cells: points, fair points, three figures of odds, and its name.

    The odds are for one throw, then for three as a percentage and as a fraction. A Joker has none,
    as it ignores the dice.
    """
    chance, goal = opening_chance(card.goal), goal_name(card.goal)
    suggested = suggested_points(card.goal) if chance else "-"
    odds = f"{throws_meeting(card.goal)}/{THROWS}", f"{float(chance):.2%}", chance
    title = f"{card_name(card)} ({goal})" if card.name and card.name != goal else goal
    return card.points, suggested, *(["-"] * 3 if isinstance(card.goal, Joker) else odds), title
