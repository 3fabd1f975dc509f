"""Starts a game and throws its dice. The public API, the app and the arena all use this."""

import os
from collections.abc import Iterable
from dataclasses import asdict
from operator import index
from typing import Any, Literal, SupportsIndex

from wette.engine.cards import Card, Cards, Deck
from wette.engine.errors import WetteError
from wette.engine.game import Game
from wette.engine.table import COLOURS, MAX_SEATS, MIN_SEATS, Seat
from wette.engine.throwing import Generator, dice_due, random_throw
from wette.formats.arguments import argument_error, as_list, check_type, python_wording
from wette.formats.decks import card_data, load_deck
from wette.formats.fields import Fields
from wette.formats.records import game_from
from wette.formats.tables import read_rules


def new_game(
    players: SupportsIndex | Iterable[str | Seat] = 2,
    deck: Deck | Cards | str | bytes = "standard",
    first: SupportsIndex = 0,
    sets: SupportsIndex = 1,
    joker: Literal["active", "owner"] = "active",
    rounds: Literal["all", "equal"] = "all",
) -> Game:
    """Returns a game before its first throw.

    `players` is a list of 2 to 5 names, or a number of seats. `deck` is what `load_deck` takes or
    returns, and `first` is the seat that throws in round one. The rest are house rules: with
    `sets=2`, two players each hold the deck twice and bet two cards a round; with `joker="owner"`,
    a Joker scores for whoever played it; with `rounds="equal"`, all seats throw equally often.

    >>> wette.new_game(["Ada", "Bo"], deck="easy", first=1)
    <Game: Ada 0, Bo 0; round 1 of 6; Bo to throw>
    """
    # The record reader validates the arguments, so every game that starts can be saved and loaded.
    table = {"seats": _seats_data(players), "deck": _cards_data(deck), "first": first}
    with python_wording():
        rules = read_rules(Fields({"sets": sets, "joker": joker, "rounds": rounds}))
        return game_from(Fields({**table, "rules": asdict(rules), "moves": []}))


def throw(game: Game, generator: Generator | None = None) -> Game:
    """Returns the game after the throw that is due: five dice, or those being re-rolled.

    The faces come from `generator`, a `random.Random`, or by default from the operating system.
    Raises IllegalMove if no throw is due.

    >>> import random
    >>> wette.throw(wette.new_game(), random.Random(7)).view(None).dice
    (5, 3, 3, 6, 5)
    """
    count = dice_due(check_type("game", game, Game, "a game").view(None))
    generator = _SystemBits() if generator is None else generator
    if isinstance(generator, type) or not hasattr(generator, "getrandbits"):
        raise argument_error("generator", "like random.Random(7)", generator)
    return game.play(random_throw(count, generator))


class _SystemBits:
    """Random bits from the operating system. Importing `random` would slow the app's start-up."""

    def getrandbits(self, count: int) -> int:
        return int.from_bytes(os.urandom(-(-count // 8))) % (1 << count)


def _seats_data(players: Any) -> list[object]:
    """Returns the `players` argument as a record's seats. The app passes whole `Seat`s."""
    try:
        given, count = None, index(players)
    except TypeError:
        given = as_list("players", players, "a list of names or a number of seats")
        count = len(given)
    if not MIN_SEATS <= count <= MAX_SEATS:
        raise WetteError("a game has 2 to 5 players, not {count}", count=count)
    return list(map(_seat_data, given or [""] * count, COLOURS))


def _seat_data(player: object, colour: str) -> object:
    if not isinstance(player, Seat):
        player = Seat(check_type("name", player, str, "text"), colour)
    return asdict(player)


def _cards_data(deck: object) -> list[object]:
    """Returns the `deck` argument as a record's cards."""
    if isinstance(deck, str | bytes):
        deck = load_deck(deck)
    cards = deck.cards if isinstance(deck, Deck) else deck
    if not isinstance(cards, tuple | list) or not all(isinstance(card, Card) for card in cards):
        raise argument_error("deck", "a deck, a shipped deck's name or a deck file's text", deck)
    return list(map(card_data, cards))
