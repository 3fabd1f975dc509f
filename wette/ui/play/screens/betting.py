"""The screens on which people bet: `curtain`, `hand`, and `show` for own cards."""

from collections import Counter
from functools import partial

import htpy as h
from htpy import Node

from wette.engine.cards import Card
from wette.engine.goals import Joker
from wette.engine.scoring import succeeds
from wette.ui.art.marks import icon
from wette.ui.i18n import plural, tr
from wette.ui.play.actions import LookupAction, PlayAction
from wette.ui.play.screens.result import reveal
from wette.ui.play.screens.table import coach_line, hint_button, main_button, table, undo_button
from wette.ui.state.controls import Control, Html
from wette.ui.state.frame import PlayScreen
from wette.ui.state.scene import Scene
from wette.ui.widgets.choices import quick_pass_switch
from wette.ui.widgets.controls import icon_button
from wette.ui.widgets.hand import card_button, hand_layout
from wette.ui.widgets.people import player_badge
from wette.ui.words.outcomes import made_cards
from wette.ui.words.seats import seat_name

# How many labels the curtain has room for, to tell which cards the dice already meet.
MAX_CHIPS = 5


def draw_curtain(scene: Scene) -> Html:
    """Draws the screen that asks for the device to be passed. It depends on no bet's cards."""
    seats, waiting = scene.table.seats, scene.view.waiting
    player = seats[scene.acting_seat]
    name = seat_name(scene.table, scene.acting_seat)
    # Until the first person has bet, the device lies on the table, where all see the throw.
    is_shared = all(seat in waiting for seat, each in enumerate(seats) if not each.bot)
    if scene.link_seat is not None:
        prompt, big, is_shared = tr("Your turn, {name}", name=name), name, True
        small = tr("Only {name} goes on from here.", name=name)
        label = tr("Show my cards")
    elif scene.acting_seat not in waiting:  # The thrower has bet, and only own cards are missing.
        prompt, big, is_shared = _call_to_lay(scene), name, True
        small, label = tr("has already bet."), tr("We are ready")
    else:
        prompt = tr("Pass the device to {name}", name=name)
        big = seat_name(scene.table, scene.acting_seat, whole=True)
        small, label = tr("Everyone else: no peeking!"), tr("Show my cards")
    curtain = h.div(".curtain")[
        player_badge(player, scene.faces.get(scene.acting_seat, "")),
        h.p(class_=["curtain-name", {"long": len(big) > 10}])[big],
        h.p[small],
    ]
    offer = scene.quick_pass is not None and not scene.guide and quick_pass_switch(scene.quick_pass)
    return table(
        scene,
        prompt=prompt,
        large_dice=is_shared,
        stage=h.div(".passing")[is_shared and _fitting_cards(scene), curtain, offer],
        bar=[
            undo_button(scene, scene.just_bet),
            main_button(scene, label, Control(PlayAction.OPEN, key="O"), "eye"),
        ],
    )


def draw_hand(scene: Scene) -> Html:
    """Draws the screen on which the player who holds the device picks the cards to bet."""
    picked, sets = scene.picked, scene.table.rules.sets
    name, warning = seat_name(scene.table, scene.acting_seat), joker_warning(scene)
    # The control names no card: its handler explains whichever card was picked last.
    explain = Control(LookupAction.EXPLAIN_PICKED, enabled=bool(picked), key="E")
    confirm = Control(PlayAction.CONFIRM, enabled=len(picked) == sets, key="C")
    return table(
        scene,
        prompt=tr("{name}, bet a card", name=name)
        if sets == 1
        else tr("{name}, bet two cards", name=name),
        aside=h.span(".warning")[warning] if warning else coach_line(scene) or _rerolls_line(scene),
        stage=_hand_cards(scene),
        bar=[
            icon_button(tr("Explain this card"), explain, "help"),
            hint_button(scene),
            main_button(scene, tr("Lay face down"), confirm, "check"),
        ],
    )


