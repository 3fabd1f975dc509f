"""A round in which people hold their own cards.

The device learns such a card only when it is turned up, and a record wants all bets before the
steering. So until the last card is in, the round lives in the note `round`. It then becomes
ordinary moves. Meanwhile `in_play` puts stand-ins face down, so that steering works as ever.
"""

from collections import Counter, deque
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import reduce, wraps
from typing import TypeVar

from wette.engine.errors import IllegalMove
from wette.engine.game import Game
from wette.engine.moves import Bet, Move, Throw, parse_move
from wette.engine.rewind import latest_round, replayed
from wette.engine.scoring import Round
from wette.engine.view import Phase
from wette.formats.meta import card_holders, with_meta

T = TypeVar("T")


@dataclass(frozen=True)
class Note:
    """All of it is public: the cards turned up so far, one to a `Bet`, and the steering."""

    cards: tuple[Bet, ...] = ()
    steering: tuple[Move, ...] = ()

    def of(self, seat: int) -> tuple[str, ...]:
        return tuple(bet.cards[0] for bet in self.cards if bet.seat == seat)


def _once_a_game(ask: Callable[[Game], T]) -> Callable[[Game], T]:
    """A tap asks many times, and each answer replays the round. `lru_cache` would hash the game."""
    recent: deque[tuple[Game, T]] = deque(maxlen=4)

    @wraps(ask)
    def recall(game: Game) -> T:
        for known, answer in recent:
            if known is game:
                return answer
        answer = ask(game)
        recent.append((game, answer))
        return answer

    return recall


def are_due(game: Game) -> bool:
    """Whether the bets that are still missing all lie on the real table."""
    holders = card_holders(game)
    waiting = game.view(None).waiting if holders else ()
    return bool(waiting) and set(waiting) <= set(holders)


@_once_a_game
def note(game: Game) -> Note | None:
    """None unless own cards are due. A computer's card stays down until people have laid theirs."""
    if not are_due(game):
        return None
    match game.meta.get("round"):
        case {"at": at, "cards": list(cards), "steering": list(steering)} if at == len(game.moves):
            try:
                bets = [bet for text in cards if isinstance(bet := parse_move(str(text)), Bet)]
                found = Note(tuple(bets), tuple(parse_move(str(text)) for text in steering))
                if _fits(game, found):
                    return found
            except IllegalMove:
                pass  # A note of the wrong shape counts as absent.
    return None if game.table.seats[game.view(None).active].bot else Note()


def with_note(game: Game, noted: Note) -> Game:
    """With the last card, the round goes into the record."""
    if not _unturned(game, noted) and _is_steered(game, whole := _played(game, noted)):
        return with_meta(whole, round=None)
    cards, steering = list(map(str, noted.cards)), list(map(str, noted.steering))
    return with_meta(game, round={"at": len(game.moves), "cards": cards, "steering": steering})


@_once_a_game
def in_play(game: Game) -> Game:
    """The game that the thrower steers in. It must never be stored."""
    noted = note(game)
    if noted is None or game.view(None).active in _unturned(game, noted):
        return game
    return _played(game, noted)


def play(game: Game, move: Move) -> Game:
    """As `Game.play`, but an own card is one `Bet` of its own."""
    if (noted := note(game)) is None:
        after = game.play(move)
        return with_meta(after, round=None) if "round" in game.meta else after
    if isinstance(move, Bet):
        return with_note(game, replace(noted, cards=(*noted.cards, move)))
    return with_note(game, replace(noted, steering=(*noted.steering, move)))


def to_turn(game: Game) -> int | None:
    """Who turns up a card now: the thrower before steering, and the others in turn after it."""
    if (noted := note(game)) is None or not (seats := _unturned(game, noted)):
        return None
    is_thrower = seats[0] == game.view(None).active
    return seats[0] if is_thrower or _is_steered(game, in_play(game)) else None


def turned_up(game: Game) -> Round | None:
    """The round whose cards are being turned up or have just been, without the stand-ins.

    The thrower's card is first, then come those on the device, and then the own cards.
    """
    noted, whole, holders = note(game), in_play(game), card_holders(game)
    if whole.phase not in (Phase.THROW, Phase.OVER) or not whole.settled:
        return None
    past, waiting = whole.settled[-1], game.view(None).waiting
    left = Counter(bet.seat for bet in noted.cards) if noted else Counter[int]()
    known = []
    for outcome in sorted(past.outcomes, key=lambda o: o.seat != past.active and o.seat in holders):
        left[outcome.seat] -= 1
        if outcome.seat not in waiting or left[outcome.seat] >= 0:
            known.append(outcome)
    return replace(past, outcomes=tuple(known))


def last_turned(game: Game) -> int | None:
    """Whose own card can be taken back, which it can until dice are next thrown."""
    if not card_holders(game):
        return None
    noted = note(game) or _settled_note(game)
    if noted is None or not noted.cards:
        return None
    seat, past = noted.cards[-1].seat, turned_up(game)
    thrower = past.active if past else game.view(None).active
    thrown_since = seat == thrower and any(isinstance(move, Throw) for move in noted.steering)
    return None if thrown_since else seat


def taken_back(game: Game) -> Game:
    """The steering stands, so a card that was seen meanwhile changes nothing."""
    if (noted := note(game)) is None:
        noted, (earlier, moves) = _settled_note(game), latest_round(game)
        assert noted is not None
        on_device = [move for move in moves if isinstance(move, Bet) and not noted.of(move.seat)]
        game = replayed(game, (*earlier, moves[0], *on_device))
    rest = replace(noted, cards=noted.cards[:-1])
    return with_meta(game, round=None) if rest == Note() else with_note(game, rest)


def _settled_note(game: Game) -> Note | None:
    """The round just settled as its note had it, unless its cards played themselves."""
    if game.phase not in (Phase.THROW, Phase.OVER) or not 0 < len(game.settled) < len(
        game.table.deck
    ):
        return None
    holders, (_, moves) = card_holders(game), latest_round(game)
    bets = [move for move in moves if isinstance(move, Bet)]
    cards = (Bet(bet.seat, (card,)) for bet in bets if bet.seat in holders for card in bet.cards)
    return Note(tuple(cards), moves[1 + len(bets) :])


def _unturned(game: Game, noted: Note) -> list[int]:
    view, sets = game.view(None), game.table.rules.sets
    seats = (seat for seat in view.waiting if len(noted.of(seat)) < sets)
    return sorted(seats, key=lambda seat: (seat - view.active) % len(game.table.seats))


def _played(game: Game, noted: Note) -> Game:
    view, bets = game.view(None), []
    for seat in dict.fromkeys([*(bet.seat for bet in noted.cards), *view.waiting]):
        spare = Counter(card.id for card in view.hand(seat)) - Counter(noted.of(seat))
        bets.append(Bet(seat, (*noted.of(seat), *spare.elements())[: game.table.rules.sets]))
    return reduce(Game.play, (*bets, *noted.steering), game)


def _is_steered(game: Game, whole: Game) -> bool:
    return len(whole.settled) > len(game.settled)


def _fits(game: Game, noted: Note) -> bool:
    """Whether `with_note` could have written it. Raises IllegalMove."""
    view = game.view(None)
    if any(len(bet.cards) != 1 or bet.seat not in view.waiting for bet in noted.cards):
        return False
    if any(len(noted.of(seat)) > game.table.rules.sets for seat in view.waiting):
        return False
    whole = _played(game, noted)
    if not _is_steered(game, whole):
        return True
    ends_with_round = len(whole.settled) == len(game.settled) + 1 and not whole.view(None).rolls
    return ends_with_round and bool(_unturned(game, noted))
