"""Loads the model from the device's storage, and derives the writes that keep it stored.

Each stored field of the model has a key. One more key holds the bookmark: public screen state that
the game's record omits, such as held dice.
"""

import json
from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Any, get_args

from wette.engine.dice import DICE, FACES, POSITIONS
from wette.engine.game import Game, with_forced_bets
from wette.engine.view import Phase
from wette.formats.documents import VERSION, as_json, read_document
from wette.formats.errors import RecordError
from wette.formats.hands import dumps_hand, loads_hand
from wette.formats.meta import (
    card_holders,
    distinguishing_facts,
    has_real_dice,
    last_screen,
    with_meta,
)
from wette.formats.own_decks import dumps_decks, loads_decks
from wette.formats.people import dumps_people, loads_people
from wette.formats.records import dumps, loads
from wette.formats.settings import dumps_settings, loads_settings
from wette.ui.state import notices
from wette.ui.state.dialogs import PlayerDialog
from wette.ui.state.effects import Archive, SetAside, Store
from wette.ui.state.live_game import live
from wette.ui.state.messages import SaveAttempted, Stored
from wette.ui.state.model import Ending, Model, Step
from wette.ui.state.selection import Correcting, Entering, Holding, held_dice

# The storage keys.
GAME, SETTINGS, DECKS = "wette:game", "wette:settings", "wette:decks"
PEOPLE = "wette:people"
# `ASIDE_PREFIX` is the prefix of the keys that hold copies of unreadable texts.
BOOKMARK, ASIDE_PREFIX = "wette:bookmark", "wette:unreadable:"
_BOOKMARK_KIND = "wette-bookmark"


@dataclass(frozen=True)
class StoredField:
    """A field of the model that is stored under a key, and how to parse and serialise it."""

    name: str  # the attribute of `Model`
    read: Callable[[str], Any]
    write: Callable[[Any], str]
    notice: notices.Notice = notices.OTHER_UNSAVED  # shown when a write is refused


def _resume_game(text: str) -> Game:
    """Parses a record, and makes any bets that leave no choice, since no screen asks for them."""
    return with_forced_bets(loads(text))


STORED_FIELDS = {
    "wette:hand": StoredField("hand", loads_hand, dumps_hand),
    "wette:holding": StoredField("opens_on_hand", lambda text: text == "true", json.dumps),
    # The people are written before the settings and the game, which refer to them.
    PEOPLE: StoredField("people", loads_people, dumps_people, notices.SETTINGS_UNSAVED),
    SETTINGS: StoredField("settings", loads_settings, dumps_settings, notices.SETTINGS_UNSAVED),
    DECKS: StoredField("decks", loads_decks, dumps_decks, notices.DECKS_UNSAVED),
    GAME: StoredField("game", _resume_game, dumps, notices.GAME_UNSAVED),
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
        model = apply_bookmark(model.with_game(model.game), stored.get(BOOKMARK))
    return Step(replace(model, unreadable=tuple(dict.fromkeys(unreadable))), tuple(effects))


def apply_save_result(model: Model, saved: SaveAttempted) -> Model:
    """Shows the notice for a refused write, and removes it once that key is stored."""
    to_report = [key for key in STORED_FIELDS if key in saved.failed]
    if GAME in model.unsaved and GAME in to_report and model.game and model.game.moves:
        to_report.remove(GAME)  # Otherwise a dismissed notice would return with every move.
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


def game_to_archive(model: Model) -> Game | None:
    """Returns the model's game as the history stores it, or None if it is not finished yet.

    A game with real dice or own cards counts as finished only once its last result has been left,
    because until then people can correct that round.
    """
    game = model.game
    if game is None or game.phase is not Phase.OVER:
        return None
    if model.ending == "result" and (card_holders(game) or has_real_dice(game)):
        return None
    return with_meta(game, screen=None)


def archive_effects(before: Model, after: Model) -> tuple[Archive, ...]:
    """Returns the effect that adds a finished game to the history, if this change calls for it.

    It is repeated when the game moves to another screen or leaves the table, in case the app was
    closed before the first write was complete.
    """
    if after.game is before.game and after.ending == before.ending:
        return ()
    if game := game_to_archive(after):
        return (Archive(game),)
    old, new = before.game, after.game
    if old is None or old.phase is not Phase.OVER:
        return ()
    if new and (new.table, distinguishing_facts(new)) == (old.table, distinguishing_facts(old)):
        return ()  # The same game was reopened to correct its last round.
    return (Archive(with_meta(old, screen=None), leaving=True),)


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


def dumps_bookmark(model: Model) -> str | None:
    """Returns the model's bookmark as JSON, or None if the record says it all."""
    game, selection = model.game, model.selection
    if game is None:
        return None
    if isinstance(selection, Correcting):
        selection = selection.interrupted
    marks: dict[str, object] = {}
    if game.phase is Phase.OVER:
        marks["ending"] = model.ending
    if isinstance(selection, Holding | Entering):
        if selection.held != held_dice(None, live(game).view()):
            marks["held"] = sorted(selection.held)
        if isinstance(selection, Entering):
            marks["faces"] = selection.faces
    if not marks:
        return None
    return as_json({"format": _BOOKMARK_KIND, "version": VERSION, "at": live(game).moment, **marks})


def apply_bookmark(model: Model, text: str | None) -> Model:
    """Applies a stored bookmark. One that is damaged, or is of another moment, is ignored."""
    if (game := model.game) is None:
        return model
    view, screen = live(game).view(), last_screen(game)
    model = replace(model, ending=next((end for end in get_args(Ending) if end == screen), "final"))
    try:
        marks = read_document(text or "", _BOOKMARK_KIND)
        if marks["at"].text() != live(game).moment:
            return model
        positions = marks.get("held", sorted(held_dice(None, view))).entries(0, DICE)
        held = frozenset(position.integer(0, max(POSITIONS)) for position in positions)
        faces = tuple(face.integer(0, max(FACES)) for face in marks.get("faces", []).entries())
        model = replace(model, ending=marks.get("ending", model.ending).choice(get_args(Ending)))
    except RecordError:
        return model
    if view.phase is not Phase.STEER:
        held = held_dice(None, view)
    if len(faces) not in (0, DICE - len(held)):
        return model
    if "faces" in marks and has_real_dice(game) and view.phase not in (Phase.BET, Phase.OVER):
        entry = Entering(held, faces, faces.index(0) if 0 in faces else 0)
        return replace(model, selection=entry if faces else Entering.blank(held))
    return replace(model, selection=Holding(held)) if view.phase is Phase.STEER else model
