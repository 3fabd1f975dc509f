"""A round in which some people hold their own cards, on paper or on a phone.

The app learns such a card only when it is turned up, but a record needs all bets before the first
re-roll. So until the last card is in, the round is stored under the meta key `round`. Then it
becomes ordinary moves, and the engine never knows the difference.
"""

from collections import Counter
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cached_property, reduce

from wette.engine.errors import IllegalMove
from wette.engine.game import Game, split_latest_round
from wette.engine.moves import Bet, Move, parse_move
from wette.engine.scoring import Round
from wette.engine.view import Phase, View
from wette.formats.meta import card_holders, pending_round, with_meta


@dataclass(frozen=True)
class OwnCardsRound:
    """A round in which some bets are own cards: held on paper or a phone, and unknown until shown.

    Its methods return games that are safe to store.
    """

    game: Game  # up to the round's first throw and the bets that were made on the device
    cards: tuple[Bet, ...] = ()  # the own cards turned up so far, one to each `Bet`
    steering: tuple[Move, ...] = ()  # the re-rolls, throws and stand so far

    @staticmethod
    def pending(game: Game) -> "OwnCardsRound | None":
        """Returns the game's current round if it lacks only bets held on paper or a phone, or None.

        If the thrower has bet on the device, the round begins only when `stored` has been called on
        an empty one. Until then that card stays face down, so that the others can lay theirs.
        """
        if not awaits_own_cards(game):
            return None
        match pending_round(game):
            case {"at": at, "cards": list(cards), "steering": list(steering)} if at == len(
                game.moves
            ):
                with suppress(IllegalMove):  # A malformed value counts as absent.
                    bets = (bet for text in cards if isinstance(bet := parse_move(str(text)), Bet))
                    moves = (parse_move(str(text)) for text in steering)
                    if (found := OwnCardsRound(game, tuple(bets), tuple(moves)))._is_consistent():
                        return found
        view = game.view(None)
        return OwnCardsRound(game) if view.active in view.waiting else None

    @staticmethod
    def just_settled(game: Game) -> "OwnCardsRound | None":
        """Reopens the round just scored, to take back a card tapped in from paper or a phone.

        Returns None if nobody holds such cards, if the game is not between rounds, or after a
        deck's last round, whose cards played themselves.
        """
        holders = card_holders(game)
        is_between_rounds = game.phase in (Phase.THROW, Phase.OVER)
        if not (holders and is_between_rounds and 0 < len(game.settled) < len(game.table.deck)):
            return None
        earlier, (throw, *moves) = split_latest_round(game)
        bets = [move for move in moves if isinstance(move, Bet)]
        on_device = [bet for bet in bets if bet.seat not in holders]
        cards = [
            Bet(bet.seat, (card,)) for bet in bets if bet.seat in holders for card in bet.cards
        ]
        before = Game(game.table, game.meta, earlier, game.settled[:-1])
        reopened = reduce(Game.play, (throw, *on_device), before)
        return OwnCardsRound(reopened, tuple(cards), tuple(moves[len(bets) :]))

    def cards_of(self, seat: int) -> tuple[str, ...]:
        """Returns the ids of the cards that this seat has turned up."""
        return tuple(bet.cards[0] for bet in self.cards if bet.seat == seat)

    @property
    def is_thrower_shown(self) -> bool:
        """Whether the thrower's cards are known, so that re-rolling can begin."""
        return self._thrower not in self._unturned

    @property
    def seat_to_turn(self) -> int | None:
        """The seat that must turn up a card now, or None.

        The thrower does so before the re-rolls, and the others after them.
        """
        is_due = self._unturned and (not self.is_thrower_shown or self._is_steered)
        return self._unturned[0] if is_due else None

    def view(self, seat: int | None) -> View:
        """Returns the game as `seat` may know it, or as everyone does for None.

        While the thrower re-rolls, cards that are held off the device count as laid. While a card
        is asked for, the dice lie as the re-rolls so far have left them.
        """
        steered = self._with_placeholders.view(seat)
        if self.seat_to_turn is None:
            return steered
        dice = steered.settled[-1] if self._is_steered else steered
        return replace(self.game.view(seat), rolls=dice.rolls, rerolls=dice.rerolls)

    def revealed(self) -> Round | None:
        """Returns the round with the known cards' outcomes only, or None until re-rolls end."""
        if not (self.is_thrower_shown and self._is_steered):
            return None
        past, waiting = self._with_placeholders.settled[-1], self.game.view(None).waiting
        turned, known = Counter(bet.seat for bet in self.cards), []
        for outcome in past.outcomes:
            turned[outcome.seat] -= 1
            if outcome.seat not in waiting or turned[outcome.seat] >= 0:
                known.append(outcome)
        return replace(past, outcomes=tuple(known))

    def play(self, move: Move) -> Game:
        """Returns the game after a re-roll, throw or stop, or a `Bet` of one card turned up."""
        if isinstance(move, Bet):
            return replace(self, cards=(*self.cards, move)).stored()
        return replace(self, steering=(*self.steering, move)).stored()

    def take_back(self, seat: int) -> Game:
        """Returns the game without the card that this seat turned up last. All else stays."""
        last = max(index for index, bet in enumerate(self.cards) if bet.seat == seat)
        rest = replace(self, cards=self.cards[:last] + self.cards[last + 1 :])
        return rest.stored() if rest.cards or rest.steering else with_meta(self.game, round=None)

    def stored(self) -> Game:
        """Returns the game with this round as moves if it is complete, or else in its `meta`.

        There, "round" holds "at" (the game's number of moves), "cards" (the bets turned up) and
        "steering" (the moves of the dice), the last two as lists of move texts.
        """
        if not self._unturned and self._is_steered:  # No placeholder is left.
            return with_meta(self._with_placeholders, round=None)
        cards, steering = list(map(str, self.cards)), list(map(str, self.steering))
        state = {"at": len(self.game.moves), "cards": cards, "steering": steering}
        return with_meta(self.game, round=state)

    @property
    def _thrower(self) -> int:
        return self.game.table.active_in(len(self.game.settled))

    @cached_property
    def _unturned(self) -> list[int]:
        """The seats that still have a card to turn up, from the thrower on in playing order."""
        table, waiting = self.game.table, self.game.view(None).waiting
        seats = (seat for seat in waiting if len(self.cards_of(seat)) < table.rules.sets)
        return sorted(seats, key=lambda seat: (seat - self._thrower) % len(table.seats))

    @cached_property
    def _with_placeholders(self) -> Game:
        """The round as the engine plays it, with any legal card for each that is still unknown."""
        view, sets, bets = self.game.view(None), self.game.table.rules.sets, []
        for seat in dict.fromkeys([*(bet.seat for bet in self.cards), *view.waiting]):
            known = self.cards_of(seat)
            spare = Counter(card.id for card in view.hand(seat)) - Counter(known)
            bets.append(Bet(seat, (*known, *spare.elements())[:sets]))
        return reduce(Game.play, (*bets, *self.steering), self.game)

    @property
    def _is_steered(self) -> bool:
        return len(self._with_placeholders.settled) > len(self.game.settled)

    def _is_consistent(self) -> bool:
        """Tells whether this round, as parsed from storage, is a possible unfinished one.

        Raises IllegalMove if the engine refuses one of its moves.
        """
        waiting, sets = self.game.view(None).waiting, self.game.table.rules.sets
        if any(len(bet.cards) != 1 or bet.seat not in waiting for bet in self.cards):
            return False
        if any(len(self.cards_of(seat)) > sets for seat in waiting):
            return False
        if not self._is_steered:
            return True
        after = self._with_placeholders.view(None)
        ends_with_round = len(after.settled) == len(self.game.settled) + 1 and not after.rolls
        return ends_with_round and bool(self._unturned)


def awaits_own_cards(game: Game) -> bool:
    """Tells whether bets are missing, and only from players with cards on paper or a phone."""
    holders = card_holders(game)
    waiting = game.view(None).waiting if holders else ()
    return bool(waiting) and set(waiting) <= set(holders)
