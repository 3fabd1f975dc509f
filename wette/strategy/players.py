"""Computer players. They keep no memory: the same seed and view give the same move."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from random import Random

from wette.engine.errors import WetteError, excerpt
from wette.engine.moves import Move
from wette.engine.view import Phase, View
from wette.formats.arguments import check_type
from wette.strategy.characters import dreamily, hastily, meddlingly, trickily
from wette.strategy.expert.play import expertly
from wette.strategy.simple import at_random, steadily
from wette.strategy.slicing import SlicedComputation, finish

Style = Callable[[View, int, Random], SlicedComputation[Move]]

# The ladder, weakest first.
LEVELS: Mapping[str, Style] = {
    "random": at_random,
    "dreamer": dreamily,
    "hasty": hastily,
    "steady": steadily,
    "meddler": meddlingly,
    "trickster": trickily,
    "expert": expertly,
}


@dataclass(frozen=True)
class Bot:
    style: Style
    seed: int

    def choose(self, view: View) -> Move:
        """The move for the seat whose view this is: a bet, a re-roll or a stand.

        >>> print(wette.bot("steady").choose(wette.new_game().play("throw 2 3 4 5 6").view(0)))
        bet 0 large_straight
        """
        return finish(self.think(view))

    def think(self, view: View) -> SlicedComputation[Move]:
        """`choose`, in slices."""
        seat = seat_to_move(view)
        return (yield from self.style(view, seat, chance_for(view, seat, self.seed)))


def bot(level: str, seed: int | None = None) -> Bot:
    """A computer player, by its name in LEVELS. Without a seed it draws its own."""
    if level not in LEVELS:
        raise WetteError(
            "there is no computer player “{level}”; the levels are {levels}",
            levels=", ".join(LEVELS),
            level=excerpt(str(level)),
        )
    return Bot(LEVELS[level], Random().getrandbits(64) if seed is None else seed)


def chance_for(view: View, seat: int, seed: int) -> Random:
    # Who else has bet so far is left out, so that the order of betting changes nothing.
    # So are the re-rolls, so that a round is steered by one plan.
    earlier = [settled.rolls for settled in view.settled]
    return Random(repr((seed, seat, view.phase.value, earlier, view.rolls[:1])))


def seat_to_move(view: View) -> int:
    """Whose decision this view shows. Whoever steers has no secret, so an onlooker's will do."""
    check_type("view", view, View, "a view, as from game.view(seat)")
    if view.phase is Phase.STEER and view.seat in (view.active, None):
        return view.active
    if view.phase is Phase.BET and view.seat is not None and view.seat in view.waiting:
        return view.seat
    raise WetteError("this seat has nothing to decide now")
