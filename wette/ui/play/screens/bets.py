"""The stage while the thrower steers: the bets that are face up, and the cards at stake."""

import htpy as h
from htpy import Node

from wette.engine.cards import Card, Cards
from wette.engine.scoring import succeeds
from wette.engine.table import Table
from wette.ui.art.cards import card_back, card_face
from wette.ui.art.marks import icon, token
from wette.ui.i18n import plural, tr
from wette.ui.play.actions import explain_control
from wette.ui.state.controls import cached_html
from wette.ui.state.frame import PlayScreen
from wette.ui.state.scene import Scene
from wette.ui.widgets.controls import aria_bool, sr_only
from wette.ui.words.outcomes import bet_label, points
from wette.ui.words.seats import seat_name
from wette.ui.words.stakes import Stake, rolled_away_text, stake_label


def bets(scene: Scene, at_stake: tuple[Stake, ...]) -> Node:
    """Draws the thrower's bet, the cards `at_stake`, and the bet of a person who plays alone."""
    view, table, thrower = scene.view, scene.table, scene.thrower
    if not view.shown:
        return _face_down(scene)
    is_watching = scene.screen is PlayScreen.WATCH
    yours = plural("Your card", "Your cards", table.rules.sets)
    person = next((seat for seat, player in enumerate(table.seats) if not player.bot), thrower)
    return h.div(".bets", data_count=len(view.shown + scene.lone_bet))[
        _face_up(scene, thrower, view.shown, seat_name(table, thrower) if is_watching else yours),
        # A new id for each throw restarts the animation that waits for the dice to land.
        h.div(id=f"stakes-{len(view.rolls)}", class_="stakes", data_count=_size(len(at_stake)))[
            _stakes(scene, at_stake)
        ],
        bool(scene.lone_bet) and _face_up(scene, person, scene.lone_bet, yours),
    ]


def _face_down(scene: Scene) -> Node:
    """Draws the backs of the cards that have been laid while computer players are still betting."""
    backs = [
        card_back(player.colour)
        for seat, player in enumerate(scene.table.seats)
        if seat not in scene.view.waiting
        for _ in range(scene.table.rules.sets)
    ]
    label = plural("{count} card lies face down", "{count} cards lie face down", len(backs))
    return h.div(".spread.fan", role="img", aria_label=label, data_count=len(backs))[
        (h.span(".slot", data_beat=index)[back] for index, back in enumerate(backs))
    ]


def _face_up(scene: Scene, seat: int, cards: Cards, caption: str) -> Node:
    """Draws the `cards` that `seat` has bet, under a `caption`."""
    table, throws = scene.table, seat == scene.thrower
    drawn = (
        _shown_card(table, seat, card, throws, succeeds(card, throws, scene.dice, table.rules))
        for card in cards
    )
    return h.div(".bet")[h.p[caption], h.div[drawn]]


@cached_html(8)
def _shown_card(table: Table, seat: int, card: Card, throws: bool, met: bool) -> Node:
    """Draws a card that `seat` has bet, and says whether it would score, as `met` tells.

    The card of the seat that `throws` is turned up before everyone's eyes.
    """
    colour = table.seats[seat].colour
    yes, no = (tr("Made!"), tr("Not yet")) if throws else (tr("Fits"), tr("Misses"))
    return h.div(".shown")[
        explain_control(seat, card).button(class_=["slot", {"turning": throws}])[
            card_face(card, colour),
            throws and card_back(colour),
            sr_only(f"{bet_label(table, seat, card)}, {points(card.points)}"),
        ],
        h.p(class_=["status", {"met": met}])[
            icon("check" if met else "cross"), h.span[yes if met else no]
        ],
    ]


def _stakes(scene: Scene, at_stake: tuple[Stake, ...]) -> Node:
    """Draws the cards at stake, between a line on who may hide them and one on what to do.

    Once a card has been rolled away, the second line names it instead.
    """
    table, gone = scene.table, rolled_away_text(scene.view)
    gains = gone and h.p(".rolled-away")[h.span[gone]]
    if not at_stake:
        backs = (card_back(p.colour) for seat, p in enumerate(table.seats) if seat != scene.thrower)
        return [
            h.div(".hidden-bets")[backs],
            gains or h.p[tr("Nothing to spoil: no hidden card fits these dice.")],
        ]
    holder, *others = {seat for stake in at_stake for seat in stake.seats}
    if others:
        heading = tr("The others may be hiding")
    else:
        heading = tr("{name} may be hiding", name=seat_name(table, holder))
    if all(stake.safe for stake in at_stake):
        advice = tr("Safe, however the free dice fall.")
    elif scene.screen is PlayScreen.WATCH or scene.guide:  # A guide gives its own orders.
        advice = tr("A re-roll could spoil a shaky card.")
    else:
        advice = tr("Roll a shaky card away to capture it!")
    cards = h.ul(".spread")[(_stake(table, stake) for stake in at_stake)]
    return [h.h2[heading], h.div(".stake-cards")[cards], gains or h.p[advice]]


def _size(count: int) -> int:
    """Returns the least number of cards that stage.css has a layout for, and that holds `count`."""
    return count if count <= 10 else 12 if count <= 12 else 20


@cached_html(32)
def _stake(table: Table, stake: Stake) -> Node:
    """Draws a card at stake in nobody's colour, above the token of each seat that could hold it."""
    return h.li(
        ".stake",
        data_at_stake=stake.card.id,
        data_seats=" ".join(map(str, stake.seats)),
        data_safe=aria_bool(stake.safe),
    )[
        h.span(".slot")[
            card_face(stake.card, "anyone"), h.i[icon("lock" if stake.safe else "reroll")]
        ],
        h.span(".holders")[(token(table.seats[seat].colour) for seat in stake.seats)],
        sr_only(stake_label(table, stake)),
    ]
