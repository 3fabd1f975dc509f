"""Loads the model from the device's storage, and derives the writes that keep it stored.

Each stored field of the model has a key. One more key holds the bookmark: public screen state that
the game's record omits, such as held dice.
"""

import json
from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Any

from wette.engine.game import Game, with_forced_bets
from wette.formats.errors import RecordError
from wette.formats.hands import dumps_hand, loads_hand
from wette.formats.own_decks import dumps_decks, loads_decks
from wette.formats.people import dumps_people, loads_people
from wette.formats.records import dumps_readable, loads
from wette.formats.settings import dumps_settings, loads_settings
from wette.ui.state import notices
from wette.ui.state.bookmark import apply_bookmark, dumps_bookmark
from wette.ui.state.dialogs import PlayerDialog
from wette.ui.state.effects import SetAside, Store
from wette.ui.state.messages import SaveAttempted, Stored
from wette.ui.state.model import Model, Step

# The storage keys.
GAME, SETTINGS, DECKS = "wette:game", "wette:settings", "wette:decks"
PEOPLE, WAITING, RESTORING = "wette:people", "wette:waiting", "wette:restoring"
TURNS = "wette:turns"
# `ASIDE_PREFIX` is the prefix of the keys that hold copies of unreadable texts.
BOOKMARK, ASIDE_PREFIX = "wette:bookmark", "wette:unreadable:"


@dataclass(frozen=True)
class StoredField:
    """A field of the model that is stored under a key, and how to parse and serialise it."""

    name: str  # the attribute of `Model`
    read: Callable[[str], Any]
    write: Callable[[Any], str | None]  # None removes the key
    notice: notices.Notice = notices.OTHER_UNSAVED  # shown when a write is refused


def _resume_game(text: str) -> Game:
    """Parses a record, and makes any bets that leave no choice, since no screen asks for them."""
    return with_forced_bets(loads(text))


def _loads_link_games(text: str) -> object:
    from wette.formats.link_games import loads_link_games  # Most visits do without this module.

    return loads_link_games(text)


def _dumps_link_games(games: Any) -> str | None:
    from wette.formats.link_games import dumps_link_games

    return dumps_link_games(games) if games else None


STORED_FIELDS = {
    "wette:hand": StoredField("hand", loads_hand, dumps_hand),
    "wette:holding": StoredField("opens_on_hand", lambda text: text == "true", json.dumps),
    # The people are written before the settings and the game, which refer to them.
    PEOPLE: StoredField("people", loads_people, dumps_people, notices.SETTINGS_UNSAVED),
    SETTINGS: StoredField("settings", loads_settings, dumps_settings, notices.SETTINGS_UNSAVED),
    DECKS: StoredField("decks", loads_decks, dumps_decks, notices.DECKS_UNSAVED),
    WAITING: StoredField(
        "waiting",
        lambda text: tuple(filter(None, text.split("\n"))),
        lambda records: "\n".join(records) or None,
    ),
    # A game by link is stored as finished only after it has joined the waiting games.
    TURNS: StoredField("link_games", _loads_link_games, _dumps_link_games),
    # A restore's journal is removed only after what it held has been written.
    RESTORING: StoredField("restoring", str, str),
    GAME: StoredField("game", _resume_game, dumps_readable, notices.GAME_UNSAVED),
}
# Every key that the model is loaded from.
KEYS = (*STORED_FIELDS, BOOKMARK)


def load_stored(model: Model, stored: Stored) -> Step:
    """Returns the model with the fields of these keys loaded from their texts.

    A field whose key is absent or unreadable takes its default. An unreadable text is also set
    aside, and a notice says so.
    """
    before, effects, unreadable = model, [], list(model.unreadable)
    # The game is read last, so that its notice wins if several keys are unreadable.
    for key, text in sorted(stored.items(), key=lambda entry: (entry[0] == GAME, entry[0])):
        if key.startswith(ASIDE_PREFIX) and text is not None:
            unreadable.append(text)
        if (field := STORED_FIELDS.get(key)) is None:
            continue
        value = getattr(Model(), field.name)
        if text is not None:
            try:
                value = field.read(text)
            except RecordError as error:
                effects.append(SetAside(key))
                unreadable.append(text)
                model = replace(model, notice=notices.unreadable_notice(error.phrase))
        model = replace(model, **{field.name: value})
    if model.people != before.people and isinstance(model.dialog, PlayerDialog):
        model = replace(model, dialog=None)  # It may hold an outdated copy of the people.
    if model.decks != before.decks:
        model = model.without_notice(notices.NO_ROOM)
    if model.game != before.game or BOOKMARK in stored:
        bookmark = stored.get(BOOKMARK, dumps_bookmark(before))
        model = apply_bookmark(model.with_game(model.game), bookmark)
    return Step(replace(model, unreadable=tuple(dict.fromkeys(unreadable))), tuple(effects))


def apply_save_result(model: Model, saved: SaveAttempted) -> Model:
    """Shows the notice for a refused write, and removes it once that key is stored."""
    if RESTORING in saved.failed and model.restoring:  # No restore begins without its journal.
        return replace(model, restoring=None, notice=notices.NOT_RESTORED)
    # A refused write of the waiting games is no loss unless the history refuses them too.
    to_report = [key for key in STORED_FIELDS if key in saved.failed and key != WAITING]
    if GAME in model.unsaved and model.game and model.game.moves:
        # Playing writes these two by itself, so a dismissed notice would keep returning.
        to_report = [key for key in to_report if key not in (GAME, SETTINGS)]
    if TURNS in model.unsaved:  # The same holds for a game by link.
        to_report = [key for key in to_report if key != TURNS]
    open_notices = [field.notice for key, field in STORED_FIELDS.items() if key in saved.unsaved]
    resolved = (
        field.notice for field in STORED_FIELDS.values() if field.notice not in open_notices
    )
    model = replace(model.without_notice(*resolved), unsaved=saved.unsaved)
    if not to_report:
        return model
    return replace(model, notice=STORED_FIELDS[GAME if GAME in to_report else to_report[0]].notice)


def after_reload(model: Model) -> Model:
    """Returns the model that a reload would give. It has no open hand and no picked card."""
    values = {field.name: getattr(model, field.name) for field in STORED_FIELDS.values()}
    return apply_bookmark(Model(model.device, **values), dumps_bookmark(model))


def store_effects(before: Model, after: Model) -> tuple[Store, ...]:
    """Returns the writes for each stored field, and for the bookmark, that has changed."""
    stores = [
        Store(key, None if value is None else field.write(value))
        for key, field in STORED_FIELDS.items()
        if (value := getattr(after, field.name)) is not getattr(before, field.name)
    ]
    if (bookmark := dumps_bookmark(after)) != dumps_bookmark(before):
        stores.append(Store(BOOKMARK, bookmark))
    return tuple(stores)
