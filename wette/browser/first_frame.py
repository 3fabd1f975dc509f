"""Python's side of the first frame, the HTML that an export shows while Python loads.

static/boot/stored-frame.js stores the frame, and shows it on the next visit only if the storage
keys that it was drawn from are unchanged. The plain app has no first frame.
"""

import json
from dataclasses import replace
from typing import Any

from wette.engine.moves import Bet
from wette.ui.draw import draw
from wette.ui.play.scene_builder import scene_of
from wette.ui.state.model import Model
from wette.ui.state.saving import GAME, KEYS, after_reload


class FirstFrame:
    """Access to the first frame: the saved HTML that a visit shows while Python loads.

    `plug_in` is `firstFrame` of static/boot/page.js. If it is None, the methods do nothing.
    """

    def __init__(self, plug_in: Any) -> None:
        self._plug_in = plug_in
        self._stored: Model | None = None

    def take_input(self) -> list[list[str]]:
        """Returns the action, value, text and time of each input made before Python started."""
        return [list(tap) for tap in self._plug_in.takeInput()] if self._plug_in else []

    def store(self, model: Model) -> None:
        """Saves the HTML that a reload of `model` would show, for the next visit's loading time.

        No player's hand is open in it. Nothing is saved after a crash or a failed write, or if the
        app would open on this phone's hand.
        """
        # An unsaved model would not come back, and a phone's hand needs styles that load later.
        if not self._plug_in or model.unsaved or model.opens_on_hand or model.crashed:
            return
        # The phone's hand may have a card face down, so it is no source, and is drawn without it.
        hand = model.hand and replace(model.hand, laid=())
        model = replace(after_reload(model), hand=hand, is_first_frame=True)
        if model != self._stored:
            self._stored, frame = model, draw(model)
            sources = {key: _secrets(model) if key == GAME else [] for key in KEYS}
            del sources["wette:hand"]
            hooks = {"screen": frame.screen.value, "language": model.language}
            hooks["seat"] = "" if frame.seat is None else str(frame.seat)
            hooks["theme"] = model.settings.theme
            self._plug_in.store(json.dumps({**hooks, "html": str(frame.html), "sources": sources}))

    def drop(self) -> None:
        """Deletes the saved HTML, so that the next visit does not show it while loading."""
        if self._plug_in:
            self._plug_in.drop()


def _secrets(model: Model) -> list[tuple[str, int, int]]:
    """Locates the face-down bets in the game's record, so that no hash of their cards is stored.

    Each is ("moves", the move's index in that list, the length of its public prefix "bet SEAT").
    """
    if model.game is None or (scene := scene_of(model)) is None:
        return []
    face_up = scene.view.active if scene.view.shown else None
    this_round = list(enumerate(model.game.moves))[len(model.game.before_this_round().moves) :]
    bets = ((index, move.seat) for index, move in this_round if isinstance(move, Bet))
    return [("moves", index, len(f"bet {seat}")) for index, seat in bets if seat != face_up]
