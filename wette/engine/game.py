"""The complete state of a game, the rules for each move, and helpers that replay moves."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from functools import reduce

from wette.engine.cards import Cards
from wette.engine.dice import DICE, FACES, POSITIONS, REROLLS, Dice, Positions, replace_faces
from wette.engine.errors import IllegalMove, describe_value, excerpt
from wette.engine.moves import Bet, Move, Reroll, Stand, Throw, not_a_move_error, parse_move
from wette.engine.scoring import Round, settle
from wette.engine.table import Table
from wette.engine.view import Phase, View, hand_after


@dataclass(frozen=True)
class Game:
    """An immutable game at one moment, face-down cards included.

    `table` holds the seats, deck and rules, `moves` every move so far, and `settled` the scored
    rounds. `meta` holds extra facts that the rules ignore. `play` returns the game after a move.
    Players and screens get a `view` instead of the game, so that they cannot see another seat's
    bet.

    >>> game = wette.new_game(["Ada", "Bo"])
    >>> isinstance(game, wette.Game)
    True
    >>> game.play("throw 3 3 5 1 6")
    <Game: Ada 0, Bo 0; round 1 of 10, dice 3 3 5 1 6; Ada and Bo to bet>
    """

    table: Table
    meta: Mapping[str, object] = field(default_factory=dict, hash=False)
    moves: tuple[Move, ...] = ()
    settled: tuple[Round, ...] = ()
    # The round in play: the dice after each throw, the positions of each re-roll, and the bets
    # so far as (seat, cards).
    _rolls: tuple[Dice, ...] = ()
    _rerolls: tuple[Positions, ...] = ()
    _bets: tuple[tuple[int, Cards], ...] = ()

    def __repr__(self) -> str:
        return f"<Game: {self.view(None).summary()}>"

    @property
    def phase(self) -> Phase:
        """The step of the round that is due next, or `OVER` after the last round."""
        if len(self.settled) == self.table.rounds:
            return Phase.OVER
        if not self._rolls:
            return Phase.THROW
        if len(self._bets) < len(self.table.seats):
            return Phase.BET
        return Phase.RETHROW if len(self._rerolls) == len(self._rolls) else Phase.STEER

    @property
    def scores(self) -> tuple[int, ...]:
        """Each seat's points from the rounds that are settled, in seat order.

        >>> game = wette.new_game().play("throw 3 3 3 1 6")
        >>> game.play("bet 0 three").play("bet 1 pair").play("stand").scores
        (4, 2)
        """
        return self.view(None).scores

    @property
    def winner(self) -> int | None:
        """The seat that won, or None until the game is over.

        >>> game = wette.new_game()
        >>> print(game.winner, wette.simulate(game, ["random", "steady"], seed=7).winner)
        None 1
        """
        return self.view(None).winner

    def view(self, seat: int | None) -> View:
        """Returns all that `seat` may know of the game. With None, it is what an onlooker sees.

        >>> game = wette.new_game().play("throw 3 3 5 1 6").play("bet 1 pair")
        >>> [card.id for card in game.view(1).own], game.view(0).own
        (['pair'], ())
        """
        if seat is not None:
            self.table.check_seat(seat)
            seat = int(seat)  # A seat given as 1.0 must appear as 1 in a move's notation.
        phase, bets = self.phase, dict(self._bets)
        betting = phase is Phase.BET
        return View(
            table=self.table,
            seat=seat,
            phase=phase,
            settled=self.settled,
            rolls=self._rolls,
            rerolls=self._rerolls,
            waiting=tuple(other for other in self._seats if betting and other not in bets),
            own=() if seat is None else bets.get(seat, ()),
            shown=() if betting else bets.get(self._active, ()),
        )

    def play(self, move: Move | str) -> "Game":
        """Returns the game after a move, given as an object or in its notation.

        Raises IllegalMove if the notation is wrong or the rules do not allow the move now.

        >>> wette.new_game(["Ada", "Bo"]).play("throw 3 3 5 1 6").play("bet 1 pair")
        <Game: Ada 0, Bo 0; round 1 of 10, dice 3 3 5 1 6; Ada to bet>
        """
        if isinstance(move, str):
            move = parse_move(move)
        elif not isinstance(move, Move):
            raise not_a_move_error(describe_value(move))
        match move, self.phase:
            case Throw(faces), Phase.THROW:
                after = replace(self, _rolls=(_check_faces(faces, DICE),))
            case Bet(seat, ids), Phase.BET:
                after = self._bet(seat, ids)
            case Reroll(positions), Phase.STEER:
                after = self._reroll(positions)
            case Throw(faces), Phase.RETHROW:
                after = self._rethrow(faces)
            case Stand(), Phase.STEER:
                after = self._settle()
            case _:
                raise _wrong_phase_error(self.phase)
        return replace(after, moves=(*self.moves, move))

    def before_this_round(self) -> "Game":
        """Returns the game without the round in play, and so without any face-down card."""
        start = len(self.moves) - len(self._rolls) - len(self._rerolls) - len(self._bets)
        return Game(self.table, self.meta, self.moves[:start], self.settled)

    @property
    def _seats(self) -> range:
        return range(len(self.table.seats))

    @property
    def _active(self) -> int:
        return self.table.active_in(len(self.settled))

    def _bet(self, seat: int, ids: tuple[str, ...]) -> "Game":
        """Returns the game after `seat` has bet the cards with these ids, or raises IllegalMove."""
        if seat not in self._seats:
            raise IllegalMove("there is no seat {seat}", seat=seat)
        if seat in dict(self._bets):
            raise IllegalMove("seat {seat} has already bet in this round", seat=seat)
        if len(ids) != self.table.rules.sets:
            if self.table.rules.sets == 1:
                raise IllegalMove("a bet is one card")
            raise IllegalMove("with two sets, a bet is two cards")
        deck = {card.id: card for card in self.table.deck}
        hand = [card.id for card in hand_after(self.table, self.settled, seat)]
        for card_id in ids:
            if card_id not in deck:
                raise IllegalMove("the deck has no card “{card}”", card=excerpt(card_id))
            if ids.count(card_id) > hand.count(card_id):
                raise IllegalMove(
                    "seat {seat} has already played “{card}”", seat=seat, card=excerpt(card_id)
                )
        cards = tuple(deck[card_id] for card_id in ids)
        return replace(self, _bets=(*self._bets, (seat, cards)))

    def _reroll(self, positions: Positions) -> "Game":
        """Returns the game after a re-roll is announced, before its dice are thrown.

        `positions` are the indexes of those dice. Raises IllegalMove unless they are one or more
        different numbers from 0 to 4.
        """
        if not positions:
            raise IllegalMove("a re-roll needs at least one die")
        if any(position not in POSITIONS for position in positions):
            raise IllegalMove("the positions of the dice are 0 to 4")
        if len(set(positions)) < len(positions):
            raise IllegalMove("a re-roll names each die only once")
        return replace(self, _rerolls=(*self._rerolls, positions))

    def _rethrow(self, faces: Dice) -> "Game":
        """Returns the game after the re-rolled dice land on `faces`, in the order announced.

        After the last re-roll allowed, the round is also scored.
        """
        positions = self._rerolls[-1]
        dice = replace_faces(self._rolls[-1], positions, _check_faces(faces, len(positions)))
        after = replace(self, _rolls=(*self._rolls, dice))
        return after._settle() if len(self._rerolls) == REROLLS else after

    def _settle(self) -> "Game":
        """Returns the game with the round in play scored and added to `settled`."""
        active, bets = self._active, dict(self._bets)
        outcomes = tuple(
            settle(card, seat, active, self._rolls[-1], self.table.rules)
            for seat in (*self._seats[active:], *self._seats[:active])
            for card in bets[seat]
        )
        settled = Round(active, self._rolls, self._rerolls, outcomes)
        return Game(self.table, self.meta, self.moves, (*self.settled, settled))


def _check_faces(faces: Dice, count: int) -> Dice:
    """Returns `faces` if they are `count` numbers from 1 to 6, and else raises IllegalMove."""
    if len(faces) != count:
        raise IllegalMove(
            "the number of dice in this throw must be {count}, not {given}",
            count=count,
            given=len(faces),
        )
    for face in faces:
        if face not in FACES:
            raise IllegalMove("a die shows 1 to 6, not {face}", face=face)
    return faces


def _wrong_phase_error(phase: Phase) -> IllegalMove:
    """Returns the error for a move that does not belong in `phase`, which says what is due."""
    match phase:
        case Phase.THROW:
            return IllegalMove("a new round must open with a throw")
        case Phase.BET:
            return IllegalMove("not everyone has bet yet")
        case Phase.STEER:
            return IllegalMove("the active player must re-roll or stand")
        case Phase.RETHROW:
            return IllegalMove("a re-roll must be followed by its throw")
        case Phase.OVER:
            return IllegalMove("the game is over")


def with_forced_bets(game: Game) -> Game:
    """Returns the game after the seats yet to bet have done so, if they have no choice.

    That happens when the hands are down to their last card. All hands are the same size, so either
    every seat has a choice or none has. `Game.play` does not make these bets by itself, because a
    record lists them like any other move.
    """
    for seat in game.view(None).waiting:
        bet, *others = game.view(seat).legal_moves()
        if others:
            break
        game = game.play(bet)
    return game


def replay_moves(game: Game, moves: Iterable[Move]) -> Game:
    """Returns a game with the table and `meta` of `game`, in which only `moves` were played."""
    return reduce(Game.play, moves, Game(game.table, game.meta))


def split_latest_round(game: Game) -> tuple[tuple[Move, ...], tuple[Move, ...]]:
    """Splits the game's moves into those before its latest round and those of that round.

    The latest round is the one in play or, between two rounds, the one that was just settled.
    """
    start = len(game.before_this_round().moves)
    if start == len(game.moves) and game.settled:
        past = game.settled[-1]
        stood = len(past.rerolls) < REROLLS
        start -= len(past.rolls) + len(past.rerolls) + len(game.table.seats) + stood
    return game.moves[:start], game.moves[start:]
