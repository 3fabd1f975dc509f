"""The device changes hands. Nothing here depends on a bet that was made."""

import htpy as h

from wette.ui.art.cards import card_back
from wette.ui.art.marks import symbol
from wette.ui.i18n import tr
from wette.ui.play.actions import PlayAction
from wette.ui.play.screens.table import main_button, table
from wette.ui.play.screens.tray import thrown_dice
from wette.ui.state.scene import Scene
from wette.ui.words.seats import seat_name


def draw(scene: Scene) -> str:
    assert scene.chooser is not None
    seats = scene.table.seats
    name = seat_name(scene.table, scene.chooser, whole=True)
    places = [
        h.span(class_=["place", {"empty": seat in scene.view.waiting}])[
            seat not in scene.view.waiting and card_back(sitter.colour)
        ]
        for seat, sitter in enumerate(seats)
    ]
    return table(
        scene,
        prompt=tr("Pass the device to {name}", name=seat_name(scene.table, scene.chooser)),
        tray=thrown_dice(scene),
        stage=h.div(".curtain")[
            symbol(seats[scene.chooser].colour),
            h.p(class_=["curtain-name", {"long": len(name) > 10}])[name],
            h.p[tr("Everyone else: no peeking!")],
            h.div(".places", aria_hidden="true")[places],
        ],
        bar=main_button(scene, tr("Show my cards"), PlayAction.OPEN, "eye", key="O"),
    )
