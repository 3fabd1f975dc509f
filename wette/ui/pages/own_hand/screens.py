"""Draws a phone's hand: its screen at each point of a round, and its menu."""

from collections import Counter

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
from wette.ui.widgets.controls import button, icon_button, labelled, language_choice, sr_only
from wette.ui.widgets.hand import card_button, hand_layout
from wette.ui.widgets.layouts import dialog_layout
from wette.ui.words.goals import card_name
from wette.ui.words.outcomes import card_label
from wette.ui.words.seats import colour_name

MAX_NAME_WIDTH = 20  # in ems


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
    MARK_PLAYED = "played"  # corrects whether a card was played; the value is its id
    ANOTHER = "another-hand"  # opens the form for a different hand


def cards_due(hand: Hand) -> int:
    """Returns how many cards to bet in this round, which is 0 once the game is over."""
    return max(0, min(hand.rules.sets, hand.rounds * hand.rules.sets - len(hand.played)))


def draw(hand: Hand, picked: tuple[str, ...]) -> Frame:
    """Draws the hand's screen. `picked` holds the ids of the cards chosen and not yet laid."""
    if hand.turned:
        return _face_up_screen(hand)
    if hand.laid:
        return _face_down_screen(hand)
    return _choosing_screen(hand, picked) if cards_due(hand) else _game_over_screen(hand)


def draw_card_dialog(hand: Hand, card_id: str) -> Html:
    (card,) = _cards_by_id(hand, (card_id,))
    return dialog_layout(card_name(card), card_help(card, hand.colour, hand.rules))


def draw_menu(hand: Hand) -> Html:
    """Draws the hand's menu, in which the player can correct which cards were played.

    Nothing in it changes the hand while a bet lies face down, as that could swap the bet unseen.
    """
    is_free = not hand.laid or hand.turned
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
        h.ul(".spread-cards.tally")[(h.li[_played_toggle(hand, card)] for card in hand.deck)],
        h.div[labelled(tr("Language"), language_choice())],
    )


def _played_toggle(hand: Hand, card: Card) -> Node:
    """Draws a card as a button, with a tick for each of its copies that was played."""
    played = hand.played.count(card.id)
    control = Control(HandAction.MARK_PLAYED, card.id, enabled=not hand.laid, quick=True)
    pressed = {0: "false", hand.rules.sets: "true"}.get(played, "mixed")
    face, ticks = card_face(card, hand.colour), h.span(".ticks")[[icon("check")] * played]
    return control.button(aria_pressed=pressed)[sr_only(card_label(card)), face, ticks]


def _choosing_screen(hand: Hand, picked: tuple[str, ...]) -> Frame:
    """Draws the phone's screen for choosing a bet. `picked` holds the card ids chosen so far."""

    def draw_card(card: Card, copies: int, key: str) -> Node:
        times = picked.count(card.id)
        return card_button(HandAction.CARD, card, hand.colour, copies, key, picked=times)

    explain = Control(HandAction.EXPLAIN, enabled=bool(picked), key="E")
    confirm = Control(HandAction.CONFIRM, enabled=len(picked) == cards_due(hand), key="C")
    # The table's device plays the last cards unasked, so its rematch may already have begun.
    forced = len(hand.cards) == cards_due(hand)
    aside = tr("This round plays itself.") if forced else ""
    prompt = tr("Bet a card") if cards_due(hand) == 1 else tr("Bet two cards")
    return _frame(
        hand,
        "choosing",
        [h.h1(tabindex="-1")[prompt], h.p[_names_text(_cards_by_id(hand, picked)) or aside]],
        hand_layout(Counter(hand.cards), draw_card),
        button(tr("Rematch"), Control(HandAction.REMATCH))
        if forced
        else icon_button(tr("Explain this card"), explain, "help"),
        button(tr("Lay face down"), confirm, "check", "main"),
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
    """Draws the phone's bet face up, with buttons to take it back or go to the next round."""
    cards, last = _cards_by_id(hand, hand.laid), _round_number(hand) == hand.rounds
    faces = [
        h.span(".slot.turning")[card_face(card, hand.colour), card_back(hand.colour)]
        for card in cards
    ]
    return _frame(
        hand,
        "turned",
        h.h1(tabindex="-1")[_names_text(cards)],
        h.div(".on-show", data_count=len(cards))[faces, sr_only("; ".join(map(card_label, cards)))],
        icon_button(tr("Take it back"), Control(HandAction.TAKE_BACK), "undo"),
        button(tr("Done") if last else tr("Next round"), Control(HandAction.NEXT), "next", "main"),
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
