"""Running totals over the history's games, so that its statistics need not replay each game.

Every total is a count, so deleting a game subtracts exactly what saving it added.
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

# A subject is what is counted, such as ("wins", "mia") or ("face", "real", "6").
Subject = tuple[str, ...]
Totals = Counter[Subject]

# For each kind of subject, how many words it has, including the kind.
_SUBJECT_LENGTHS = {"games": 1, "seat": 4, "wins": 2, "points": 2, "ahead": 3, "card": 5, "face": 3}
_SUBJECT_LENGTHS |= {"duel": 4, "daily": 7}
# Raise this whenever `totals_of` changes, so that stored totals are recounted.
_COUNTING_VERSION = 2


def totals_of(game: Game) -> Totals:
    """Returns the counts that one finished game adds to the totals."""
    seats, scores = game.table.seats, game.scores
    players = player_keys(seats)
    order = [players[seat] for seat in ranking(game.table, scores)]
    totals: Totals = Counter([("games",), ("wins", order[0])])
    totals.update(("ahead", *pair) for pair in combinations(order, 2))
    for player, seat, score in zip(players, seats, scores, strict=True):
        totals["seat", player, seat.name, seat.colour] += 1
        totals["points", player] += score
    for round_ in game.settled:
        thrower = "computer" if seats[round_.active].bot else "person"
        source = "real" if has_real_dice(game) else thrower
        if not daily_date(game):  # A game of the day repeats its dice at every try.
            totals.update(("face", source, str(face)) for face in _thrown_faces(round_))
        for outcome in round_.outcomes:
            fate = "won" if outcome.fate is Fate.WON else "missed"
            totals["card", players[outcome.seat], *_card_identity(outcome.card), fate] += 1
    people = [seat for seat in range(len(seats)) if not seats[seat].bot]
    if (len(seats), len(people)) == (2, 1) and not is_practice(game):
        (person,) = people
        end = "won" if game.winner == person else "lost"
        totals["duel", players[person], str(seats[1 - person].bot), end] += 1
    if result := daily_result(game):
        totals["daily", *result] += 1
    return totals


def parse_subject_goal(word: str) -> Goal:
    """Parses the goal that a "card" subject holds as JSON."""
    return read_goal(parse_json(word))


def dumps_totals(totals: Totals) -> str:
    """Returns the totals as JSON, without the subjects whose count has dropped to zero."""
    counts = [[*subject, count] for subject, count in totals.items() if count > 0]
    return as_json(
        {"format": TOTALS, "version": VERSION, "counting": _COUNTING_VERSION, "counts": counts}
    )


def loads_totals(text: str) -> Totals:
    """Parses stored totals. After a RecordError, the caller must recount the games."""
    totals: Totals = Counter()
    fields = check_document(parse_json(text, MAX_BACKUP_BYTES), TOTALS)
    if fields.get("counting", 1).value != _COUNTING_VERSION:
        raise RecordError("the totals are damaged")
    for entry in fields["counts"].entries():
        match entry.value:
            case [str(kind), *words, int(count)] if _SUBJECT_LENGTHS.get(kind) == len(words) + 1:
                totals[kind, *map(str, words)] = count
            case _:
                raise RecordError("the totals are damaged")
    return totals


def _thrown_faces(round_: Round) -> Iterator[int]:
    """Yields the face of each die that was thrown in a round. A held die counts only once."""
    yield from round_.rolls[0]
    for dice, positions in zip(round_.rolls[1:], round_.rerolls, strict=True):
        yield from (dice[position] for position in positions)


@lru_cache(maxsize=128)
def _card_identity(card: Card) -> tuple[str, str]:
    """Returns a card's goal as JSON and its name, which identify it across decks."""
    return as_json(goal_data(card.goal)), card.name or ""
