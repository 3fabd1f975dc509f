"""What one seat may know of a game.

Screens and computer players are given a view and never the game, so they cannot leak a card.
"""

from dataclasses import dataclass
from enum import Enum
from functools import cached_property
from itertools import combinations

from wette.engine.cards import Cards
from wette.engine.dice import POSITIONS, REROLLS, Dice, Positions
from wette.engine.moves import Bet, Move, Reroll, Stand
from wette.engine.scoring import Round, ranking, tally
from wette.engine.table import Table


class Phase(Enum):
    """The kind of move that a game waits for.

    A round goes from THROW (all five dice) to BET (every seat plays a card) to STEER (the thrower
    re-rolls or stands). RETHROW waits for re-rolled dice to land. OVER follows the last round.
    """

    THROW = "throw"
    BET = "bet"
    STEER = "steer"
    RETHROW = "rethrow"  # a re-roll is announced and its dice have not landed
    OVER = "over"


@dataclass(frozen=True)
class View:
    """A game as `seat` sees it, or as an onlooker does if `seat` is None.

    `settled` holds the finished rounds. Of the round in play, `rolls` holds the dice after each
    throw, `rerolls` the positions thrown in between, `waiting` the seats that have yet to bet,
    `own` this seat's bet, and `shown` the thrower's bet once all have bet. No field has room for
    another seat's face-down card.

    >>> game = wette.new_game(["Ada", "Bo"]).play("throw 3 3 5 1 6").play("bet 1 pair")
    >>> [card.id for card in game.view(1).own], game.view(0).own, game.view(0).waiting
    (['pair'], (), (0,))
    >>> game = wette.new_game().play("throw 3 3 5 1 6").play("bet 1 pair").play("bet 0 three")
    >>> view = game.view(1)
    >>> isinstance(view, wette.View), view.seat, view.phase.value, view.shown[0].id
    (True, 1, 'steer', 'three')
    >>> len(view.settled), len(view.table.seats)
    (0, 2)
    """

    table: Table
    seat: int | None
    phase: Phase
    settled: tuple[Round, ...]
    rolls: tuple[Dice, ...]
    rerolls: tuple[Positions, ...]
    waiting: tuple[int, ...]
    own: Cards
    shown: Cards

    def __repr__(self) -> str:
        viewer = "an onlooker" if self.seat is None else f"seat {self.seat}"
        return f"<View of {viewer}: {self.summary()}>"

    @property
    def active(self) -> int:
        """The seat that throws this round. After the last round, the seat that threw last.

        >>> wette.new_game(3, first=2).view(None).active
        2
        """
        return self.table.active_in(min(len(self.settled), self.table.rounds - 1))

    @property
    def next_to_decide(self) -> int | None:
        """The first seat that has yet to bet, then the thrower; None if no decision is due."""
        if self.waiting:
            return self.waiting[0]
        return self.active if self.phase is Phase.STEER else None

    @property
    def dice(self) -> Dice:
        """The five faces of the round in play, or () before its first throw.

        >>> wette.new_game().play("throw 3 3 5 1 6").view(0).dice
        (3, 3, 5, 1, 6)
        """
        return self.rolls[-1] if self.rolls else ()

    @property
    def rerolls_left(self) -> int:
        """How many more times the thrower may re-roll in this round.

        >>> wette.new_game().play("throw 3 3 5 1 6").view(0).rerolls_left
        2
        """
        return REROLLS - len(self.rerolls)

    @cached_property
    def scores(self) -> tuple[int, ...]:
        """Each seat's points from the settled rounds.

        >>> wette.new_game(3).view(0).scores
        (0, 0, 0)
        """
        return tally(self.table, self.settled)

    @property
    def winner(self) -> int | None:
        """The seat that won, or None until the game is over.

        >>> wette.new_game().view(0).winner is None
        True
        """
        return ranking(self.table, self.scores)[0] if self.phase is Phase.OVER else None

    def hand(self, seat: int) -> Cards:
        """Returns the cards that a seat held at the start of the round, which is public.

        They come in the deck's order. With two sets, a card that is held twice comes twice.

        >>> [card.id for card in wette.new_game(deck="easy").view(0).hand(1)][:3]
        ['joker', 'pair', 'a_six']
        """
        self.table.check_seat(seat)
        return hand_after(self.table, self.settled, seat)

    def legal_moves(self) -> tuple[Move, ...]:
        """Returns this seat's possible bets, or the stand and the 31 re-rolls while it steers.

        A seat steers when it is the thrower and all have bet: it may keep the dice (stand), or
        throw any of them again. The result is empty when the seat has nothing to decide.

        >>> view = wette.new_game().play("throw 3 3 5 1 6").view(1)
        >>> [str(move) for move in view.legal_moves()][:2]
        ['bet 1 joker', 'bet 1 pair']
        """
        if self.seat is not None and self.seat in self.waiting:
            ids = [card.id for card in self.hand(self.seat)]
            bets = dict.fromkeys(combinations(ids, self.table.rules.sets))
            return tuple(Bet(self.seat, cards) for cards in bets)
        if self.phase is Phase.STEER and self.seat == self.active:
            choices = (dice for last in POSITIONS for dice in combinations(POSITIONS, last + 1))
            return Stand(), *map(Reroll, choices)
        return ()

    def summary(self) -> str:
        """Describes the game in one line for a `repr`. It names no card, so it is safe to log.

        For example: "Ada 0, Bo 0; round 1 of 10, dice 3 3 5 1 6; Ada to bet".
        """
        names = [seat.short_name for seat in self.table.seats]
        scores = ", ".join(map("{} {}".format, names, self.scores))
        if self.winner is not None:
            return f"{scores}; {names[self.winner]} won"
        dice = f", dice {' '.join(map(str, self.dice))}" if self.dice else ""
        *others, last = (names[seat] for seat in self.waiting or [self.active])
        who = f"{', '.join(others)} and {last}" if others else last
        due = f"{who} to {self.phase.value}"
        return f"{scores}; round {len(self.settled) + 1} of {self.table.rounds}{dice}; {due}"


def hand_after(table: Table, settled: tuple[Round, ...], seat: int) -> Cards:
    """Returns the cards that a seat has left after these rounds, in the deck's order."""
    return remaining_cards(table.deck, table.rules.sets, played_cards(settled, seat))


def played_cards(settled: tuple[Round, ...], seat: int) -> tuple[str, ...]:
    """Returns the ids of the cards that a seat has bet in these rounds."""
    return tuple([o.card.id for past in settled for o in past.outcomes if o.seat == seat])


def remaining_cards(deck: Cards, sets: int, played: tuple[str, ...]) -> Cards:
    """Returns `sets` copies of each card in the deck's order, less those whose ids are `played`."""
    return tuple(card for card in deck for _ in range(sets - played.count(card.id)))
