"""The cards turn one at a time, large. It is all one animation, which a tap ends."""

import htpy as h
from htpy import Node

from wette.engine.scoring import Fate, Outcome, Round
from wette.engine.table import Table
from wette.ui.art.cards import card_back, card_face
from wette.ui.art.marks import icon, token
from wette.ui.state.scene import Scene
from wette.ui.words.outcomes import reason, verdict
from wette.ui.words.seats import seat_name
from wette.ui.words.story import card_story


def reveal(scene: Scene) -> Node:
    """A screen reader hears the same story from the announcement."""
    past = scene.past
    if past is None or not scene.beats:
        return None
    spots = (_spot(scene.table, past, place, beat) for place, beat in scene.beats.items())
    return h.div(".reveal", aria_hidden="true")[spots]


def gain(table: Table, outcome: Outcome) -> Node:
    """The points, in the colour of whoever gets them."""
    if outcome.scorer is None:
        return h.b(".gain")["0"]
    return h.b(".gain", data_colour=table.seats[outcome.scorer].colour)[f"+{outcome.points}"]


def _spot(table: Table, past: Round, place: int, beat: int) -> Node:
    outcome = past.outcomes[place]
    colour, hidden = table.seats[outcome.seat].colour, outcome.seat != past.active
    story = card_story(table, past, place)
    return h.div(class_=["spot", outcome.fate.value], data_beat=beat, data_colour=colour)[
        h.div(".spot-owner")[token(colour), h.span[seat_name(table, outcome.seat)]],
        h.div(class_=["spot-card", {"hidden": hidden}])[
            card_face(outcome.card, colour),
            hidden and card_back(colour),
            h.span(".stamp")[icon("check" if outcome.fate is Fate.WON else "cross")],
        ],
        h.div(".spot-words")[
            h.b(".spot-story")[story or reason(outcome, past.dice)],
            h.span(".spot-verdict")[gain(table, outcome), h.span[verdict(table, outcome)]],
        ],
    ]
