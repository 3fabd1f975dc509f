"""Between the model and the device's storage."""

import json
from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Any

from wette.engine.game import Game, with_forced_bets
from wette.engine.view import Phase
from wette.formats.errors import RecordError
from wette.formats.hands import dumps_hand, loads_hand
from wette.formats.meta import card_holders, has_real_dice, start_time, with_meta
from wette.formats.own_decks import dumps_decks, loads_decks
from wette.formats.records import dumps, loads
from wette.formats.settings import dumps_settings, loads_settings
from wette.ui.state import notices
from wette.ui.state.bookmark import at_bookmark, bookmark
from wette.ui.state.effects import Archive, SetAside, Store
from wette.ui.state.messages import Saved, Stored
from wette.ui.state.model import Model, Step

GAME, SETTINGS, DECKS = "wette:game", "wette:settings", "wette:decks"
BOOKMARK, ASIDE = "wette:bookmark", "wette:unreadable:"


@dataclass(frozen=True)
class Kept:
    """A field of the model that lives in storage."""

    field: str
    read: Callable[[str], Any]
    write: Callable[[Any], str]
    unsaved: notices.Notice = notices.OTHER_UNSAVED


KEPT = {
    "wette:hand": Kept("hand", loads_hand, dumps_hand),
    "wette:holding": Kept("holding", lambda text: text == "true", json.dumps),
    SETTINGS: Kept("settings", loads_settings, dumps_settings, notices.SETTINGS_UNSAVED),
    DECKS: Kept("decks", loads_decks, dumps_decks, notices.DECKS_UNSAVED),
    GAME: Kept("game", lambda text: with_forced_bets(loads(text)), dumps, notices.UNSAVED),
}
KEYS = (*KEPT, BOOKMARK)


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
    if model.decks != before.decks:
        model = model.without_notice(notices.NO_ROOM)
    if model.game != before.game or BOOKMARK in stored:
        model = at_bookmark(model.with_game(model.game), stored.get(BOOKMARK))
    return Step(replace(model, unreadable=tuple(dict.fromkeys(unreadable))), tuple(effects))


def after_saving(model: Model, saved: Saved) -> Model:
    """Each failure is told by what it puts at risk, for as long as it does."""
    told = [key for key in KEPT if key in saved.failed]
    if GAME in model.unsaved and GAME in told and model.game and model.game.moves:
        told.remove(GAME)  # It would come back with every move.
    mended = (kept.unsaved for key, kept in KEPT.items() if key not in saved.unsaved)
    model = replace(model.without_notice(*mended), unsaved=saved.unsaved)
    if not told:
        return model
    return replace(model, notice=KEPT[GAME if GAME in told else told[0]].unsaved)


def reopened(model: Model) -> Model:
    """What a reload would make of the model. It holds no selection, and so no secret."""
    values = {kept.field: getattr(model, kept.field) for kept in KEPT.values()}
    return at_bookmark(Model(model.device, **values).with_game(model.game), bookmark(model))


def finished(model: Model) -> Game | None:
    """The game on the table as the history keeps it, once nobody can correct its last round."""
    game = model.game
    if game is None or game.phase is not Phase.OVER:
        return None
    if model.ending == "result" and (card_holders(game) or has_real_dice(game)):
        return None
    return with_meta(game, screen=None)


def archives(before: Model, after: Model) -> tuple[Archive, ...]:
    """A game goes into the history when it is finished, and again at each step until another
    replaces it, in case the page was closed in between.
    """
    if after.game is before.game and after.ending == before.ending:
        return ()
    if game := finished(after):
        return (Archive(game),)
    left, now = before.game, after.game
    if left is None or left.phase is not Phase.OVER:
        return ()
    if now and (now.table, start_time(now)) == (left.table, start_time(left)):
        return ()  # It is being corrected.
    return (Archive(with_meta(left, screen=None), leaving=True),)


def saves(before: Model, after: Model) -> tuple[Store, ...]:
    stores = [
        Store(key, None if value is None else kept.write(value))
        for key, kept in KEPT.items()
        if (value := getattr(after, kept.field)) is not getattr(before, kept.field)
    ]
    if (marked := bookmark(after)) != bookmark(before):
        stores.append(Store(BOOKMARK, marked))
    return tuple(stores)
