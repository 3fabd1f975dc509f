"""The five dice in their tray, on the screens of a round."""

from typing import Any

import htpy as h
from htpy import Node

from wette.engine.dice import POSITIONS
from wette.ui.art.dice import cube
from wette.ui.art.marks import icon
from wette.ui.i18n import tr
from wette.ui.play.actions import PlayAction
from wette.ui.state.controls import Control, cached_html
from wette.ui.state.frame import PlayScreen
from wette.ui.state.scene import Scene
from wette.ui.widgets.controls import aria_bool


def tray(*dice: Node) -> Node:
    return h.div("#tray.tray", role="group", aria_label=tr("Dice"))[dice]


def tray_with_total(scene: Scene) -> Node:
    """Draws the scene's dice and their sum."""
    dice = tuple(die(scene, position) for position in POSITIONS)
    return _tray_with_total(dice, _throw_id(scene), sum(scene.dice))


@cached_html(2)
def _tray_with_total(dice: tuple[Node, ...], throw: str, total: int) -> Node:
    """Wraps rendered `dice` in a tray with their `total`. `throw` is an id for this throw."""
    return tray(dice, h.span(id=f"total-{throw}", class_="total")[tr("Total {total}", total=total)])


def _throw_id(scene: Scene) -> str:
    """Returns a text for element ids that changes with each throw, which restarts the tumble."""
    return f"{scene.round}-{len(scene.revealed.rolls if scene.revealed else scene.view.rolls)}"


def _highlights(scene: Scene, position: int) -> tuple[tuple[int, int], ...]:
    """Returns when to light up the die at `position`, as a round's cards turn face up one by one.

    Each card that the die helps to meet gives (its index in the outcomes, its animation step).
    """
    outcomes = scene.revealed.outcomes if scene.revealed else ()
    return tuple(
        (index, beat)
        for index, beat in scene.reveal_beats.items()
        if position in (outcomes[index].card.goal.matching_dice(scene.dice) or ())
    )


def die(scene: Scene, position: int) -> Node:
    """Draws the die at index `position`. It is a button only while a person picks a re-roll."""
    steering = scene.screen is PlayScreen.STEER
    return _die(
        position,
        scene.dice[position],
        throw=_throw_id(scene),
        highlights=_highlights(scene, position),
        held=position in scene.held,
        tumbling=position in scene.animation.tumbling,
        enabled=scene.allows(PlayAction.DIE, position) if steering else None,
        hinted=steering and scene.points_at(PlayAction.DIE, position),
    )


@cached_html(16)
def _die(
    position: int,
    face: int,
    *,
    throw: str,
    highlights: tuple[tuple[int, int], ...],
    held: bool,
    tumbling: bool,
    enabled: bool | None,
    hinted: bool,
) -> Node:
    """Draws the die at index `position`, showing `face`, from plain values that can be cached.

    `throw` is an id unique to the throw. `highlights` has (card index, animation step) for each
    time the die lights up. `held` shows it locked, `tumbling` rolling, and `hinted` as suggested.
    `enabled` says whether its button works; None draws an image instead of a button.
    """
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
            h.i(id=f"lit-{throw}-{index}-{position}", class_="lit", data_beat=beat)
            for index, beat in highlights
        ],
        h.span(id=f"die-{throw}-{position}", class_="die-body")[cube(face, tumbling=tumbling)],
        h.span(".die-lock")[icon("lock")],
    ]
    if enabled is None:
        return h.span(role="img", **looks)[body]
    control = Control(
        PlayAction.DIE, position, enabled=enabled, key=str(position + 1), quick=True, early="toggle"
    )
    return control.button(data_die=position, aria_pressed=aria_bool(held), **looks)[body]
