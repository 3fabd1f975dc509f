"""The coach on the `hand` and `steer` screens."""

import htpy as h
from htpy import Node

from wette.ui.i18n import tr
from wette.ui.play.actions import PlayAction
from wette.ui.state.scene import Scene
from wette.ui.widgets.controls import acts, icon_button


def coach_line(scene: Scene) -> Node:
    coaching = scene.coaching
    if coaching is None:
        return None
    return h.span(".coach")[
        coaching.hint or coaching.holds.get(scene.selection.held) or coaching.assumption
    ]


def hint_button(scene: Scene) -> Node:
    return scene.has_coach and icon_button(tr("Hint"), acts(PlayAction.HINT, key="H"), "bulb")
