"""A hand's moments: choosing, face down, turned up, and played out."""

from collections import Counter

import htpy as h
from htpy import Node

from wette.engine.cards import Card, Cards
from wette.formats.hands import Hand
from wette.ui.art.cards import card_back, card_face
from wette.ui.art.marks import mascot, token
from wette.ui.i18n import plural, tr
from wette.ui.pages.own_hand.actions import HandAction
from wette.ui.pages.own_hand.rounds import cards_named, due, round_number
from wette.ui.state.actions import Go
from wette.ui.state.controls import Control, render
from wette.ui.state.frame import Frame, Screen
from wette.ui.widgets.controls import button, icon_button, unseen
from wette.ui.widgets.hand import card_button, spread_out
from wette.ui.words.cards import card_name
from wette.ui.words.outcomes import card_label
from wette.ui.words.seats import colour_name, isolated
from wette.ui.words.widths import cut

NAME_ROOM = 20  # in ems


def draw(hand: Hand, picked: tuple[str, ...]) -> Frame:
    if hand.turned:
        return _turned(hand)
    if hand.laid:
        return _face_down(hand)
    return _choosing(hand, picked) if due(hand) else _played_out(hand)


def _choosing(hand: Hand, picked: tuple[str, ...]) -> Frame:
    def pickable(card: Card, copies: int, key: str) -> Node:
        return card_button(
            HandAction.CARD, card, hand.colour, copies, key, picked=picked.count(card.id)
        )

    explain = Control(HandAction.EXPLAIN, enabled=bool(picked), key="E")
    confirm = Control(HandAction.CONFIRM, enabled=len(picked) == due(hand), key="C")
    # With nothing left to choose, the table does not wait, and may be dealing again already.
    forced = len(hand.cards) == due(hand)
    aside = tr("This round plays itself.") if forced else ""
    prompt = tr("Bet a card") if due(hand) == 1 else tr("Bet two cards")
    return _frame(
        hand,
        "choosing",
        [h.h1(tabindex="-1")[prompt], h.p[_named(cards_named(hand, picked)) or aside]],
        spread_out(Counter(hand.cards), pickable),
        button(tr("Rematch"), Control(HandAction.REMATCH))
        if forced
        else icon_button(tr("Explain this card"), explain, "help"),
        button(tr("Lay face down"), confirm, "check", "main"),
    )


def _face_down(hand: Hand) -> Frame:
    """Its button is far from the one that laid the card, and Enter does not press it."""
    count = len(hand.laid)
    turn = button(tr("Turn up"), Control(HandAction.TURN, key="T"), "eye")
    how = plural(
        "When it is your turn, slide the card up.",
        "When it is your turn, slide the cards up.",
        count,
    )
    backs = [h.span(".slot")[card_back(hand.colour)]] * count
    return _frame(
        hand,
        "face-down",
        [h.h1(".unseen", tabindex="-1")[tr("Your bet lies face down")], turn],
        h.div(".on-show", data_count=count, data_slides=HandAction.TURN)[backs],
        h.p[how],
    )


def _turned(hand: Hand) -> Frame:
    cards, last = cards_named(hand, hand.laid), round_number(hand) == hand.rounds
    faces = [
        h.span(".slot.turning")[card_face(card, hand.colour), card_back(hand.colour)]
        for card in cards
    ]
    return _frame(
        hand,
        "turned",
        h.h1(tabindex="-1")[_named(cards)],
        h.div(".on-show", data_count=len(cards))[faces, unseen("; ".join(map(card_label, cards)))],
        icon_button(tr("Take it back"), Control(HandAction.TAKE_BACK), "undo"),
        button(tr("Done") if last else tr("Next round"), Control(HandAction.NEXT), "next", "main"),
    )


def _played_out(hand: Hand) -> Frame:
    return _frame(
        hand,
        "played-out",
        h.h1(tabindex="-1")[tr("That was the last round")],
        h.div(".farewell")[
            mascot("cheer"),
            h.p[tr("The score is on the table.")],
            button(tr("Rematch"), Control(HandAction.REMATCH), "cards", "main"),
        ],
    )


def _named(cards: Cards) -> str:
    """A small card has no room for a long name. This line has, within reason."""
    return " + ".join(isolated(cut(card_name(card), NAME_ROOM)) for card in cards)


def _frame(hand: Hand, moment: str, prompt: Node, stage: Node, *bar: Node) -> Frame:
    rounds = tr("Round {number} of {count}", number=round_number(hand), count=hand.rounds)
    name = hand.name.strip() or colour_name(hand.colour)
    html = h.main("#own-hand.own-hand", data_colour=hand.colour)[
        h.header(".top")[
            icon_button(tr("Put the hand aside"), Control(Go.BACK), "back"),
            token(hand.colour),
            h.p[h.b[h.bdi[name]], " ", h.small[rounds]],
            icon_button(tr("Menu"), Control(HandAction.OPTIONS, key="M"), "menu"),
        ],
        h.div(".cue")[prompt],
        h.div(".stage")[stage],
        h.div(".bar")[bar],
    ]
    return Frame(Screen.OWN_HAND, render(html), moment=moment)
