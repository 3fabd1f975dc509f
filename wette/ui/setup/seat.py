"""One seat at set-up: its colour, who plays it, the coach and its place in the order."""

import htpy as h

from wette.engine.table import MIN_SEATS
from wette.formats.settings import Lineup
from wette.formats.tables import LEVELS
from wette.ui.art.faces import face
from wette.ui.art.marks import icon
from wette.ui.i18n import tr
from wette.ui.setup.actions import SeatAction
from wette.ui.setup.own_cards import own_cards
from wette.ui.state.controls import Control, Html
from wette.ui.widgets.controls import button, coach_switch, state
from wette.ui.widgets.layouts import dialog_layout
from wette.ui.widgets.swatches import swatches
from wette.ui.words.rivals import habit
from wette.ui.words.seats import default_name, level_name


def draw(lineup: Lineup, seat: int) -> Html:
    place, count = lineup.places[seat], len(lineup.places)
    cast = [
        Control(SeatAction.LEVEL, level).button(".option", aria_pressed=state(level == place.bot))[
            face(level) if level else icon("person"), level_name(level)
        ]
        for level in (None, *LEVELS)
    ]
    numbers = [
        Control(SeatAction.MOVE, other).button(".option", aria_pressed=state(other == seat))[
            other + 1
        ]
        for other in range(count)
    ]
    return dialog_layout(
        place.name.strip() or default_name(place),
        swatches(SeatAction.COLOUR, [place.colour], quick=False),
        h.div(".cast", role="group", aria_label=tr("Who plays"))[cast],
        h.p(aria_live="polite")[
            habit(place.bot) if place.bot else tr("Or a computer player, from easy to hard.")
        ],
        not place.bot and own_cards(lineup, seat, tr("Own cards")),
        not place.bot and coach_switch(Control(SeatAction.COACH), place.coach),
        h.h3("#seat-order")[tr("Seat, going round to the left")],
        h.div(".swatches", role="group", aria_labelledby="seat-order")[numbers],
        count > MIN_SEATS and button(tr("Remove this player"), Control(SeatAction.REMOVE), "trash"),
    )
