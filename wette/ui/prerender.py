"""Draws the first frames that an export holds, with the same code that the running app uses."""

from dataclasses import replace
from importlib import import_module

import htpy as h

from wette.engine.moves import Throw
from wette.formats.people import PORTRAITS
from wette.formats.tables import LEVELS
from wette.ui.art.marks import player_picture, rival_face
from wette.ui.draw import draw
from wette.ui.i18n import LANGUAGES
from wette.ui.play.actions import PlayAction
from wette.ui.setup.actions import SetupAction
from wette.ui.state.controls import render
from wette.ui.state.device import Device
from wette.ui.state.dialogs import FixedDialog
from wette.ui.state.messages import Done, Tap
from wette.ui.state.model import Model
from wette.ui.state.saving import KEYS, load_stored, store_effects
from wette.ui.state.site_deck import with_site_deck
from wette.ui.update import jobs, update


def setup_html(language: str, deck: str | None = None) -> str:
    """Returns the HTML of a first visit's set-up screen in `language`, to show while Python loads.

    It is marked with the storage keys that must be absent for it to apply. `deck` is the text of
    the deck that the site is published with, if it has one.
    """
    return render(
        h.i(hidden=True, data_unless=" ".join(KEYS)), draw(_first_visit(language, deck)).html
    )


def rules_html(language: str, deck: str | None = None) -> str:
    """Returns the HTML of the rules dialog in `language`, for use before Python has started.

    `deck` is the text of the deck that the site is published with, if it has one.
    """
    return draw(replace(_first_visit(language, deck), dialog=FixedDialog.RULES)).dialog


def _first_visit(language: str, deck: str | None) -> Model:
    return with_site_deck(Model(Device(language, deck=deck)), {}).model


def warm() -> None:
    """Plays the start of a game to fill caches, before Python's memory is saved for reuse."""
    import_module("wette.strategy.players")  # Spares a computer's first move the import.
    for language in LANGUAGES:
        setup_html(language)
    for face in PORTRAITS:
        player_picture(face, None, "calm")
    for level in LEVELS:
        rival_face(level)
    model = Model()
    for action in (SetupAction.START, PlayAction.THROW):
        model = update(model, Tap(action)).model
    model = update(model, Done(jobs(model)[0], Throw((1, 2, 3, 4, 5)))).model
    draw(update(model, Tap(PlayAction.OPEN)).model)
    stored = {store.key: store.text for store in store_effects(Model(), model)}
    draw(load_stored(Model(), stored).model)
