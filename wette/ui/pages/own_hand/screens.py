"""Draws a phone's hand: its screen at each point of a round, and its menu."""

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

import htpy as h
from htpy import Node

from wette.engine.cards import Card, Cards
from wette.engine.text import isolate
from wette.formats.hands import Hand
from wette.ui.art.cards import card_back, card_face
from wette.ui.art.marks import icon, mascot, token
from wette.ui.i18n import plural, tr
from wette.ui.pages.shared.widgets import tip
from wette.ui.state.controls import Action, Control, Go, Html, render
from wette.ui.state.frame import Frame, Screen
from wette.ui.widgets.card_help import card_help
from wette.ui.widgets.controls import (
    aria_bool,
    button,
    icon_button,
    labelled,
    language_choice,
    sr_only,
)
from wette.ui.widgets.hand import card_button, hand_layout
from wette.ui.widgets.layouts import dialog_layout
from wette.ui.words.goals import card_name
from wette.ui.words.outcomes import card_label
from wette.ui.words.seats import colour_name


class HandAction(Action):
    """The actions on a phone that is a player's hand. Those in docs/formats.md are public."""

    CARD = "card"  # picks a card or puts it back; the value is its id
    CONFIRM = "confirm"  # lays the picked cards face down
    TURN = "turn"  # turns them face up
    NEXT = "next"  # marks them as played, and starts the next round
    TAKE_BACK = "take-back"  # returns them to the hand instead
    REMATCH = "rematch"  # returns all cards to the hand, for a new game
    EXPLAIN = "explain-picked"  # explains the card that was picked last
    MENU = "hand-menu"  # opens the hand's menu
    RULES = "hand-rules"  # opens the rules
    MARK_PLAYED = "played"  # corrects whether a card was played; the value is the new hand
    ACCEPT = "take-offered"  # replaces the hand with the offered one, which is the value
    DECLINE = "keep-hand"  # closes that offer
    ANOTHER = "another-hand"  # opens the form for a different hand


class Offer(NamedTuple):
    """A hand that the player may take in place of the phone's."""

    hand: Hand
    is_undo: bool  # It is the one that was just replaced. Otherwise it comes from a link.


def draw(hand: Hand, picked: tuple[str, ...]) -> Frame:
    """Draws the hand's screen. `picked` holds the ids of the cards chosen and not yet laid."""
    if hand.turned:
        return _face_up_screen(hand)
    if hand.laid:
        return _face_down_screen(hand)
    return _choosing_screen(hand, picked) if hand.cards_due else _game_over_screen(hand)


def draw_offer(hand: Hand, offer: Offer) -> Node:
    """Draws the notice that offers to replace `hand`. The player can also play on below it."""
    if offer.is_undo:
        text, label = tr("You have a fresh hand."), tr("Undo")
    elif hand.is_face_down:
        text, label = tr("The code has other cards. They would undo your bet."), tr("Take them")
    else:
        number, label = _round_number(offer.hand), tr("Take them")
        text = tr("The code’s cards, for round {number}, differ from yours.", number=number)
    return h.aside("#offer.notice", aria_label=tr("Your hand"))[
        h.p(role="alert")[text],
        button(label, Control(HandAction.ACCEPT, offer.hand, name="")),
        icon_button(tr("Close"), Control(HandAction.DECLINE), "close"),
    ]


def draw_card_dialog(hand: Hand, card_id: str) -> Html:
    (card,) = _cards_by_id(hand, (card_id,))
    return dialog_layout(card_name(card), card_help(card, hand.colour, hand.rules))


def draw_menu(hand: Hand) -> Html:
    """Draws the hand's menu, in which the player can correct which cards were played.

    Nothing in it changes the hand while a bet lies face down, as that could swap the bet unseen.
    """
    is_free = not hand.is_face_down
    return dialog_layout(
        tr("Your hand"),
        h.div(".tiles.even")[
            button(tr("Rules"), Control(HandAction.RULES), "book"),
            button(tr("Start afresh"), Control(HandAction.REMATCH, enabled=is_free), "reroll"),
            button(tr("Another hand"), Control(HandAction.ANOTHER, enabled=is_free), "cards"),
        ],
        h.h3[tr("Cards played")],
        tip(tr("Tap a card to mark it as played, or to take it back."))
        if not hand.laid
        else tip(tr("You can correct these when this round is over."), "lock"),
        h.ul(".spread-cards.tally")[(_played_toggles(hand, card) for card in hand.deck)],
        h.div[labelled(tr("Language"), language_choice())],
    )


def _played_toggles(hand: Hand, card: Card) -> Iterator[Node]:
    """Yields a button for each copy of a card. Its value is the hand with that copy toggled."""
    others = tuple(other for other in hand.played if other != card.id)
    count = hand.played.count(card.id)
    for copy in range(hand.rules.sets):
        is_played, name = copy < count, f"{card.id} 2" if copy else card.id
        toggled = hand.with_played(others + (card.id,) * (count - 1 if is_played else count + 1))
        control = Control(
            HandAction.MARK_PLAYED, toggled, name=name, enabled=not hand.laid, quick=True
        )
        yield h.li[
            control.button(aria_pressed=aria_bool(is_played))[
                sr_only(card_label(card)),
                card_face(card, hand.colour),
                is_played and h.span(".ticks")[icon("check")],
            ]
        ]


