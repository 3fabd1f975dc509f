"""The device's settings and its last lineup, and their stored form."""

from collections.abc import Iterable
from dataclasses import asdict, dataclass, replace
from typing import Any, ClassVar

from wette.engine.errors import Phrase
from wette.engine.table import COLOURS, MAX_SEATS, Rules, Seat
from wette.engine.text import cut
from wette.formats.decks import FAMILY
from wette.formats.documents import SETTINGS, VERSION, as_json, read_document
from wette.formats.errors import prefix_errors
from wette.formats.fields import MAX_TEXT, Field, Fields
from wette.formats.names import player_key
from wette.formats.people import MAX_PERSON_ID, PORTRAITS
from wette.formats.tables import LEVELS, level_named, rules_from, seats_from
from wette.formats.text import MAX_BYTES, Source

THEMES = ("auto", "light", "dark")
# The longest name that a text field accepts, in graphemes.
NAME_LENGTH = 40
# The longest key of a deck. An own deck's id may be its whole name.
_KEY_LENGTH = 2 * MAX_TEXT
# How many first tries at the game of the day are remembered. The history has all finished ones.
MOST_TRIES = 30
# A first try's date, and the id of the person who began it, or "" if an earlier release omitted it.
FirstTry = tuple[str, str]


@dataclass(frozen=True)
class LineupSeat(Seat):
    """A seat on the set-up screen, with its options. Its name may still be blank."""

    coach: bool = False  # whether the seat has the coach
    own_cards: bool = False  # whether the player holds their own cards; ignored for a computer
    person: str = ""  # the id of the person who was seated; a typed name has none yet
    face: str = ""  # the face that was chosen for a name that no person has yet


@dataclass(frozen=True)
class Lineup:
    """The seats and options that are chosen on the set-up screen, before a game exists."""

    by_link: ClassVar[bool] = False
    most_seats: ClassVar[int] = MAX_SEATS

    # The seats in playing order. They are stored under the key `places`.
    seats: tuple[LineupSeat, ...] = (LineupSeat("", "red"), LineupSeat("", "blue"))
    first: int = 0  # the seat that throws first
    rules: Rules = Rules()  # Two sets stay chosen with more seats, but apply only to two.
    deck: str = "standard"  # a shipped deck's id, or "own:" and an own deck's id
    real_dice: bool = False  # People throw physical dice and tap in the faces.
    match: bool = False  # The game is the first of a match.

    def with_seat(self, seat: int, **changes: Any) -> "Lineup":
        """Returns the lineup with these fields of one seat changed."""
        seats = list(self.seats)
        seats[seat] = replace(seats[seat], **changes)
        return replace(self, seats=tuple(seats))

    @property
    def is_family_game(self) -> bool:
        """Whether the family deck is chosen, with equal turns."""
        return self.deck == FAMILY and self.rules.rounds == "equal"

    @property
    def free_colours(self) -> list[str]:
        """The colours that no seat has yet."""
        taken = {player.colour for player in self.seats}
        return [colour for colour in COLOURS if colour not in taken]

    @property
    def people(self) -> list[int]:
        """The seats that are not computer players."""
        return [seat for seat, player in enumerate(self.seats) if not player.bot]

    @property
    def card_holders(self) -> list[int]:
        """The seats of the people who hold their own cards."""
        return [seat for seat in self.people if self.seats[seat].own_cards]

    @property
    def all_hold_cards(self) -> bool:
        """Whether there are people, and all of them hold their own cards."""
        return self.card_holders == self.people != []


class LinkLineup(Lineup):
    """The lineup of a game by link: two people, and no own cards, real dice or match."""

    by_link = True
    most_seats = 2


@dataclass(frozen=True)
class Site:
    """What a device remembers of one copy of Wette. All copies on an origin share their storage."""

    path: str = ""  # where it is on the origin; "" in the settings of an earlier release
    deck: str = ""  # the key of the deck that it offered at the last visit
    cards: str = ""  # a hash of that deck's cards, which tells whether the player has edited them
    chosen: str = Lineup.deck  # the key of the lineup's deck when another site was opened


# The settings that a player chooses, as opposed to those that the app keeps for itself.
PREFERENCES = ("language", "theme", "sound", "quick_pass", "shortcuts", "lineup")


@dataclass(frozen=True)
class Settings:
    """The preferences that a device remembers between visits."""

    language: str | None = None  # the chosen language's code, or None to follow the browser
    theme: str = "auto"  # one of `THEMES`; "auto" follows the device
    sound: bool = True  # whether sounds and vibration are on
    quick_pass: bool = False  # The next player's hand opens without a curtain.
    shortcuts: bool = True  # whether keyboard shortcuts are on
    lineup: Lineup = Lineup()  # what the set-up screen shows
    first_tries: tuple[FirstTry, ...] = ()  # the games of the day that were begun, latest last
    knows_people: bool = True  # False until the people of an earlier release's games are stored
    quick_pass_offered: bool = False  # A curtain has offered Quick pass, which happens only once.
    changed: tuple[str, ...] = ()  # the `PREFERENCES` that were changed here, even if changed back
    site: Site = Site()  # the site on which the lineup's deck was chosen
    other_sites: tuple[Site, ...] = ()


