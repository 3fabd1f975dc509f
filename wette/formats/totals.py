"""Running totals over the history, so that its statistics need not replay every game.

All of them are counts, so deleting a game takes away exactly what keeping it added.
"""

from collections import Counter
from collections.abc import Iterator
from functools import lru_cache
from itertools import combinations

from wette.engine.cards import Card
from wette.engine.game import Game
from wette.engine.goals import Goal
from wette.engine.scoring import Fate, Round, ranking
from wette.formats.backups import MAX_BACKUP_BYTES
from wette.formats.daily import daily_result
from wette.formats.documents import TOTALS, VERSION, as_json, check_document, parse_json
from wette.formats.errors import RecordError
from wette.formats.goals import goal_data, read_goal
from wette.formats.meta import daily_date, has_real_dice, is_practice
from wette.formats.names import player_keys

# What is counted, such as ("wins", "mia") or ("face", "real", "6"), and how often.
Subject = tuple[str, ...]
Totals = Counter[Subject]

_LENGTHS = {"games": 1, "seat": 4, "wins": 2, "points": 2, "ahead": 3, "card": 5, "face": 3}
_LENGTHS |= {"duel": 4, "daily": 7}
# It goes up whenever a game counts in a new way, so that older totals are counted afresh.
_COUNTING = 2


def totals_of(game: Game) -> Totals:
    """What one finished game adds."""
    seats, scores = game.table.seats, game.scores
    players = player_keys(seats)
    order = [players[seat] for seat in ranking(game.table, scores)]
    totals: Totals = Counter([("games",), ("wins", order[0])])
    totals.update(("ahead", *pair) for pair in combinations(order, 2))
    for player, seat, score in zip(players, seats, scores, strict=True):
        totals["seat", player, seat.name, seat.colour] += 1
        totals["points", player] += score
    for past in game.settled:
        thrower = "computer" if seats[past.active].bot else "person"
        source = "real" if has_real_dice(game) else thrower
        if not daily_date(game):  # Its dice are the same at every try.
            totals.update(("face", source, str(face)) for face in _thrown(past))
        for outcome in past.outcomes:
            fate = "won" if outcome.fate is Fate.WON else "missed"
            totals["card", players[outcome.seat], *_card_words(outcome.card), fate] += 1
    people = [seat for seat in range(len(seats)) if not seats[seat].bot]
    if (len(seats), len(people)) == (2, 1) and not is_practice(game):
        (person,) = people
        end = "won" if game.winner == person else "lost"
        totals["duel", players[person], str(seats[1 - person].bot), end] += 1
    if result := daily_result(game):
        totals["daily", *result] += 1
    return totals


def goal_from(word: str) -> Goal:
    """The goal in a "card" subject."""
    return read_goal(parse_json(word))


def dumps_totals(totals: Totals) -> str:
    counts = [[*subject, count] for subject, count in totals.items() if count > 0]
    return as_json({"format": TOTALS, "version": VERSION, "counting": _COUNTING, "counts": counts})


def loads_totals(text: str) -> Totals:
    """Raises RecordError, and then the games must be counted again."""
    totals: Totals = Counter()
    fields = check_document(parse_json(text, MAX_BACKUP_BYTES), TOTALS)
    if fields.get("counting", 1).value != _COUNTING:
        raise RecordError("the totals are damaged")
    for entry in fields["counts"].entries():
        match entry.value:
            case [str(kind), *words, int(count)] if _LENGTHS.get(kind) == len(words) + 1:
                totals[kind, *map(str, words)] = count
            case _:
                raise RecordError("the totals are damaged")
    return totals


def _thrown(past: Round) -> Iterator[int]:
    """A held die was not thrown again, so it does not count again."""
    yield from past.rolls[0]
    for dice, positions in zip(past.rolls[1:], past.rerolls, strict=True):
        yield from (dice[position] for position in positions)


@lru_cache(maxsize=128)
def _card_words(card: Card) -> tuple[str, str]:
    """Its id and points are left out, so that a card is the same one in any deck."""
    return as_json(goal_data(card.goal)), card.name or ""
