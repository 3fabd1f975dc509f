"""The dialogs over a hand: its menu, and a card explained."""

import htpy as h
from htpy import Node

from wette.engine.cards import Card
from wette.formats.hands import Hand
from wette.ui.art.cards import card_face
from wette.ui.art.marks import icon
from wette.ui.i18n import tr
from wette.ui.pages.own_hand.actions import HandAction
from wette.ui.pages.shared.parts import tip
from wette.ui.state.controls import Control, Html
from wette.ui.widgets.card_help import card_help
from wette.ui.widgets.controls import button, labelled, language_choice, unseen
from wette.ui.widgets.layouts import dialog_layout
from wette.ui.words.cards import card_name
from wette.ui.words.outcomes import card_label


def draw_card(hand: Hand, card: Card) -> Html:
    return dialog_layout(card_name(card), card_help(card, hand.colour, hand.rules))


def draw_options(hand: Hand) -> Html:
    """Nothing here may change the hand while a card lies face down: that would swap it unseen."""
    free = not hand.laid or hand.turned
    return dialog_layout(
        tr("Your hand"),
        h.div(".tiles.even")[
            button(tr("Rules"), Control(HandAction.RULES), "book"),
            button(tr("Start afresh"), Control(HandAction.REMATCH, enabled=free), "reroll"),
            button(tr("Another hand"), Control(HandAction.ANOTHER, enabled=free), "cards"),
        ],
        h.h3[tr("Cards played")],
        tip(tr("Tap a card to mark it as played, or to take it back."))
        if not hand.laid
        else tip(tr("You can correct these when this round is over."), "lock"),
        h.ul(".spread-cards.tally")[(h.li[_tally(hand, card)] for card in hand.deck)],
        h.div[labelled(tr("Language"), language_choice())],
    )


def _tally(hand: Hand, card: Card) -> Node:
    played = hand.played.count(card.id)
    return Control(HandAction.PLAYED, card.id, enabled=not hand.laid, quick=True).button(
        aria_pressed={0: "false", hand.rules.sets: "true"}.get(played, "mixed")
    )[
        unseen(card_label(card)),
        card_face(card, hand.colour),
        h.span(".ticks")[[icon("check")] * played],
    ]
