"""The five dice in their tray."""

from typing import Any

import htpy as h
from htpy import Node

from wette.engine.dice import POSITIONS
from wette.ui.art.dice import cube
from wette.ui.art.marks import icon
from wette.ui.i18n import tr
from wette.ui.play.actions import PlayAction
from wette.ui.state.controls import Control
from wette.ui.state.frame import PlayScreen
from wette.ui.state.scene import Scene
from wette.ui.widgets.controls import state
from wette.ui.widgets.reuse import reused


def tray(*dice: Node) -> Node:
    return h.div("#tray.tray", role="group", aria_label=tr("Dice"))[dice]


def thrown_dice(scene: Scene) -> Node:
    dice = tuple(die(scene, position) for position in POSITIONS)
    return _with_total(dice, _throw(scene), sum(scene.dice))


@reused(2)
def _with_total(dice: tuple[Node, ...], throw: str, total: int) -> Node:
    return tray(dice, h.span(id=f"total-{throw}", class_="total")[tr("Total {total}", total=total)])


def _throw(scene: Scene) -> str:
    """A new id for each throw makes a new element, and so a new tumble."""
    return f"{scene.round}-{len(scene.past.rolls if scene.past else scene.view.rolls)}"


def _lit(scene: Scene, position: int) -> tuple[tuple[int, int], ...]:
    """The place and the beat of each card in the reveal that this die helps to make."""
    outcomes = scene.past.outcomes if scene.past else ()
    return tuple(
        (place, beat)
        for place, beat in scene.beats.items()
        if position in (outcomes[place].card.goal.matching_dice(scene.dice) or ())
    )


def die(scene: Scene, position: int) -> Node:
    steering = scene.screen is PlayScreen.STEER
    return _die(
        position,
        scene.dice[position],
        throw=_throw(scene),
        lit=_lit(scene, position),
        held=position in scene.held,
        tumbling=position in scene.animation.tumbling,
        enabled=scene.allows(PlayAction.DIE, position) if steering else None,
        hinted=steering and scene.points_at(PlayAction.DIE, position),
    )


@reused(16)
def _die(
    position: int,
    face: int,
    *,
    throw: str,
    lit: tuple[tuple[int, int], ...],
    held: bool,
    tumbling: bool,
    enabled: bool | None,
    hinted: bool,
) -> Node:
    """With `enabled` None it is a picture, and no button."""
    label = tr("Die {number} shows {face}", number=position + 1, face=face)
    classes = {"die": True, "held": held, "tumbling": tumbling, "hinted": hinted}
    looks: dict[str, Any] = {
        "class_": classes,
        "data_face": face,
        "data_slot": position,
        "aria_label": label,
    }
    body: Node = [
        [
            h.i(id=f"lit-{throw}-{place}-{position}", class_="lit", data_beat=beat)
            for place, beat in lit
        ],
        h.span(id=f"die-{throw}-{position}", class_="die-body")[cube(face, tumbling=tumbling)],
        h.span(".die-lock")[icon("lock")],
    ]
    if enabled is None:
        return h.span(role="img", **looks)[body]
    control = Control(
        PlayAction.DIE, position, enabled=enabled, key=str(position + 1), quick=True, early="toggle"
    )
    return control.button(data_die=position, aria_pressed=state(held), **looks)[body]
