"""The device's settings, with the last table's names and choices."""

from dataclasses import asdict, dataclass

from wette.engine.errors import Phrase
from wette.engine.table import COLOURS, Rules
from wette.formats.documents import SETTINGS, VERSION, as_json, read_document
from wette.formats.errors import prefix_errors
from wette.formats.fields import MAX_TEXT, Field, Fields
from wette.formats.tables import LEVELS, rules_from, seats_from
from wette.formats.text import Source

THEMES = ("auto", "light", "dark")
NAME_LENGTH = 40
# The key of a player's own deck holds its whole name, and more.
_KEY_LENGTH = 2 * MAX_TEXT


@dataclass(frozen=True)
class Place:
    """A seat on the set-up screen, where the name may still be blank."""

    name: str
    colour: str
    bot: str | None = None
    coach: bool = False
    own_cards: bool = False


@dataclass(frozen=True)
class Lineup:
    places: tuple[Place, ...] = (Place("", "red"), Place("", "blue"))
    first: int = 0
    rules: Rules = Rules()
    deck: str = "standard"
    real_dice: bool = False
    match: bool = False

    @property
    def free_colours(self) -> list[str]:
        taken = {place.colour for place in self.places}
        return [colour for colour in COLOURS if colour not in taken]


@dataclass(frozen=True)
class Settings:
    language: str | None = None  # None follows the browser
    theme: str = "auto"
    sound: bool = True
    quick_pass: bool = False
    shortcuts: bool = True
    lineup: Lineup = Lineup()
    daily: str = ""  # the last date whose game of the day was begun
    site_deck: str = ""  # the deck that the site last opened on, named as in the line-up


def typed_name(text: str) -> str:
    """As it will be read back from storage."""
    return Field("name", text[:NAME_LENGTH]).text()


def dumps_settings(settings: Settings) -> str:
    return as_json({"format": SETTINGS, "version": VERSION, **asdict(settings)})


def loads_settings(text: Source) -> Settings:
    with prefix_errors(Phrase("settings")):
        return settings_from(read_document(text, SETTINGS))


def settings_from(fields: Fields) -> Settings:
    """An absent key takes its default and an unknown one is skipped, so releases can add some."""
    return Settings(
        language=fields.optional("language", "").text() or None,
        theme=fields.get("theme", Settings.theme).choice(THEMES),
        sound=fields.get("sound", Settings.sound).flag(),
        quick_pass=fields.get("quick_pass", Settings.quick_pass).flag(),
        shortcuts=fields.get("shortcuts", Settings.shortcuts).flag(),
        lineup=_lineup(fields["lineup"].fields()) if "lineup" in fields else Lineup(),
        daily=fields.optional("daily", "").text(),
        site_deck=fields.optional("site_deck", "").text(_KEY_LENGTH),
    )


def _lineup(fields: Fields) -> Lineup:
    places = seats_from(fields["places"], _place)
    return Lineup(
        places,
        first=fields.get("first", Lineup.first).integer(0, len(places) - 1),
        rules=rules_from(fields.optional("rules", {}).fields()),
        deck=fields.get("deck", Lineup.deck).text(_KEY_LENGTH),
        real_dice=fields.get("real_dice", Lineup.real_dice).flag(),
        match=fields.get("match", Lineup.match).flag(),
    )


def _place(fields: Fields) -> Place:
    bot = fields.get("bot")
    return Place(
        name=fields["name"].text()[:NAME_LENGTH].rstrip(),
        colour=fields["colour"].choice(COLOURS),
        bot=None if bot.value is None else bot.choice(LEVELS),
        coach=fields.get("coach", Place.coach).flag(),
        own_cards=fields.get("own_cards", Place.own_cards).flag(),
    )
