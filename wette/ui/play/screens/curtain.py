"""The device changes hands. Nothing here depends on a bet that was made."""

import htpy as h
from htpy import Node

from wette.ui.art.marks import icon, symbol
from wette.ui.i18n import tr
from wette.ui.play.actions import PlayAction
from wette.ui.play.screens.table import main_button, table, take_back_button
from wette.ui.state.controls import Html
from wette.ui.state.scene import Scene
from wette.ui.words.outcomes import made_cards
from wette.ui.words.seats import seat_name

MOST_NAMED = 4


def draw(scene: Scene) -> Html:
    seats, view = scene.table.seats, scene.view
    name = seat_name(scene.table, scene.turn)
    # Until somebody picks the device up, it lies on the table and the throw is for all to see.
    shared = all(seat in view.waiting for seat, sitter in enumerate(seats) if not sitter.bot)
    if seats[scene.turn].bot:  # Only own cards are missing.
        prompt, big = tr("Everyone, lay a card face down!"), name
        small, label = tr("has laid a card."), tr("We are ready")
    else:
        prompt = tr("Pass the device to {name}", name=name)
        big = seat_name(scene.table, scene.turn, whole=True)
        small, label = tr("Everyone else: no peeking!"), tr("Show my cards")
    curtain = h.div(".curtain")[
        symbol(seats[scene.turn].colour),
        h.p(class_=["curtain-name", {"long": len(big) > 10}])[big],
        h.p[small],
    ]
    return table(
        scene,
        prompt=prompt,
        shared=shared,
        stage=h.div(".passing")[shared and _made(scene), curtain],
        bar=[
            take_back_button(scene, scene.just_bet),
            main_button(scene, label, PlayAction.OPEN, "eye", key="O"),
        ],
    )


def _made(scene: Scene) -> Node:
    names = made_cards(scene.table, scene.dice)[:MOST_NAMED]
    chips = [h.li[icon("check"), h.bdi[name]] for name in names]
    return h.ul(".made")[chips or h.li(".nothing")[tr("No card fits yet")]]
