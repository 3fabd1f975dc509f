"""A game as the table plays it: with own cards, and with slips that can be corrected.

The screens and handlers of a game go through `LiveGame`, so that none of them has to know whether
the round in play is in the record's moves or still waits for own cards.
"""

from binascii import crc32
from collections import deque
from dataclasses import replace
from functools import cached_property

from wette.engine.dice import Dice
from wette.engine.game import Game, replay_moves, split_latest_round, with_forced_bets
from wette.engine.moves import Bet, Move, Stand, Throw
from wette.engine.scoring import Round
from wette.engine.view import Phase, View
from wette.formats.identity import with_names
from wette.formats.meta import card_holders, has_real_dice, pending_round, with_meta
from wette.ui.state.own_cards import OwnCardsRound


class LiveGame:
    """A game with its round parsed once. Get one from `live`. Each change returns a `Game`."""

    def __init__(self, game: Game) -> None:
        """Wraps a game, and parses the unfinished round with own cards that its `meta` may hold."""
        self.game = game
        self._pending = OwnCardsRound.pending(game)
        is_steering = self._pending and self._pending.is_thrower_shown
        self._steering = self._pending.steering if self._pending and is_steering else None

    @cached_property
    def as_shown(self) -> "LiveGame":
        """The same game for screens, in which guests have no names. It must not be played on."""
        return self if (shown := with_names(self.game)) is self.game else LiveGame(shown)

    def view(self, seat: int | None = None) -> View:
        """Returns what a seat may know, or by default what everyone may."""
        return (self._pending or self.game).view(seat)

    def play(self, move: Move) -> Game:
        """Returns the game after a move, and after any bets that then leave no choice."""
        if self._pending:
            return with_forced_bets(self._pending.play(move))
        after = with_forced_bets(self.game.play(move))
        return after if pending_round(after) is None else with_meta(after, round=None)

    @cached_property
    def moment(self) -> str:
        """A short text that changes with each move. It tells nothing of a face-down card."""
        moves, count = self.game.moves, len(self.game.moves)
        if self._steering is not None:
            moves += self._steering
            count = len(moves) + len(self.game.view(None).waiting)
        public = " ".join(str(move) for move in moves if not isinstance(move, Bet))
        return f"{count}-{crc32(public.encode()):x}"

    @cached_property
    def revealed(self) -> Round | None:
        """The round that has just been steered, with the cards that are face up so far.

        They come in the order of the reveal: the thrower's, those on the device, then own cards.
        """
        if self._pending:
            past = self._pending.revealed()
        else:
            is_between_rounds = self.game.phase in (Phase.THROW, Phase.OVER)
            past = self.game.settled[-1] if is_between_rounds and self.game.settled else None
        if past is None:
            return None
        last = set(card_holders(self.game)) - {past.active}
        return replace(past, outcomes=tuple(sorted(past.outcomes, key=lambda o: o.seat in last)))

    @property
    def seat_to_turn(self) -> int | None:
        """The seat that has to turn up an own card now, if one has."""
        return self._pending.seat_to_turn if self._pending else None

    def turned_cards(self, seat: int) -> tuple[str, ...]:
        """Returns the ids of the own cards that a seat has turned up in this round."""
        return self._pending.cards_of(seat) if self._pending else ()

    @property
    def turned_seats(self) -> tuple[int, ...]:
        """The seat of each own card entered, in order. Each can be taken back until next round."""
        return tuple(bet.seat for bet in self._own_round.cards) if self._own_round else ()

    @property
    def has_fixed_seats(self) -> bool:
        """Whether the thrower's card has been shown, and own cards are still to be entered."""
        pending = self._pending
        return bool(pending and (pending.is_thrower_shown or pending.cards or pending.steering))

    def take_back(self, seat: int) -> Game:
        """Returns the game without the own card or the bet that this seat has just played."""
        if self._own_round and seat in self.turned_seats:
            return self._own_round.take_back(seat)
        earlier, moves = split_latest_round(self.game)
        others = (move for move in moves if not (isinstance(move, Bet) and move.seat == seat))
        return replay_moves(self.game, (*earlier, *others))

    @cached_property
    def can_correct_dice(self) -> bool:
        """Whether the last throw of real dice may be entered again.

        That holds until the next throw is entered, and for a first throw until a person has chosen
        a bet on it.
        """
        game = self.game
        if not has_real_dice(game) or not game.moves:
            return False
        moves = split_latest_round(game)[1]
        if _last_throw((*moves, *(self._steering or ()))) > 0:
            return True
        if len(game.settled) + bool(game.view(None).rolls) == len(game.table.deck):
            return True  # A deck's last cards play themselves.
        is_chosen = any(isinstance(m, Bet) and not game.table.seats[m.seat].bot for m in moves)
        return not (is_chosen or Stand() in moves or pending_round(game))

    def before_last_throw(self) -> tuple[View, Dice]:
        """Returns what everyone saw before the last throw, and that throw's faces."""
        moves = self._steering or self.game.moves
        throw = moves[index := _last_throw(moves)]
        assert isinstance(throw, Throw)
        return LiveGame(self._with_moves(moves[:index])).view(), throw.faces

    def correct_dice(self, throw: Throw) -> Game:
        """Returns the game with its last throw replaced.

        Computer players then bet anew on a first throw, and choose anew a re-roll that has not been
        entered yet. A thrower who had stopped stays stopped.
        """
        moves = self._steering or self.game.moves
        index = _last_throw(moves)
        game = with_forced_bets(self._with_moves((*moves[:index], throw)))
        return LiveGame(game).play(Stand()) if Stand() in moves[index:] else game

    def _with_moves(self, moves: tuple[Move, ...]) -> Game:
        """Replaces the steering of a round with own cards if it has any, or else all moves."""
        if self._pending and self._steering:
            return replace(self._pending, steering=moves).stored()
        return replay_moves(self.game, moves)

    @cached_property
    def _own_round(self) -> OwnCardsRound | None:
        return self._pending or OwnCardsRound.just_settled(self.game)


_recent: deque[LiveGame] = deque(maxlen=4)


def live(game: Game) -> LiveGame:
    """Returns the game's `LiveGame`, which one tap asks for many times.

    The cache goes by identity, because hashing a whole game would cost more than it saves.
    """
    for known in _recent:
        if known.game is game:
            return known
    _recent.append(LiveGame(game))
    return _recent[-1]


def _last_throw(moves: tuple[Move, ...]) -> int:
    return max(index for index, move in enumerate(moves) if isinstance(move, Throw))
