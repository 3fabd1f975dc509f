"""Cards and decks."""

from dataclasses import dataclass

from wette.engine.goals import Goal


@dataclass(frozen=True)
class Card:
    id: str
    points: int
    goal: Goal
    name: str | None = None


Cards = tuple[Card, ...]


@dataclass(frozen=True)
class Deck:
    name: str
    cards: Cards
