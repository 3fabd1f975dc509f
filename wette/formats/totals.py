"""Running totals over the history's games, so that its statistics need not replay each game.

Every total is a count, so deleting a game subtracts exactly what saving it added.
"""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import lru_cache
from itertools import combinations

from wette.engine.cards import Card
from wette.engine.game import Game
from wette.engine.goals import Goal
from wette.engine.scoring import Fate, Round, ranking
from wette.engine.table import COLOURS
from wette.formats.backups import MAX_BACKUP_BYTES
from wette.formats.daily import daily_result
from wette.formats.documents import TOTALS, VERSION, as_json, check_document, parse_json
from wette.formats.errors import RecordError
from wette.formats.goals import goal_data, read_goal
from wette.formats.identity import given_name, is_someone_elses, player_ids, was_handed_over
from wette.formats.meta import daily_date, has_real_dice, is_by_link, is_practice
from wette.formats.people import Person, is_rival_id

# A subject is what is counted, such as ("wins", "name:mia") or ("face", "real", "6").
Subject = tuple[str, ...]
Totals = Counter[Subject]

# For each kind of subject, how many words it has, including the kind.
_SUBJECT_LENGTHS = {"games": 1, "seat": 4, "wins": 2, "points": 2, "ahead": 3, "card": 5, "face": 3}
_SUBJECT_LENGTHS |= {"table": 2, "rival": 3, "duel": 4, "daily": 9}
# Raise this whenever `totals_of` changes, so that stored totals are recounted.
_COUNTING_VERSION = 3
# An order that sorts after that of every stored game.
_AFTER_ALL_GAMES = "~"


@dataclass
class Count:
    """The totals so far. They lack the games whose order in the history is below `pending`.

    A long history is recounted in steps from its newest game back, so that it stays usable
    meanwhile and an interruption loses nothing. At the end, `pending` is "".
    """

    totals: Totals = field(default_factory=Counter)
    pending: str = _AFTER_ALL_GAMES


def totals_of(game: Game) -> Totals:
    """Returns the counts that one finished game adds. Someone else's game adds none."""
    if is_someone_elses(game):
        return Counter()
    seats, scores, players = game.table.seats, game.scores, player_ids(game)
    order = [players[seat] for seat in ranking(game.table, scores)]
    totals: Totals = Counter([("games",), ("table", as_json(sorted(filter(None, players))))])
    totals.update(("ahead", *pair) for pair in combinations(filter(None, order), 2))
    for seat, player in enumerate(players):
        if player:
            totals["seat", player, given_name(game, seat), seats[seat].colour] += 1
            totals["points", player] += scores[seat]
            totals["wins", player] += seat == game.winner
            if level := seats[seat].bot:
                totals["rival", player, level] += 1
    for round_ in game.settled:
        thrower = "computer" if seats[round_.active].bot else "person"
        source = "real" if has_real_dice(game) else thrower
        if not (daily_date(game) or is_by_link(game)):  # Their dice follow from a seed.
            totals.update(("face", source, str(face)) for face in _thrown_faces(round_))
        for outcome in round_.outcomes:
            if player := players[outcome.seat]:
                fate = "won" if outcome.fate is Fate.WON else "missed"
                totals["card", player, *_card_identity(outcome.card), fate] += 1
    people = [seat for seat in range(len(seats)) if not seats[seat].bot]
    is_duel = (len(seats), len(people)) == (2, 1) and not is_practice(game)
    if is_duel and not any(was_handed_over(game, seat) for seat in (0, 1)):
        (person,) = people
        end = "won" if game.winner == person else "lost"
        totals["duel", players[person], str(seats[1 - person].bot), end] += 1
    if result := daily_result(game):
        totals["daily", *result] += 1
    return +totals


def people_counted(totals: Totals) -> Iterator[Person]:
    """Yields the people that the totals mention, under the name they used most often first."""
    seats = Counter({subject: n for subject, n in totals.items() if subject[0] == "seat" and n > 0})
    for (_, player, name, colour), _count in seats.most_common():
        if not is_rival_id(player) and colour in COLOURS:
            yield Person(player, name, colour="" if name else colour)


def parse_subject_goal(word: str) -> Goal:
    """Parses the goal that a "card" subject holds as JSON."""
    return read_goal(parse_json(word))


def dumps_count(count: Count) -> str:
    """Returns the totals as JSON, without the subjects whose count has dropped to zero."""
    counts = [[*subject, times] for subject, times in count.totals.items() if times > 0]
    head = {"format": TOTALS, "version": VERSION, "counting": _COUNTING_VERSION}
    return as_json({**head, "pending": count.pending, "counts": counts})


def loads_count(text: str) -> Count:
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
    return Count(totals, fields.optional("pending", "").text())


def _thrown_faces(round_: Round) -> Iterator[int]:
    """Yields the face of each die that was thrown in a round. A held die counts only once."""
    yield from round_.rolls[0]
    for dice, positions in zip(round_.rolls[1:], round_.rerolls, strict=True):
        yield from (dice[position] for position in positions)


@lru_cache(maxsize=128)
def _card_identity(card: Card) -> tuple[str, str]:
    """Returns a card's goal as JSON and its name, which identify it across decks."""
    return as_json(goal_data(card.goal)), card.name or ""
