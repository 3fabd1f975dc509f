"""Controls that several of the editor's pages use."""

import htpy as h
from htpy import Node

from wette.formats.settings import NAME_LENGTH
from wette.ui.i18n import tr
from wette.ui.pages.shared.parts import fox_says
from wette.ui.state.actions import Action
from wette.ui.state.controls import Control
from wette.ui.state.frame import Frame, Screen
from wette.ui.widgets.controls import icon_button
from wette.ui.widgets.layouts import page_layout


def name_field(action: Action, name: str, placeholder: str | None = None) -> Node:
    return Control(action, id=action).input(
        type="text",
        dir="auto",
        value=name,
        placeholder=placeholder,
        maxlength=NAME_LENGTH,
        autocomplete="off",
        enterkeyhint="next",
    )


def stepper(label: str, action: Action, number: int, allowed: range) -> Node:
    def step(to: int, name: str, picture: str) -> Node:
        return icon_button(name, Control(action, to, enabled=to in allowed, quick=True), picture)

    # A file may hold a number outside the range. One step then leads back into it.
    return h.div(".stepper", role="group", aria_label=label)[
        h.h2[label],
        step(min(number - 1, max(allowed)), tr("Less"), "minus"),
        h.b[number],
        step(max(number + 1, min(allowed)), tr("More"), "plus"),
    ]


def gone() -> Frame:
    """For a deck or a card that is no longer there."""
    return Frame(
        Screen.DECKS,
        page_layout(
            "decks", tr("Decks"), fox_says("think", tr("This was changed in another tab."))
        ),
    )
