"""Hands frames to static/dom/bridge.js, which patches them into the page."""

import asyncio
from dataclasses import replace

import js
from pyscript.ffi import to_js

from wette.engine.view import Phase
from wette.ui.draw import draw
from wette.ui.state.frame import Frame
from wette.ui.state.model import Model
from wette.ui.state.saving import KEYS, reopened
from wette.ui.state.screens import PlayScreen, Screen
from wette.ui.state.selection import Selection

# After the dice have landed or the last card has turned, when the page has time to spare.
PAINT_DELAY_SECONDS, REVEAL_SECONDS = 1.0, 9.0
HAND_DELAY_SECONDS = 0.05


class Display:
    def __init__(self) -> None:
        self._painted: Model | None = None
        self._timer: asyncio.TimerHandle | None = None

    def show(self, model: Model, frame: Frame) -> None:
        js.wettePage.show(_for_page(frame, model))
        if frame.screen is PlayScreen.CURTAIN and not model.selection.tumbling:
            # While the device changes hands. The pieces are cached, and the frame is dropped.
            opened = replace(model, selection=Selection(opened=True))
            asyncio.get_event_loop().call_later(HAND_DELAY_SECONDS, draw, opened)
        if self._timer:
            self._timer.cancel()
        if model.crashed:
            js.wettePage.dropPaint()
        elif model.visible:
            delay = PAINT_DELAY_SECONDS + REVEAL_SECONDS * bool(model.selection.revealing)
            self._timer = asyncio.get_event_loop().call_later(delay, self._keep_paint, model)
        else:
            self._keep_paint(model)

    def _keep_paint(self, model: Model) -> None:
        """Stores the next visit's first frame, for it to show while Python starts."""
        fresh = reopened(model)
        # A phone's hand is drawn by code and styles that arrive with Python.
        if fresh != self._painted and not model.unsaved and not model.holding:
            self._painted = fresh
            js.wettePage.keepPaint(_for_page(draw(fresh), fresh), " ".join(KEYS))


def _for_page(frame: Frame, model: Model) -> object:
    return to_js(
        vars(frame)
        | {
            "screen": frame.screen.value,
            "seat": "" if frame.seat is None else str(frame.seat),
            "language": model.language,
            "theme": model.settings.theme,
            "shortcuts": model.settings.shortcuts,
            "playing": frame.screen is Screen.OWN_HAND
            or (model.game is not None and model.game.phase is not Phase.OVER),
            "away": bool(model.pages),
        }
    )
