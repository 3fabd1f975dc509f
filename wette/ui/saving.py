"""Between the model and the device's storage."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Any

from wette.engine.view import Phase
from wette.formats.errors import RecordError
from wette.formats.records import dumps, loads
from wette.formats.settings import dumps_settings, loads_settings
from wette.formats.shelf import dumps_decks, loads_decks
from wette.ui import notices
from wette.ui.effects import Archive, SetAside, Store
from wette.ui.flow.moves import fresh_turn, with_forced_bets
from wette.ui.messages import Stored
from wette.ui.model import Device, Model, Step
from wette.ui.notes import noted

GAME, SETTINGS, DECKS = "wette:game", "wette:settings", "wette:decks"
ASIDE = "wette:unreadable:"


@dataclass(frozen=True)
class Kept:
    """A field of the model that lives in storage."""

    field: str
    read: Callable[[str], Any]
    write: Callable[[Any], str]


KEPT = {
    SETTINGS: Kept("settings", loads_settings, dumps_settings),
    DECKS: Kept("decks", loads_decks, dumps_decks),
    GAME: Kept("game", lambda text: with_forced_bets(loads(text)), dumps),
}


def opened(stored: Stored, device: Device) -> Step:
    """The model that a page starts with."""
    model, effects = restored(Model(device), stored)
    return Step(replace(model, lineup=model.settings.lineup), effects)


def restored(model: Model, stored: Stored) -> Step:
    """The model brought into line with these keys. What cannot be read is set aside."""
    before, effects, unreadable = model, [], list(model.unreadable)
    # The game comes last, so that its notice is the one that stays.
    for key, text in sorted(stored.items(), key=lambda entry: (entry[0] == GAME, entry[0])):
        if key.startswith(ASIDE) and text is not None:
            unreadable.append(text)
        if (kept := KEPT.get(key)) is None:
            continue
        value = getattr(Model(), kept.field)
        if text is not None:
            try:
                value = kept.read(text)
            except RecordError as error:
                effects.append(SetAside(key))
                unreadable.append(text)
                model = replace(model, notice=notices.unreadable(error.phrase))
        model = replace(model, **{kept.field: value})
    if model.game != before.game:
        model = replace(model, turn=fresh_turn(model.game), dialog=None)
    return Step(replace(model, unreadable=tuple(dict.fromkeys(unreadable))), tuple(effects))


def reopened(model: Model) -> Model:
    """What a reload would make of the model. It holds no selection, and so no secret."""
    kept = {kept.field: getattr(model, kept.field) for kept in KEPT.values()}
    return Model(model.device, lineup=model.settings.lineup, turn=fresh_turn(model.game), **kept)


def archives(before: Model, after: Model) -> tuple[Archive, ...]:
    """A game goes into the history with its last move, and again at each step until another
    replaces it, in case the page was closed in between.
    """
    if after.game is not before.game:
        for game in (after.game, before.game):
            if game and game.phase is Phase.OVER:
                return (Archive(noted(game, screen=None), leaving=game is before.game),)
    return ()


def saves(before: Model, after: Model) -> tuple[Store, ...]:
    changed = (
        (key, kept, value)
        for key, kept in KEPT.items()
        if (value := getattr(after, kept.field)) is not getattr(before, kept.field)
    )
    return tuple(
        Store(key, None if value is None else kept.write(value)) for key, kept, value in changed
    )