def draw_show(scene: Scene) -> Html:
    """Draws the screen where a person shows a card held on paper or a phone, and taps it in.

    The cards lie on a sheet of paper under a question, so that nobody takes them for a hand.
    """
    name, aside = seat_name(scene.table, scene.acting_seat), ""
    question = tr("Which card does {name} show?", name=name)
    if scene.turned_cards:
        prompt = tr("{name}, and your other card?", name=name)
    elif scene.has_fixed_seats:  # All have laid their cards already.
        one = tr("{name}, turn up your card!", name=name)
        two = tr("{name}, turn up your cards!", name=name)
        prompt = one if scene.table.rules.sets == 1 else two
    else:
        prompt, aside = _call_to_lay(scene), tr("Not here: on your phone, or on the table.")
        question = tr("Then {name} turns up. Tap what you see:", name=name)
    last = scene.just_bet if scene.last_turned is None else scene.last_turned
    return table(
        scene,
        prompt=prompt,
        aside=aside,
        stage=[h.div(".score-sheet")[h.h2[question], h.div[_hand_cards(scene)]], reveal(scene)],
        bar=undo_button(scene, last, wide=True),
    )


def _call_to_lay(scene: Scene) -> str:
    """Returns the prompt that tells those who hold own cards to bet."""
    if scene.table.rules.sets == 2:
        return tr("Everyone, lay two cards face down!")
    return tr("Everyone, lay a card face down!")


def joker_warning(scene: Scene) -> str:
    """Returns a warning if the player's picked Joker would be captured by the thrower, or ""."""
    picked = (card for card in scene.table.deck if card.id in scene.picked)
    is_thrower, rules = scene.acting_seat == scene.thrower, scene.table.rules
    if all(succeeds(c, is_thrower, (), rules) for c in picked if isinstance(c.goal, Joker)):
        return ""
    return tr("{name} is sure to capture this Joker!", name=seat_name(scene.table, scene.thrower))


def _fitting_cards(scene: Scene) -> Node:
    """Names the best cards of the deck that the dice already meet, and counts the rest."""
    names = made_cards(scene.table, scene.dice)
    named = names if len(names) <= MAX_CHIPS else names[: MAX_CHIPS - 1]
    chips = [h.li[icon("check"), h.bdi[name]] for name in named]
    if more := len(names) - len(named):
        chips.append(h.li[icon("plus"), plural("{count} more", "{count} more", more)])
    return h.ul(".made")[chips or h.li(".nothing")[tr("No card fits yet")]]


def _hand_cards(scene: Scene) -> Node:
    """Draws the acting player's remaining cards as buttons, except any just turned up."""
    hand = Counter(scene.view.hand(scene.acting_seat))
    held = {card: copies - scene.turned_cards.count(card.id) for card, copies in hand.items()}
    return hand_layout(held, partial(_card_button, scene))


def _rerolls_line(scene: Scene) -> Node:
    """Returns the line under a hand's prompt, which says who can still change the dice."""
    ticks = h.span(".legend")[icon("check"), tr("fits now")]
    if scene.chooser == scene.thrower:
        return [ticks, tr("You can re-roll twice.")]
    return [ticks, tr("{name} can re-roll twice.", name=seat_name(scene.table, scene.thrower))]


def _card_button(scene: Scene, card: Card, copies: int, key: str) -> Node:
    """Draws a card of the acting player's hand as a button, with any advice from the coach.

    The hand holds `copies` of the card, and `key` is its keyboard shortcut.
    """
    seat, is_bet = scene.acting_seat, scene.screen is PlayScreen.HAND
    return card_button(
        PlayAction.CARD,
        card,
        scene.table.seats[seat].colour,
        copies,
        key,
        selects=is_bet,
        picked=scene.picked.count(card.id),
        met=is_bet and succeeds(card, seat == scene.thrower, scene.dice, scene.table.rules),
        chance=scene.coaching.chances.get(card.id) if scene.coaching else None,
        enabled=scene.allows(PlayAction.CARD, card.id),
        hinted=scene.points_at(PlayAction.CARD, card.id),
    )
