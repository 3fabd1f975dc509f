"""The buttons, switches and fields that every screen is built from."""

import htpy as h
from htpy import Attribute, Node

from wette.formats.settings import cut_name
from wette.ui.art.marks import icon
from wette.ui.i18n import LANGUAGES, language, tr
from wette.ui.state.controls import Control, MenuAction


def aria_bool(on: bool) -> str:
    """Returns the value of an ARIA attribute, which needs "false" where htpy would omit it."""
    return "true" if on else "false"


def button(
    label: str,
    control: Control,
    picture: str = "",
    look: str = "plain",
    aria_label: str | None = None,
) -> Node:
    """Draws a button with a `label`, and with the icon named `picture` if one is given.

    `control` says what a tap does. `look` is its style: "main" (at most one on a screen), "plain",
    "ready", "quiet" or "danger". `aria_label` replaces the label for screen readers.
    """
    return control.button(class_=f"button {look}", aria_label=aria_label)[
        picture and icon(picture), h.span[label]
    ]


def icon_button(label: str, control: Control, picture: str) -> Node:
    """Draws a round button that shows only an icon. `label` is its tooltip and spoken name."""
    return control.button(".round", aria_label=label, title=label)[icon(picture)]


def switch(label: str, explanation: str, control: Control, on: bool) -> Node:
    """Draws a switch that is `on` or off, with a `label` and any `explanation` in small print.

    `control` says what a tap does.
    """
    return control.button(".switch", role="switch", aria_checked=aria_bool(on))[
        h.span[h.b[label], explanation and h.small[explanation]], h.i
    ]


def labelled(label: str, control: Node) -> Node:
    """Puts a visible label on a field."""
    return h.label(".labelled")[h.b[label], control]


def name_input(control: Control, name: str, **attributes: Attribute) -> Node:
    """Draws the text field for a player's, a card's or a deck's `name`.

    It has no `maxlength`, which would cut a pasted emoji apart. Python cuts the name, and marks a
    field that has no room for another letter as `data-full`, so that the page drops what follows.
    """
    is_full = cut_name(f"{name}x") == name
    return control.input(
        type="text", dir="auto", value=name, data_full=is_full, autocomplete="off", **attributes
    )


def language_choice() -> Node:
    """Draws the list that chooses the app's language."""
    return Control(MenuAction.LANGUAGE).select(LANGUAGES, language())


def menu_button() -> Node:
    return icon_button(tr("Menu"), Control(MenuAction.MENU, key="M"), "menu")


def coach_switch(control: Control, on: bool) -> Node:
    return switch(tr("Coach"), tr("Shows the chances and gives hints."), control, on)


def sr_only(text: str) -> Node:
    """Returns text that only screen readers present."""
    return h.span(".unseen")[text]
