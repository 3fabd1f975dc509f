"""Buttons and fields. `data-action` and `data-value` come back to `update` as an `Input`."""

from collections.abc import Mapping
from typing import Literal

import htpy as h
from htpy import Element, Node

from wette.ui.art.marks import icon
from wette.ui.i18n import LANGUAGES, language, tr
from wette.ui.state.actions import Action, Go, MenuAction

Attributes = dict[str, str | bool | None]
# What static/dom/early.js does with a tap that comes before Python is there.
Early = Literal["toggle", "choose", "add-row", "open-template", "close", "print", "language"]
# One more tap undoes these, so static/dom/guard.js need not hold them back for a second.
HARMLESS = (Go.BACK, MenuAction.MENU, MenuAction.RULES)


def acts(
    action: Action,
    *values: object,
    enabled: bool = True,
    key: str = "",
    quick: bool = False,
    early: Early | None = None,
) -> Attributes:
    """The attributes of a button. A `quick` one only selects, so every tap on it counts."""
    return {
        "type": "button",
        # `Frame.offers` reads these three in this order.
        "data-action": action,
        "data-value": " ".join(map(str, values)) or None,
        # Unlike `disabled`, this keeps the keyboard's focus where it is.
        "aria-disabled": None if enabled else "true",
        "data-quick": quick,
        "data-harmless": action in HARMLESS,
        "data-early": early,
        "aria-keyshortcuts": key or None,
    }


def field(action: Action, value: object = "") -> Attributes:
    """The attributes of a field, whose text comes with each change."""
    return {"data-field": action, "data-value": str(value) or None}


def state(on: bool) -> str:
    """For ARIA, which needs the word "false" where htpy would drop the attribute."""
    return "true" if on else "false"


def button(label: str, control: Attributes, picture: str = "", look: str = "plain") -> Node:
    """`look` is main (one on a screen), plain, ready, quiet or danger."""
    return h.button(control, class_=f"button {look}")[picture and icon(picture), h.span[label]]


def icon_button(label: str, control: Attributes, picture: str) -> Node:
    return h.button(".round", control, aria_label=label, title=label)[icon(picture)]


def switch(label: str, explanation: str, control: Attributes, on: bool) -> Node:
    return h.button(".switch", control, role="switch", aria_checked=state(on))[
        h.span[h.b[label], explanation and h.small[explanation]], h.i
    ]


def choice(
    action: Action, options: Mapping[str, str], chosen: str, early: Early | None = None
) -> Element:
    return h.select(field(action), data_early=early)[
        (h.option(value=key, selected=key == chosen)[name] for key, name in options.items())
    ]


def labelled(label: str, control: Node) -> Node:
    return h.label(".labelled")[h.b[label], control]


def language_choice() -> Element:
    return choice(MenuAction.LANGUAGE, LANGUAGES, language(), "language")


def menu_button() -> Node:
    return icon_button(tr("Menu"), acts(MenuAction.MENU, key="M"), "menu")


def coach_switch(control: Attributes, on: bool) -> Node:
    return switch(tr("Coach"), tr("Shows the chances and gives hints."), control, on)


def unseen(text: str) -> Node:
    """Words for screen readers alone."""
    return h.span(".unseen")[text]
