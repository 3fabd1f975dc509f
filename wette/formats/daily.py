"""The game of the day, which gives all who play on one date the same dice and the same rival.

It is an ordinary record with the date in its `meta`. Everything else is derived from that date, so
no server is needed.
"""

from collections import Counter
from datetime import date
from random import Random

from wette.engine.dice import POSITIONS
from wette.engine.game import Game
from wette.engine.moves import Throw
from wette.engine.scoring import Fate
from wette.engine.throwing import random_throw
from wette.engine.view import View
from wette.formats.identity import player_ids
from wette.formats.meta import daily_date, is_practice, seated_people, start_time
from wette.formats.people import People
from wette.formats.tables import LEVELS


def is_first_try(game: Game | None) -> bool:
    """Tells whether this is a game of the day that counts, and not practice."""
    return bool(game and daily_date(game) and not is_practice(game) and player_ids(game)[0])


def try_owner(person_id: str, people: People) -> str:
    """Returns the id of the person whom a try counts for after all merges, or "" for any guest."""
    person = people.get(person_id)
    return person_id if person is None else person.name and person.id


def has_day_result(game: Game, totals: Counter[tuple[str, ...]], people: People) -> bool:
    """Tells whether the totals hold a result for this game's date and person."""
    results = {(try_owner(row[1], people), row[3]) for row in +totals if row[0] == "daily"}
    return (try_owner(player_ids(game)[0], people), str(daily_date(game))) in results


def daily_level(day: date) -> str:
    """Returns the level of a day's rival: the weakest on Monday, up to the strongest on Sunday."""
    return LEVELS[day.weekday()]


def daily_first(day: date) -> int:
    """Returns the seat that throws first on a day: the person's and the rival's by turns."""
    return day.toordinal() % 2


def daily_throw(day: date, view: View) -> Throw:
    """Returns the throw that is due in a day's game. No player's choice changes a die's face."""
    moment = f"{day} {len(view.settled)} {len(view.rolls)}"
    positions = view.rerolls[-1] if view.rerolls else POSITIONS
    return Throw(tuple(random_throw(1, Random(f"{moment} {die}")).faces[0] for die in positions))


def daily_seed(game: Game) -> int | None:
    """Returns the rival's random seed in a game of the day, and None in any other game."""
    return day.toordinal() if (day := daily_date(game)) else None


def daily_result(game: Game) -> tuple[str, ...] | None:
    """Returns the row that the totals store for a finished first try, or None for other games.

    The row has the person's id, whose streak the game counts for, the date, the start time, "won"
    or "lost", both scores, and a digit for each round: 1 if the person's card was won, and else 0.
    The streak is the "person"'s, or the "device"'s in a game from an earlier release.
    """
    if not is_first_try(game) or game.winner is None:
        return None
    fates = (each.fate for round_ in game.settled for each in round_.outcomes if each.seat == 0)
    return (
        player_ids(game)[0],
        "device" if seated_people(game) is None else "person",
        str(daily_date(game)),
        start_time(game),
        "won" if game.winner == 0 else "lost",
        *map(str, game.scores[:2]),
        "".join("1" if fate is Fate.WON else "0" for fate in fates),
    )
