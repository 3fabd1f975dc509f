"""A hand of cards to pick from, on the table's device and on a player's phone."""

from collections.abc import Callable, Mapping

import htpy as h
from htpy import Node

from wette.engine.cards import Card
from wette.ui.art.cards import card_face
from wette.ui.art.marks import icon
from wette.ui.i18n import tr
from wette.ui.state.actions import Action
from wette.ui.state.controls import Control
from wette.ui.widgets.controls import state
from wette.ui.widgets.reuse import reused
from wette.ui.words.outcomes import card_label

KEYS = "1234567890"


def picking(picked: tuple[str, ...], card_id: str, copies: int, due: int) -> tuple[str, ...]:
    """A second tap takes a stack's other copy while there is room, and else puts the card back.

    A card too many pushes out the oldest.
    """
    if card_id in picked and (len(picked) == due or picked.count(card_id) == copies):
        return tuple(other for other in picked if other != card_id)
    return (*picked, card_id)[-due:]


def spread_out(held: Mapping[Card, int], draw: Callable[[Card, int, str], Node]) -> Node:
    """`draw` is given each card that is left, its number of copies and its key."""
    left = [card for card in held if held[card]]
    stacks = [draw(card, held[card], KEYS[place : place + 1]) for place, card in enumerate(left)]
    return h.div(".spread.hand", data_count=min(len(stacks), 11))[stacks]


@reused(64)
def card_button(
    action: Action,
    card: Card,
    colour: str,
    copies: int,
    key: str,
    *,
    picked: int,
    selects: bool = True,
    met: bool = False,
    chance: str | None = None,
    enabled: bool = True,
    hinted: bool = False,
) -> Node:
    count = f"{picked}/{copies}" if picked else f"×{copies}"
    words = [card_label(card), met and tr("fits now"), chance]
    if copies > 1:
        words.append(tr("{picked} of {copies} chosen", picked=picked, copies=copies))
    label = ", ".join(word for word in words if word)
    return Control(
        action,
        card.id,
        enabled=enabled,
        key=key,
        quick=selects,
        early="choose" if selects else None,
    ).button(
        class_=["slot", {"double": copies > 1, "hinted": hinted}],
        data_card=card.id,
        aria_pressed=state(picked > 0) if selects else None,
    )[
        h.span(role="img", aria_label=label),  # It is heard, with no text to lay out.
        card_face(card, colour),
        met and h.span(".mark.met")[icon("check")],
        copies > 1 and h.span(".mark.copies", aria_hidden="true")[count],
        chance and h.span(".mark.chance", aria_hidden="true")[chance],
    ]
