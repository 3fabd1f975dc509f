"""Remembers what has been learnt about the players from the settled rounds of a game.

Learning from a round means solving it, so going through a long game takes a while. What is learnt
is therefore kept, and can be written as text for another process, such as the app after a reload.
Like the caches, the memory changes no result.
"""

import json
from collections.abc import Callable, Iterator, Mapping
from dataclasses import astuple, dataclass
from functools import cached_property, lru_cache
from typing import NamedTuple
from zlib import crc32

from wette.engine.scoring import Round
from wette.engine.view import View
from wette.formats.goals import goal_data
from wette.strategy.expert.habits import Belief, Role
from wette.strategy.expert.state import RoundState, round_states
from wette.strategy.slicing import SlicedComputation

_VERSION = 5  # Raise it when a habit changes, so that texts from before are ignored.
_ROUNDS_WRITTEN = 2  # A learner that has not thought in this round yet is one round behind.


@dataclass(frozen=True, eq=False)
class Beliefs:
    """The evidence on some players' habits, by seat. Caches use its identity as a key."""

    by_seat: Mapping[int, Belief]

    @cached_property
    def text(self) -> str:
        """The beliefs as one line of JSON, from which `parse` gives exactly the same numbers."""
        beliefs = self.by_seat.items()
        return json.dumps({s: {r.value: v for r, v in b.likelihoods.items()} for s, b in beliefs})

    @staticmethod
    def parse(text: str) -> "Beliefs":
        beliefs = json.loads(text).items()
        return Beliefs({int(s): Belief({Role(r): v for r, v in b.items()}) for s, b in beliefs})


class History(NamedTuple):
    """A game up to a round's first throw: the `states` of all its rounds, and those `settled`."""

    states: tuple[RoundState, ...]
    settled: tuple[Round, ...]

    def until(self, index: int) -> "History":
        """Returns the history as it was after the first throw of the round with this index."""
        return History(self.states[: index + 1], self.settled[:index])


# Returns the beliefs after a round, given the history up to it, the beliefs then, and the round.
Learn = Callable[[History, Beliefs, Round], SlicedComputation[Beliefs]]


def history_of(view: View) -> SlicedComputation[History]:
    return History(tuple((yield from round_states(view))), view.settled)


def learnt(
    history: History, learner: str, seats: list[int], learn: Learn
) -> SlicedComputation[Beliefs]:
    """Returns what the `learner` of this name believes of these `seats` after the settled rounds.

    It goes on from the latest round that is remembered, and applies `learn` to each later one.
    """
    first, settled, known = history.states[0], history.settled, len(history.settled)
    while learner not in (memory := _memory(first, settled[:known])) and known:
        known -= 1
    beliefs = memory.setdefault(learner, Beliefs({seat: Belief() for seat in seats}))
    for index in range(known, len(settled)):
        beliefs = yield from learn(history.until(index), beliefs, settled[index])
        beliefs = _memory(first, settled[: index + 1]).setdefault(learner, beliefs)
    return beliefs


@lru_cache(24)  # more than the longest game has rounds
def _memory(first: RoundState, settled: tuple[Round, ...]) -> dict[str, Beliefs]:
    """Returns the dict, to be filled by learner, of what these rounds of a game have taught."""
    return {}


def dumps(history: History) -> str:
    """Returns the latest beliefs as text, or "" if nobody has learnt anything.

    Each learner has a line: a checksum, its name and its beliefs, with tabs between them.
    """
    lines = {}
    for memory, fingerprint in _latest_memories(history):
        for learner, beliefs in memory.items():
            entry = f"{learner}\t{beliefs.text}"
            lines[learner] = f"{_checksum(entry, fingerprint)}\t{entry}"
    return "\n".join(lines.values())


def recall(history: History, text: str) -> None:
    """Remembers what `dumps` wrote. A line that is damaged, or of another game, is skipped."""
    for memory, fingerprint in _latest_memories(history):
        for line in text.split("\n"):
            checksum, _, entry = line.partition("\t")
            learner, _, beliefs = entry.partition("\t")
            if learner not in memory and checksum == _checksum(entry, fingerprint):
                memory[learner] = Beliefs.parse(beliefs)


def _latest_memories(history: History) -> Iterator[tuple[dict[str, Beliefs], int]]:
    """Yields the memory after each of the last rounds, with a checksum of the game up to there."""
    first = history.states[0]
    cards = [(card.points, goal_data(card.goal)) for card in first.deck.cards]
    fingerprint = crc32(ascii((_VERSION, cards, astuple(first.rules), first.thrower)).encode())
    for rounds, past in enumerate(history.settled, 1):
        bets = [first.bet_in(past, seat) for seat in first.seats]
        fingerprint = crc32(ascii((past.rolls, past.rerolls, bets)).encode(), fingerprint)
        if len(history.settled) - rounds < _ROUNDS_WRITTEN:
            yield _memory(first, history.settled[:rounds]), fingerprint


def _checksum(entry: str, fingerprint: int) -> str:
    return f"{crc32(entry.encode(errors='replace'), fingerprint):08x}"