def cut_name(text: str) -> str:
    """Returns as much of a typed name as is kept."""
    return cut(text, NAME_LENGTH, MAX_TEXT)


def latest_tries(tries: Iterable[FirstTry]) -> tuple[FirstTry, ...]:
    """Returns the last `MOST_TRIES` of these first tries, each once."""
    return tuple(dict.fromkeys(tries))[-MOST_TRIES:]


def clean_name(text: str) -> str:
    """Cuts and strips a typed name, so that it is the same after it is stored and read back."""
    return Field("name", cut_name(text)).text()


def clean_person_name(text: str) -> str:
    """Returns a typed name as a person gets it: single-spaced, and "" if nothing of it shows."""
    name = " ".join(clean_name(text).split())
    return name if player_key(name) else ""


def settings_data(settings: Settings) -> dict[str, object]:
    """Returns the settings as data for JSON, both for storage and for a backup."""
    data = asdict(settings)
    data["lineup"] = {"places": data["lineup"].pop("seats"), **data["lineup"]}
    last = data["daily"] = settings.first_tries[-1][0] if settings.first_tries else ""
    data["daily_by"] = [person for day, person in settings.first_tries if day == last and person]
    data["site_deck"] = data["site"].pop("deck")
    del data["site"]["chosen"]  # For this site, the lineup has it.
    return data


def dumps_settings(settings: Settings) -> str:
    return as_json({"format": SETTINGS, "version": VERSION, **settings_data(settings)})


def loads_settings(text: Source) -> Settings:
    """Parses stored settings. Raises RecordError."""
    with prefix_errors(Phrase("settings")):
        return settings_from(read_document(text, SETTINGS))


def settings_from(fields: Fields) -> Settings:
    """Reads settings that have been parsed into fields. Raises RecordError.

    An absent key takes its default and an unknown key is skipped, so that releases can add
    settings.
    """
    return Settings(
        language=fields.optional("language", "").text() or None,
        theme=fields.get("theme", Settings.theme).choice(THEMES),
        sound=fields.get("sound", Settings.sound).flag(),
        quick_pass=fields.get("quick_pass", Settings.quick_pass).flag(),
        shortcuts=fields.get("shortcuts", Settings.shortcuts).flag(),
        lineup=_lineup_from(fields["lineup"].fields()) if "lineup" in fields else Lineup(),
        first_tries=_tries_from(fields),
        knows_people=fields.get("knows_people", False).flag(),
        quick_pass_offered=fields.get("quick_pass_offered", Settings.quick_pass_offered).flag(),
        changed=tuple(one.text() for one in fields.optional("changed", []).entries()),
        site=_site_from(fields.optional("site", {}), fields.optional("site_deck", "")),
        other_sites=tuple(
            _site_from(one, one.fields().optional("deck", ""))
            for one in fields.optional("other_sites", []).entries()
        ),
    )


def _site_from(entry: Field, deck: Field) -> Site:
    """Reads what is remembered of a site, whose deck is in the field `deck`."""
    fields = entry.fields()
    return Site(
        path=fields.optional("path", "").text(MAX_BYTES),
        deck=deck.text(_KEY_LENGTH),
        cards=fields.optional("cards", "").text(),
        chosen=fields.optional("chosen", Site.chosen).text(_KEY_LENGTH),
    )


def _tries_from(fields: Fields) -> tuple[FirstTry, ...]:
    """Reads the first tries. Earlier releases stored only the last date's, as `daily`."""
    pairs = (entry.entries(2, 2) for entry in fields.optional("first_tries", []).entries())
    tries = [(day.text(), person.text(MAX_PERSON_ID)) for day, person in pairs]
    if last := fields.optional("daily", "").text():
        people = [one.text(MAX_PERSON_ID) for one in fields.optional("daily_by", []).entries()]
        tries += [(last, person) for person in people or [""]]
    return latest_tries(tries)


def _lineup_from(fields: Fields) -> Lineup:
    """Reads a stored lineup, in which only the seats are required. Raises RecordError."""
    seats = seats_from(fields["places"], _seat_from)
    return Lineup(
        seats,
        first=fields.get("first", Lineup.first).integer(0, len(seats) - 1),
        rules=rules_from(fields.optional("rules", {}).fields(), skip_unknown=True),
        deck=fields.get("deck", Lineup.deck).text(_KEY_LENGTH),
        real_dice=fields.get("real_dice", Lineup.real_dice).flag(),
        match=fields.get("match", Lineup.match).flag(),
    )


def _seat_from(fields: Fields) -> LineupSeat:
    """Reads a stored seat. A long name is cut, and an unknown face is dropped."""
    bot = fields.get("bot")
    return LineupSeat(
        name=clean_name(fields["name"].text()),
        colour=fields["colour"].choice(COLOURS),
        bot=None if bot.value is None else level_named(bot.text()) or bot.choice(LEVELS),
        coach=fields.get("coach", LineupSeat.coach).flag(),
        own_cards=fields.get("own_cards", LineupSeat.own_cards).flag(),
        person=fields.optional("person", "").text(MAX_PERSON_ID),
        face=face if (face := fields.optional("face", "").text()) in PORTRAITS else "",
    )
