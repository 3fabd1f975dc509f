"""Hands frames to static/dom/bridge.js, which patches them into the page."""

import js
from pyscript.ffi import to_js

from wette.engine.view import Phase
from wette.ui.draw import draw
from wette.ui.state.frame import Frame, Screen
from wette.ui.state.model import Model
from wette.ui.state.saving import KEYS, reopened


class Display:
    def __init__(self) -> None:
        self._painted: Model | None = None

    def show(self, model: Model, frame: Frame) -> None:
        js.wettePage.show(_for_page(frame, model))
        if model.crashed:
            js.wettePage.dropPaint()
        elif not model.visible:  # Otherwise it waits until the page is idle.
            self.keep_paint(model)

    def prepare(self, frame: Frame) -> None:
        js.wettePage.prepare(str(frame.html))

    def keep_paint(self, model: Model) -> None:
        """Stores the next visit's first frame, for it to show while Python starts."""
        fresh = reopened(model)
        # A phone's hand is drawn by code and styles that arrive with Python.
        if fresh != self._painted and not (model.unsaved or model.holding or model.crashed):
            self._painted = fresh
            js.wettePage.keepPaint(_for_page(draw(fresh), fresh), " ".join(KEYS))


def _for_page(frame: Frame, model: Model) -> object:
    return to_js(
        {
            "html": str(frame.html),
            "moment": frame.moment,
            "dialog": str(frame.dialog),
            "announcement": frame.announcement,
            "screen": frame.screen.value,
            "seat": "" if frame.seat is None else str(frame.seat),
            "language": model.language,
            "theme": model.settings.theme,
            "shortcuts": model.settings.shortcuts,
            "sound": model.settings.sound,
            "playing": frame.screen is Screen.OWN_HAND
            or (model.game is not None and model.game.phase is not Phase.OVER),
            "away": bool(model.pages),
        }
    )
