"""The coach on the `hand` and `steer` screens."""

import htpy as h
from htpy import Node

from wette.ui.art.marks import icon
from wette.ui.i18n import tr
from wette.ui.play.actions import PlayAction
from wette.ui.state.controls import Control
from wette.ui.state.frame import PlayScreen
from wette.ui.state.scene import Scene
from wette.ui.widgets.controls import icon_button


def coach_line(scene: Scene, aside: str = "") -> Node:
    """What fits now is a fact and the chance an estimate, so each has a mark of its own.

    `aside` is the screen's own line, which gives way to a hint alone.
    """
    coaching = scene.coaching
    if coaching is None:
        return aside
    if scene.screen is PlayScreen.STEER:
        figures: Node = coaching.holds[scene.held]
    else:
        figures = not coaching.hint and [
            h.span(".legend")[icon("check"), tr("fits now")],
            " ",
            h.span[h.b(".percent")["%"], coaching.assumption],
        ]
    # A second request takes the hint, so the words and the bulb share one action.
    hint = (
        coaching.hint
        and Control(PlayAction.HINT, quick=True).button(".hint")[
            h.span[coaching.hint], h.b[tr("Do it")]
        ]
    )
    return h.span(".coach")[hint or (aside and h.span[aside]), " ", figures and h.span[figures]]


def hint_button(scene: Scene) -> Node:
    label = tr("Take the hint") if scene.coaching and scene.coaching.hint else tr("Hint")
    return scene.has_coach and icon_button(
        label, Control(PlayAction.HINT, key="H", quick=True), "bulb"
    )
