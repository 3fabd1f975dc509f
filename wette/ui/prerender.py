"""What the build draws ahead of time, with the views that the page itself uses."""

from importlib import import_module

from wette.ui.chores import Roll
from wette.ui.flow.pace import chore
from wette.ui.i18n import LANGUAGES
from wette.ui.messages import Done, Input
from wette.ui.model import Device, Dialog, Model
from wette.ui.page import draw
from wette.ui.saving import opened, saves
from wette.ui.update import update


def setup_html(language: str) -> str:
    return draw(Model(Device(language))).html


def rules_html(language: str) -> str:
    return draw(Model(Device(language), dialog=Dialog("rules"))).dialog


def warm() -> None:
    """Fills the caches that a first screen needs, so that a memory snapshot holds them."""
    import_module("wette.ui.thinking")  # Or a computer player's first move would wait for it.
    for language in LANGUAGES:
        setup_html(language)
    model = Model()
    for action in ("start", "throw"):
        model = update(model, Input(action)).model
    roll = chore(model)
    assert isinstance(roll, Roll)
    model = update(model, Done(roll, (1, 2, 3, 4, 5))).model
    draw(update(model, Input("open")).model)
    stored = {store.key: store.text for store in saves(Model(), model) if store.text}
    draw(opened(stored, Device()).model)
