"""A card that is shown to the table: it turns over, and explains itself when tapped."""

import htpy as h
from htpy import Node

from wette.engine.cards import Card
from wette.engine.table import Table
from wette.ui.art.cards import card_back, card_face
from wette.ui.i18n import tr
from wette.ui.play.actions import LookupAction
from wette.ui.widgets.controls import acts, unseen
from wette.ui.words.cards import card_name
from wette.ui.words.outcomes import points
from wette.ui.words.seats import seat_name


def turning_card(table: Table, seat: int, card: Card, *extras: Node, turns: bool = True) -> Node:
    colour = table.seats[seat].colour
    bet = tr("{name} bet {card}", name=seat_name(table, seat), card=card_name(card))
    return h.button(
        acts(LookupAction.EXPLAIN, seat, card.id),
        class_=["slot", {"turning": turns}],
    )[
        card_face(card, colour),
        turns and card_back(colour),
        extras,
        unseen(f"{bet}, {points(card.points)}"),
    ]
