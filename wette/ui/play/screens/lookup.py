"""What anyone may look up during a game: a card, a player, the rounds so far."""

import htpy as h
from htpy import Node

from wette.engine.cards import Card, Cards
from wette.engine.scoring import Fate, Round
from wette.engine.table import Table
from wette.engine.view import View
from wette.ui.art.cards import card_face
from wette.ui.art.dice import dice_row
from wette.ui.art.marks import token
from wette.ui.i18n import plural, tr
from wette.ui.play.actions import LookupAction
from wette.ui.state.scene import Scene
from wette.ui.widgets.card_help import card_help
from wette.ui.widgets.controls import acts, coach_switch, unseen
from wette.ui.widgets.sheet import sheet
from wette.ui.words.cards import card_name
from wette.ui.words.outcomes import card_label, dice_named, points, verdict
from wette.ui.words.seats import seat_name


def draw_card(table: Table, seat: int, card: Card) -> str:
    return sheet(card_name(card), card_help(card, table.seats[seat].colour, table.rules))


def draw_player(scene: Scene, seat: int) -> str:
    view, table = scene.view, scene.table
    can_coach = not (scene.guide or table.seats[seat].bot or view.winner is not None)
    scored = [o for past in view.settled for o in past.outcomes if o.scorer == seat]
    won = tuple(outcome.card for outcome in scored if outcome.fate is Fate.WON)
    captured = len(scored) - len(won)
    return sheet(
        f"{seat_name(table, seat, whole=True)}: {points(view.scores[seat])}",
        _cards(tr("In hand at the start of the round"), table, seat, view.hand(seat)),
        _cards(tr("Won"), table, seat, won),
        h.p[
            plural(
                "{count} captured card, worth 1 point.",
                "{count} captured cards, worth 1 point each.",
                captured,
            )
        ],
        can_coach and coach_switch(acts(LookupAction.COACH, seat), seat in scene.coached),
        wide=True,
    )


def draw_log(view: View) -> str:
    rounds = [round_entry(view.table, n, past) for n, past in enumerate(view.settled, 1)]
    return sheet(tr("Rounds so far"), rounds[::-1] or h.p[tr("No round is finished yet.")])


def round_entry(table: Table, number: int, past: Round) -> Node:
    title = tr("Round {number}: {name} threw", number=number, name=seat_name(table, past.active))
    return h.div(".log-round")[
        h.h3[h.span[title], dice_row(past.dice), unseen(dice_named(past.dice))],
        h.ul[
            (
                h.li[
                    token(table.seats[outcome.seat].colour),
                    h.span[
                        tr(
                            "{name} bet {card}",
                            name=seat_name(table, outcome.seat),
                            card=card_name(outcome.card),
                        ),
                        h.small[verdict(table, outcome)],
                    ],
                    h.b[f"+{outcome.points}" if outcome.scorer is not None else "0"],
                ]
                for outcome in past.outcomes
            )
        ],
    ]


def _cards(title: str, table: Table, seat: int, cards: Cards) -> Node:
    buttons = [
        h.button(acts(LookupAction.EXPLAIN, seat, card.id))[
            card_face(card, table.seats[seat].colour),
            unseen(card_label(card)),
        ]
        for card in cards
    ]
    return buttons and [h.h3[title], h.div(".card-grid")[buttons]]
