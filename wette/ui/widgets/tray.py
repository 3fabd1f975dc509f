"""The five dice in their tray."""

import htpy as h
from htpy import Node

from wette.engine.dice import POSITIONS
from wette.ui.art.dice import cube
from wette.ui.art.marks import icon
from wette.ui.i18n import tr
from wette.ui.scene import Scene
from wette.ui.widgets.controls import Attributes, acts, state


def tray(dice: Node) -> Node:
    return h.div("#tray.tray", role="group", aria_label=tr("Dice"))[dice]


def thrown_dice(scene: Scene) -> Node:
    return tray([die(scene, position) for position in POSITIONS])


def die(scene: Scene, position: int) -> Node:
    face, held = scene.dice[position], position in scene.turn.held
    label = tr("Die {number} shows {face}", number=position + 1, face=face)
    looks: Attributes = {"data-face": str(face), "data-slot": str(position), "aria-label": label}
    classes = {"die": True, "held": held, "tumbling": position in scene.turn.tumbling}
    # A new id for each throw makes a new element, and so a new tumble.
    throws = len(scene.view.settled[-1].rolls if scene.looks_back else scene.view.rolls)
    body = [
        h.span(id=f"die-{scene.round}-{throws}-{position}", class_="die-body")[cube(face)],
        h.span(".die-lock")[icon("lock")],
    ]
    if scene.screen != "steer":
        return h.span(looks, class_=classes, role="img")[body]
    enabled = scene.allows("die", str(position))
    control = acts("die", position, enabled=enabled, key=str(position + 1), quick=True)
    classes["hinted"] = scene.points_at("die", str(position))
    return h.button(control, looks, class_=classes, data_die=position, aria_pressed=state(held))[
        body
    ]
