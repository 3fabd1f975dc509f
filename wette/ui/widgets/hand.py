"""A hand of cards to pick from, on the table's device and on a player's phone."""

from collections.abc import Callable, Mapping

import htpy as h
from htpy import Node

from wette.engine.cards import Card
from wette.ui.art.cards import card_face
from wette.ui.art.marks import icon
from wette.ui.i18n import tr
from wette.ui.state.controls import Action, Control, Preview, cached_html
from wette.ui.widgets.controls import aria_bool
from wette.ui.words.outcomes import card_label

# The keys that pick the first eleven cards, as many as the family deck has.
SHORTCUTS = "1234567890X"


def toggle_card(picked: tuple[str, ...], card_id: str, copies: int, due: int) -> tuple[str, ...]:
    """Returns the picked card ids after a tap on a card, in a bet of `due` cards.

    The hand holds `copies` of that card. A tap on a picked card picks its second copy if there is
    room, and otherwise puts the card back. A card too many replaces the one that was picked first.
    """
    if card_id in picked and (len(picked) == due or picked.count(card_id) == copies):
        return tuple(other for other in picked if other != card_id)
    return (*picked, card_id)[-due:]


def hand_layout(held: Mapping[Card, int], draw: Callable[[Card, int, str], Node]) -> Node:
    """Lays out a hand, given as the number of copies `held` of each card.

    `draw` is called with each card that has a copy left, that number, and its keyboard shortcut.
    """
    left = [card for card in held if held[card]]
    stacks = [
        draw(card, held[card], SHORTCUTS[index : index + 1]) for index, card in enumerate(left)
    ]
    return h.div(".spread.hand", data_count=min(len(stacks), 12))[stacks]


@cached_html(64)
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
    """Draws a card of a hand in `colour`, as a button that sends `action` with the card's id.

    `picked` counts the picked ones of its `copies`, and `key` is its shortcut. `selects` is False
    if a tap plays the card at once. `met` ticks a card that the dice meet now, `chance` is a
    percentage to show on it, and `hinted` highlights it as the suggested bet.
    """
    count = f"{picked}/{copies}" if picked else f"×{copies}"
    words = [card_label(card), met and tr("fits now"), chance]
    if copies > 1:
        words.append(tr("{picked} of {copies} chosen", picked=picked, copies=copies))
    label = ", ".join(word for word in words if word)
    early: Preview | None = "choose" if selects else None
    return Control(action, card.id, enabled=enabled, key=key, quick=selects, early=early).button(
        class_=["slot", {"double": copies > 1, "hinted": hinted}],
        data_card=card.id,
        aria_pressed=aria_bool(picked > 0) if selects else None,
    )[
        h.span(role="img", aria_label=label),  # for screen readers, with no text to lay out
        card_face(card, colour),
        met and h.span(".mark.met")[icon("check")],
        copies > 1 and h.span(".mark.copies", aria_hidden="true")[count],
        chance and h.span(".mark.chance", aria_hidden="true")[chance],
    ]
