"""Before the first throw of a game."""

import htpy as h

from wette.engine.dice import POSITIONS
from wette.ui.art.cards import card_back
from wette.ui.art.dice import cube
from wette.ui.i18n import tr
from wette.ui.play.actions import PlayAction
from wette.ui.play.screens.table import main_button, table
from wette.ui.state.actions import Go
from wette.ui.state.controls import Control, Html
from wette.ui.state.scene import Scene
from wette.ui.widgets.controls import button
from wette.ui.words.seats import seat_name


def draw(scene: Scene) -> Html:
    resting = [h.span(".die")[h.span(".die-body")[cube(position + 1)]] for position in POSITIONS]
    sets = [
        h.span(".slot.dealt", data_beat=seat)[card_back(sitter.colour)]
        for seat, sitter in enumerate(scene.table.seats)
    ]
    return table(
        scene,
        prompt=tr("{name} throws first", name=seat_name(scene.table, scene.active)),
        aside=tr("Then everyone bets a card on the dice."),
        tray=h.div("#tray.tray.resting", aria_hidden="true")[resting],
        stage=h.div(".spread.fan", data_count=len(sets))[sets],
        bar=[
            bool(scene.holders) and button(tr("Deal"), Control(Go.DEAL), "cards"),
            main_button(scene, tr("Throw the dice"), PlayAction.THROW, "die", key="T"),
        ],
    )