def _cards_to_pick(hand: Hand, picked: tuple[str, ...]) -> Node:
    """Draws the cards that are left as buttons. `picked` holds the card ids chosen so far."""

    def draw_card(card: Card, copies: int, key: str) -> Node:
        times = picked.count(card.id)
        return card_button(HandAction.CARD, card, hand.colour, copies, key, picked=times)

    return hand_layout(Counter(hand.cards), draw_card)


def _choosing_screen(hand: Hand, picked: tuple[str, ...]) -> Frame:
    """Draws the phone's screen for choosing a bet. `picked` holds the card ids chosen so far."""
    explain = Control(HandAction.EXPLAIN, enabled=bool(picked), key="E")
    confirm = Control(HandAction.CONFIRM, enabled=len(picked) == hand.cards_due, key="C")
    if hand.has_choice:
        prompt = tr("Bet a card") if hand.cards_due == 1 else tr("Bet two cards")
        below: Node = h.p[_names_text(_cards_by_id(hand, picked))]
    else:  # The table's device plays the last cards unasked, so its rematch may already have begun.
        prompt = tr("This round plays itself.")
        below = button(tr("Rematch"), Control(HandAction.REMATCH), "cards")
    return _frame(
        hand,
        "choosing",
        [h.h1(tabindex="-1")[prompt], below],
        _cards_to_pick(hand, picked),
        icon_button(tr("Explain this card"), explain, "help"),
        button(tr("Lay face down"), confirm, "check", "main" if hand.has_choice else "plain"),
    )


def _face_down_screen(hand: Hand) -> Frame:
    """Draws the backs of the bet's cards.

    Turn up is far from the button that laid them and Enter does not press it, so that a double tap
    cannot show the bet.
    """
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


def _face_up_screen(hand: Hand) -> Frame:
    """Draws the phone's bet face up, and beside it the cards from which to pick the next one."""
    cards, last = _cards_by_id(hand, hand.laid), _round_number(hand) == hand.rounds
    faces = [
        h.span(".slot.turning")[card_face(card, hand.colour), card_back(hand.colour)]
        for card in cards
    ]
    stage: Node = h.div(".on-show", data_count=len(cards))[
        faces, sr_only("; ".join(map(card_label, cards)))
    ]
    if (then := hand.after_round()).has_choice:
        stage = h.div(".up-next")[
            h.div[stage],
            h.h2[tr("Next round? Tap your next card.")],
            h.div[_cards_to_pick(then, ())],
        ]
    onward, look = Control(HandAction.NEXT, key="N"), "ready" if then.has_choice else "main"
    return _frame(
        hand,
        "turned",
        h.h1(tabindex="-1")[_names_text(cards)],
        stage,
        icon_button(tr("Take it back"), Control(HandAction.TAKE_BACK), "undo"),
        button(tr("Done") if last else tr("Next round"), onward, "next", look),
    )


def _game_over_screen(hand: Hand) -> Frame:
    """Draws the phone's screen after the last round, with a button for a rematch."""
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


def _round_number(hand: Hand) -> int:
    """Returns the round, from 1. The phone can only tell it from the number of cards played."""
    return min(len(hand.played) // hand.rules.sets + 1, hand.rounds)


def _cards_by_id(hand: Hand, ids: tuple[str, ...]) -> Cards:
    return tuple(card for card_id in ids for card in hand.deck if card.id == card_id)


def _names_text(cards: Cards) -> str:
    """Returns the cards' names for a heading, which has more room for them than the cards have."""
    return " + ".join(map(card_name, cards))


def _frame(hand: Hand, moment: str, prompt: Node, cards: Node, *bar: Node) -> Frame:
    """Lays out a phone's hand: the player's header, the `prompt`, `cards`, and a `bar` of buttons.

    `moment` names the stage of the round. When it changes, the focus moves to the heading.
    """
    rounds = tr("Round {number} of {count}", number=_round_number(hand), count=hand.rounds)
    name = isolate(hand.name.strip()) or colour_name(hand.colour)
    html = h.main("#own-hand.own-hand", data_colour=hand.colour)[
        h.header(".top")[
            icon_button(tr("Put the hand aside"), Control(Go.BACK), "back"),
            token(hand.colour),
            h.p[h.b(dir="auto")[name], " ", h.small[rounds]],
            icon_button(tr("Menu"), Control(HandAction.MENU, key="M"), "menu"),
        ],
        h.div(".cue")[prompt],
        h.div(".stage")[cards],
        h.div(".bar")[bar],
    ]
    return Frame(Screen.OWN_HAND, render(html), moment=moment)
