"""The games by link that a device takes part in, and their stored form.

Each is stored as its link, so neither the storage nor a backup spells out a face-down card.
"""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property, lru_cache

from wette.engine.errors import Phrase
from wette.engine.game import Game
from wette.engine.view import Phase
from wette.formats.documents import TURNS, VERSION, as_json, read_document
from wette.formats.errors import prefix_errors
from wette.formats.fields import Field, Fields
from wette.formats.identity import STRANGER, person_ids
from wette.formats.meta import game_id, with_meta
from wette.formats.people import MAX_PERSON_ID, is_person_id
from wette.formats.text import MAX_BYTES, Source
from wette.formats.turns import continues, read_turn_link, seat_due, turn_fragment

# How many games stay listed once nothing is left to do in them. The history has them all.
MOST_DONE = 10
_FLAGS = ("has_moved", "has_news", "is_sent")
# Another tab's move changes one stored link, and the others need not be replayed again.
_read_link = lru_cache(maxsize=64)(read_turn_link)


@dataclass(frozen=True)
class LinkGame:
    """A game by link as one device knows it."""

    game: Game
    seat: int  # the seat that is played on this device
    has_moved: bool = False  # A move was made here. Until then, the seat is only a guess.
    has_news: bool = False  # The player has yet to watch what the other has done.
    is_sent: bool = False  # The current link went to the share sheet or the clipboard.

    @property
    def id(self) -> str:
        return game_id(self.game)

    @cached_property
    def fragment(self) -> str:
        return turn_fragment(self.game)

    @property
    def is_over(self) -> bool:
        return self.game.phase is Phase.OVER

    @cached_property
    def is_for_other(self) -> bool:
        """Whether this device has done its part, so that the link should go to the other player."""
        return self.game.phase is not Phase.THROW and seat_due(self.game) != self.seat

    @property
    def needs_player(self) -> bool:
        """Whether this device's player has something to do: to watch, to play or to send."""
        return not self.is_sent if self.is_for_other else self.has_news or not self.is_over

    @property
    def is_done(self) -> bool:
        return self.is_over and not self.needs_player


LinkGames = tuple[LinkGame, ...]


def find_game(games: LinkGames, wanted_id: str) -> LinkGame | None:
    return next((one for one in games if one.id == wanted_id), None)


def with_first(games: LinkGames, first: LinkGame) -> LinkGames:
    """Returns the games with this one in front, added or in place of the one with its id."""
    return _without_old((first, *(one for one in games if one.id != first.id)))


def join_games(ours: LinkGames, theirs: LinkGames) -> LinkGames:
    """Returns our games with those of a backup, whose copy wins only if it has been played on."""
    games = {one.id: one for one in ours}
    for one in theirs:
        known = games.get(one.id)
        if not known or (continues(one.game, known.game) and one.game.moves != known.game.moves):
            games[one.id] = one
    return _without_old(games.values())


def link_games_data(games: LinkGames) -> list[dict[str, object]]:
    """Returns the games as data for JSON, both for storage and for a backup."""
    return [
        {"turn": one.fragment, "seat": one.seat, "people": person_ids(one.game)}
        | {flag: True for flag in _FLAGS if getattr(one, flag)}
        for one in games
    ]


def dumps_link_games(games: LinkGames) -> str:
    return as_json({"format": TURNS, "version": VERSION, "turns": link_games_data(games)})


def loads_link_games(text: Source) -> LinkGames:
    """Parses the stored games. Raises RecordError."""
    return link_games_from(read_document(text, TURNS)["turns"])


def link_games_from(field: Field) -> LinkGames:
    """Reads a list of games. An unknown key is skipped, so that releases can add some."""
    games: dict[str, LinkGame] = {}
    for number, entry in enumerate(field.entries(), 1):
        with prefix_errors(Phrase("game {number}", number=number)):
            one = _link_game_from(entry.fields())
        games.setdefault(one.id, one)
    return tuple(games.values())


def _link_game_from(fields: Fields) -> LinkGame:
    ids = (one.text(MAX_PERSON_ID) for one in fields["people"].entries(2, 2))
    people: list[str | None] = [one if is_person_id(one) else STRANGER for one in ids]
    game = with_meta(_read_link(fields["turn"].text(MAX_BYTES)), people=people)
    flags = {flag: fields.get(flag, False).flag() for flag in _FLAGS}
    return LinkGame(game, fields["seat"].integer(0, 1), **flags)


def _without_old(games: Iterable[LinkGame]) -> LinkGames:
    """Drops all but the first `MOST_DONE` of the games in which nothing is left to do."""
    games = tuple(games)
    old = [one.id for one in games if one.is_done][MOST_DONE:]
    return tuple(one for one in games if one.id not in old)
