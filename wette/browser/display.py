"""Hands frames to static/dom/bridge.js, which patches them into the document."""

from pyscript.ffi import to_js
from pyscript.js_modules import bridge

from wette.engine.view import Phase
from wette.ui.state.frame import Frame, Screen
from wette.ui.state.model import Model


class Display:
    """The screen. It shows a rendered frame, and is given the UI state that this was drawn from."""

    def __init__(self) -> None:
        self._prepared: tuple[Model | None, object] = None, None  # with its frame for JavaScript

    def prepare(self, model: Model, frame: Frame) -> None:
        """Converts and parses a frame and loads its images, so that showing it later is quick."""
        self._prepared = model, _for_javascript(model, frame)
        bridge.prepare(self._prepared[1])

    def show(self, model: Model, frame: Frame) -> None:
        (known, converted), self._prepared = self._prepared, (None, None)
        bridge.show(converted if known is model else _for_javascript(model, frame))


def _for_javascript(model: Model, frame: Frame) -> object:
    """Returns the rendered `frame` as a JavaScript object.

    It also has what JavaScript needs from the UI state `model`: the language, the settings, and
    whether a game runs or a page is open.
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
    return to_js(fields)
