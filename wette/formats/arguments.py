"""The arguments of the public functions, read like any other input: a wrong one gets a sentence."""

import os
from collections.abc import Iterable, Mapping, Set
from operator import index
from typing import Any, SupportsIndex, TypeVar

from wette.engine.cards import Card, Cards, Deck
from wette.engine.dice import FACES, Dice
from wette.engine.errors import WetteError, described
from wette.engine.table import COLOURS, MAX_SEATS, MIN_SEATS, Seat, Table
from wette.formats.decks import card_data, cards_from, load_deck
from wette.formats.fields import Field, Fields
from wette.formats.tables import check_sets, rules_from
from wette.formats.text import Source

T = TypeVar("T")


class DrawnSeed(int):
    """Stands in where no seed was given. In a computer player, a simulation's seed replaces it."""


class SystemBits:
    """Stands in where no generator was given, without adding `random` to the page's start."""

    def getrandbits(self, count: int) -> int:
        return int.from_bytes(os.urandom(-(-count // 8))) % (1 << count)


def wrong(name: str, expected: str, value: object) -> WetteError:
    return WetteError(
        "“{name}” must be {expected}, not {value}",
        name=name,
        expected=expected,
        value=described(value),
    )


def checked(name: str, value: object, kind: type[T], expected: str) -> T:
    if not isinstance(value, kind):
        raise wrong(name, expected, value)
    return value


def listed(name: str, value: object, expected: str) -> list[Any]:
    """Text is not taken for a list of letters, nor a set for something with an order."""
    if not isinstance(value, Iterable) or isinstance(value, str | bytes | Mapping | Set):
        raise wrong(name, expected, value)
    return list(value)


def seed_from(seed: object) -> int:
    if seed is None:
        return DrawnSeed(SystemBits().getrandbits(64))
    if not isinstance(seed, SupportsIndex):
        raise wrong("seed", "a whole number or None", seed)
    return index(seed)


def dice_from(dice: object) -> Dice:
    if not isinstance(dice, Iterable) or isinstance(dice, str):
        raise wrong("dice", "five numbers like (2, 3, 4, 5, 5)", dice)
    faces = tuple(dice)
    for face in faces:
        if face not in FACES:
            raise WetteError("a die shows 1 to 6, not {face}", face=described(face))
    return tuple(map(int, faces))


def table_from(
    players: int | Iterable[str | Seat], deck: Deck | Cards | Source, first: int, **rules: object
) -> Table:
    seats = _seats(players)
    agreed = rules_from(Fields(rules))
    check_sets(agreed, len(seats))
    return Table(seats, _cards(deck), agreed, Field("first", first).integer(0, len(seats) - 1))


def _seats(players: object) -> tuple[Seat, ...]:
    """The page brings whole seats, with their colours and computer players."""
    if type(players) is int:
        players = [""] * _seat_count(players)
    given = listed("players", players, "a list of names or a number of seats")
    _seat_count(len(given))
    if all(isinstance(seat, Seat) for seat in given):
        if len(given) != len({seat.colour for seat in given} & {*COLOURS}):
            raise WetteError("each seat needs a colour of its own")
        return tuple(given)
    names = (Field("name", checked("name", name, str, "text")).text() for name in given)
    return tuple(map(Seat, names, COLOURS))


def _seat_count(count: int) -> int:
    if not MIN_SEATS <= count <= MAX_SEATS:
        raise WetteError("a game has 2 to 5 players, not {count}", count=count)
    return count


def _cards(deck: Deck | Cards | Source) -> Cards:
    cards = deck.cards if isinstance(deck, Deck) else deck
    if isinstance(cards, tuple | list) and all(isinstance(card, Card) for card in cards):
        # A game whose record could not be read back must not start.
        return cards_from(Field("deck", [card_data(card) for card in cards]))
    if not isinstance(deck, str | bytes):
        raise wrong("deck", "a deck, a shipped deck's name or a deck file's text", deck)
    return load_deck(deck).cards
