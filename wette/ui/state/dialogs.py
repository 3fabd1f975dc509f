"""The dialogs that open over the table or the set-up."""

from dataclasses import dataclass

from wette.engine.cards import Card


@dataclass(frozen=True)
class MenuDialog:
    pass


@dataclass(frozen=True)
class RulesDialog:
    pass


@dataclass(frozen=True)
class AbandonDialog:
    pass


@dataclass(frozen=True)
class HouseDialog:
    pass


@dataclass(frozen=True)
class OwnCardsDialog:
    pass


@dataclass(frozen=True)
class BoxDialog:
    pass


@dataclass(frozen=True)
class SeatDialog:
    seat: int


@dataclass(frozen=True)
class LogDialog:
    pass


@dataclass(frozen=True)
class PlayerDialog:
    seat: int


@dataclass(frozen=True)
class CardDialog:
    seat: int
    card: Card


PlayDialog = LogDialog | PlayerDialog | CardDialog
SetupDialog = HouseDialog | OwnCardsDialog | BoxDialog | SeatDialog
Dialog = MenuDialog | RulesDialog | AbandonDialog | SetupDialog | PlayDialog
