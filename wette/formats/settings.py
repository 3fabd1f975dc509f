"""The device's settings, with the last table's names and choices."""

import json
from dataclasses import asdict, dataclass
from typing import Any, TypeVar

from wette.engine.table import COLOURS, MAX_SEATS, MIN_SEATS, Rules
from wette.formats.errors import RecordError

FORMAT, VERSION = "wette-settings", 1
THEMES = ("auto", "light", "dark")
LEVELS = ("random", "steady", "expert")
NAME_LENGTH = 40

T = TypeVar("T")


@dataclass(frozen=True)
class Place:
    """A seat on the set-up screen, where the name may still be blank."""

    name: str
    colour: str
    bot: str | None = None
    coach: bool = False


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


def dumps_settings(settings: Settings) -> str:
    return json.dumps({"format": FORMAT, "version": VERSION, **asdict(settings)})


def loads_settings(text: str) -> Settings:
    try:
        data = json.loads(text)
        _among(data["format"], FORMAT)
        _among(data["version"], VERSION)
        return Settings(
            language=None if data["language"] is None else _text(data["language"]),
            theme=_among(data["theme"], *THEMES),
            sound=_flag(data["sound"]),
            quick_pass=_flag(data["quick_pass"]),
            shortcuts=_flag(data["shortcuts"]),
            lineup=_lineup(data["lineup"]),
        )
    except (ValueError, LookupError, TypeError, RecursionError):
        # Only we write this format, so nobody could act on a finer cause.
        raise RecordError("the settings cannot be read") from None


def _lineup(data: Any) -> Lineup:
    places = tuple(
        Place(
            _text(place["name"])[:NAME_LENGTH],
            _among(place["colour"], *COLOURS),
            _among(place["bot"], None, *LEVELS),
            _flag(place["coach"]),
        )
        for place in data["places"]
    )
    _among(len(places), *range(MIN_SEATS, MAX_SEATS + 1))
    _among(len({place.colour for place in places}), len(places))
    rules = data["rules"]
    return Lineup(
        places,
        _among(data["first"], *range(len(places))),
        Rules(
            _among(rules["sets"], 1, 2),
            _among(rules["joker"], "active", "owner"),
            _among(rules["rounds"], "all", "equal"),
        ),
        _text(data["deck"]),
        _flag(data["real_dice"]),
        _flag(data["match"]),
    )


def _among(value: Any, *allowed: T) -> T:
    return allowed[allowed.index(value)]


def _flag(value: object) -> bool:
    return _among(value, False, True)


def _text(value: object) -> str:
    if not isinstance(value, str):
        raise TypeError(value)
    return value.encode(errors="replace").decode()
