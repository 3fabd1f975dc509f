"""`wette deck DECK` checks a deck and prints its cards with their odds."""

import argparse
import json

from wette.cli.columns import columns
from wette.cli.decks import DECKS, named_deck, warn_of_hopeless_cards
from wette.cli.terminal import show
from wette.engine.cards import Card, Deck
from wette.engine.goals import Joker
from wette.formats.decks import card_data
from wette.strategy.odds import opening_chance, throws_meeting
from wette.strategy.steering import THROWS
from wette.strategy.worth import suggested_points
from wette.ui.words.cards import card_name
from wette.ui.words.goals import goal_name

HEADINGS = ("Points", "Suggested", "One throw", "Three throws", "Exactly", "Card")


def register(commands: "argparse._SubParsersAction[argparse.ArgumentParser]") -> None:
    parser = commands.add_parser("deck", help="check a deck and print its cards with their odds")
    parser.add_argument("file", metavar="DECK", help=DECKS)
    parser.add_argument("--json", action="store_true", help="the cards as one line of JSON")
    parser.set_defaults(run=run)


def run(arguments: argparse.Namespace) -> None:
    deck = named_deck(arguments.file)
    if arguments.json:
        show(json.dumps({"name": deck.name, "cards": list(map(_data, deck.cards))}))
    else:
        _show_table(deck)
    warn_of_hopeless_cards(deck)


def _show_table(deck: Deck) -> None:
    show(f"{deck.name or 'Unnamed deck'}: {len(deck.cards)} cards")
    rows = [(str(card.points), *_odds(card), _title(card)) for card in deck.cards]
    for line in columns([HEADINGS, *rows]):
        show(line)
    show("“Three throws” is the chance when the roller chases that card alone.")


def _data(card: Card) -> dict[str, object]:
    chance = opening_chance(card.goal)
    return card_data(card) | {
        "name": card_name(card),
        "suggested": suggested_points(card.goal) if chance else None,
        "one_throw": throws_meeting(card.goal) / THROWS,
        "chance": float(chance),
        "exactly": str(chance),
    }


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
