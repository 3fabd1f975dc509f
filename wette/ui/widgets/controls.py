"""Buttons and fields. `data-action` and `data-value` come back to `update` as an `Input`."""

from collections.abc import Mapping

import htpy as h
from htpy import Element, Node

from wette.ui.art.marks import icon
from wette.ui.i18n import LANGUAGES, language, tr

Attributes = dict[str, str | bool | None]


def acts(
    action: str, value: object = "", *, enabled: bool = True, key: str = "", quick: bool = False
) -> Attributes:
    """The attributes of a control. A `quick` one only selects, so every tap on it counts."""
    return {
        "type": "button",
        "data-action": action,
        "data-value": str(value) or None,
        "data-quick": quick,
        # Unlike `disabled`, this keeps the keyboard's focus where it is.
        "aria-disabled": None if enabled else "true",
        "aria-keyshortcuts": key or None,
    }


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


def choice(action: str, value: str, options: Mapping[str, str], chosen: str) -> Element:
    return h.select(data_field=action, data_value=value or None)[
        (h.option(value=key, selected=key == chosen)[name] for key, name in options.items())
    ]


def labelled(label: str, field: Node) -> Node:
    return h.label(".labelled")[h.b[label], field]


def language_choice() -> Element:
    return choice("setting", "language", LANGUAGES, language())


def menu_button() -> Node:
    return icon_button(tr("Menu"), acts("dialog", "menu", key="M"), "menu")


def unseen(text: str) -> Node:
    """Words for screen readers alone."""
    return h.span(".unseen")[text]
