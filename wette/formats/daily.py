"""The game of the day: the same dice and the same rival for all who play on one date.

It is an ordinary record with the date in `meta`. All else follows from that, so it needs no server.
"""

from datetime import date
from random import Random

from wette.engine.dice import POSITIONS
from wette.engine.game import Game
from wette.engine.moves import Throw
from wette.engine.scoring import Fate
from wette.engine.throwing import random_throw
from wette.engine.view import View
from wette.formats.meta import daily_date, is_practice, start_time
from wette.formats.tables import LEVELS


def is_first_try(game: Game | None) -> bool:
    """Whether this is the one game that counts for its day."""
    return bool(game and daily_date(game) and not is_practice(game))


def rival_of(day: date) -> str:
    """The week climbs the ladder, from Monday to Sunday."""
    return LEVELS[day.weekday()]


def fixed_throw(day: date, view: View) -> Throw:
    """Returns the throw that is due in a day's game. No player's choice changes a die's face."""
    moment = f"{day} {len(view.settled)} {len(view.rolls)}"
    positions = view.rerolls[-1] if view.rerolls else POSITIONS
    return Throw(tuple(random_throw(1, Random(f"{moment} {die}")).faces[0] for die in positions))


def fixed_seed(game: Game) -> int | None:
    """What the rival's own chance starts from, in a game of the day."""
    return day.toordinal() if (day := daily_date(game)) else None


def daily_result(game: Game) -> tuple[str, ...] | None:
    """A finished first try as words: its date and start, "won" or "lost", both scores, and for
    each round "1" if the person's card scored and "0" if not. The person has seat 0.
    """
    if not is_first_try(game) or game.winner is None:
        return None
    fates = (each.fate for past in game.settled for each in past.outcomes if each.seat == 0)
    return (
        str(daily_date(game)),
        start_time(game),
        "won" if game.winner == 0 else "lost",
        *map(str, game.scores[:2]),
        "".join("1" if fate is Fate.WON else "0" for fate in fates),
    )
