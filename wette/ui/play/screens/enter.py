"""Real dice: people throw their own and tap in the faces."""

import htpy as h
from htpy import Node

from wette.engine.dice import FACES, POSITIONS
from wette.engine.view import Phase
from wette.ui.art.dice import pips
from wette.ui.i18n import plural, tr
from wette.ui.play.actions import PlayAction
from wette.ui.play.screens.table import main_button, table
from wette.ui.play.screens.tray import die, tray
from wette.ui.state.actions import Go
from wette.ui.state.controls import Control, Html
from wette.ui.state.scene import Scene
from wette.ui.state.selection import Correcting
from wette.ui.widgets.controls import icon_button, state
from wette.ui.words.seats import seat_name


def draw(scene: Scene) -> Html:
    name, count = seat_name(scene.table, scene.active), len(scene.thrown)
    is_correcting = isinstance(scene.selection, Correcting)
    if is_correcting:
        prompt = tr("Correct the dice")
    elif scene.table.seats[scene.active].bot is None:
        prompt = plural("{name}, throw {count} die", "{name}, throw {count} dice", count, name=name)
    else:
        prompt = plural(
            "Throw {count} die for {name}", "Throw {count} dice for {name}", count, name=name
        )
    keys = [
        Control(PlayAction.FACE, face, key=str(face), quick=True).button(aria_label=str(face))[
            pips(face)
        ]
        for face in FACES
    ]
    return table(
        scene,
        prompt=prompt,
        aside=tr("Tap in what came up. Tap a die to correct it."),
        tray=tray([_place(scene, position) for position in POSITIONS]),
        stage=h.div(".keypad", role="group", aria_label=tr("Faces"))[keys],
        bar=[
            (is_correcting or scene.view.phase is not Phase.RETHROW)
            and icon_button(tr("Back"), Control(Go.BACK), "back"),
            main_button(
                scene,
                tr("That is right"),
                PlayAction.ENTER,
                "check",
                enabled=all(scene.entry.faces),
                key="C",
            ),
        ],
    )


def _place(scene: Scene, position: int) -> Node:
    if position not in scene.thrown:
        return die(scene, position)
    slot = scene.thrown.index(position)
    face, number = scene.entry.faces[slot], position + 1
    return Control(PlayAction.SLOT, slot, quick=True).button(
        class_="die entry",
        aria_pressed=state(slot == scene.entry.cursor),
        aria_label=tr("Die {number} shows {face}", number=number, face=face)
        if face
        else tr("Die {number} is not entered yet", number=number),
    )[pips(face) if face else None]
