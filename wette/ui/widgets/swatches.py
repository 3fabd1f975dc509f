"""A row of the players' colours to choose from."""

from collections.abc import Collection

import htpy as h
from htpy import Node

from wette.engine.table import COLOURS
from wette.ui.art.marks import token
from wette.ui.i18n import tr
from wette.ui.state.actions import Action
from wette.ui.state.controls import Control
from wette.ui.widgets.controls import state
from wette.ui.words.seats import colour_name


def swatches(
    action: Action, chosen: Collection[str], *, quick: bool = True, heading: str | None = None
) -> Node:
    """Draws a button for each player colour, with the `chosen` ones pressed.

    A tap's value is the colour. `heading` is the id of an element that labels the row, and `quick`
    is as in `Control`.
    """
    label = None if heading else tr("Colour")
    buttons = (
        Control(action, colour, quick=quick).button(
            aria_pressed=state(colour in chosen), aria_label=colour_name(colour)
        )[token(colour)]
        for colour in COLOURS
    )
    return h.div(".swatches", role="group", aria_label=label, aria_labelledby=heading)[buttons]
