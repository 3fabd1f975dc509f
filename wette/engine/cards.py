"""Cards and decks. Every player starts a game with the same cards."""

from dataclasses import dataclass, field

from wette.engine.errors import excerpt
from wette.engine.goals import Goal


@dataclass(frozen=True)
class Card:
    """A card to bet: it is worth `points` if the round's final dice meet its `goal`.

    `id` is the single word by which a move names the card. A card without a `name` is displayed
    under its goal's name, in the player's language.
    """

    id: str
    points: int
    goal: Goal
    name: str | None = None

    def __repr__(self) -> str:
        return f"<Card: {excerpt(self.id, 20)}, {self.points} point{'s' * (self.points != 1)}>"


Cards = tuple[Card, ...]


@dataclass(frozen=True)
class Deck:
    """A named set of cards, as a deck file holds it."""

    name: str
    cards: Cards
    # What a device knows one of its own decks by, whatever it is called. No deck file holds it.
    id: str = field(default="", compare=False)

    def __repr__(self) -> str:
        return f"<Deck: {excerpt(self.name) or 'unnamed'}, {len(self.cards)} cards>"
