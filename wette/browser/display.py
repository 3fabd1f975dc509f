"""Hands frames to static/dom/bridge.js, which patches them into the document."""

from pyscript.ffi import to_js
from pyscript.js_modules import bridge

from wette.engine.view import Phase
from wette.ui.state.frame import Frame, Screen
from wette.ui.state.model import Model


def show(model: Model, frame: Frame) -> None:
    """Puts the rendered `frame` on the screen.

    It also passes JavaScript what it needs from the UI state `model`: the language, the settings,
    and whether a game runs or a page is open.
    """
    game_is_running = model.game is not None and model.game.phase is not Phase.OVER
    fields = {
        "html": str(frame.html),
        "dialog": str(frame.dialog),
        "moment": frame.moment,
        "announcement": frame.announcement,
        "recap": frame.recap,
        "screen": frame.screen.value,
        "seat": "" if frame.seat is None else str(frame.seat),
        "language": model.language,
        "theme": model.settings.theme,
        "shortcuts": model.settings.shortcuts,
        "sound": model.settings.sound,
        "playing": game_is_running or frame.screen is Screen.OWN_HAND,  # Keeps the screen awake.
        "away": bool(model.pages),  # A page is open, which Back should close.
    }
    bridge.show(to_js(fields))
