"""What anyone may look up during a game: a card, a player, the rounds so far."""

import htpy as h
from htpy import Node

from wette.engine.cards import Card, Cards
from wette.engine.scoring import Fate, Round, tally
from wette.engine.table import Table
from wette.engine.view import hand_after
from wette.formats.settings import NAME_LENGTH
from wette.formats.tables import LEVELS
from wette.ui.art.cards import card_face
from wette.ui.art.dice import dice_row
from wette.ui.art.marks import token
from wette.ui.i18n import plural, tr
from wette.ui.play.actions import OWN_CARDS, LookupAction, explain_control
from wette.ui.state.actions import Go
from wette.ui.state.controls import Control, Html
from wette.ui.state.frame import PlayScreen
from wette.ui.state.scene import Scene
from wette.ui.widgets.card_help import card_help
from wette.ui.widgets.controls import button, coach_switch, labelled, unseen
from wette.ui.widgets.layouts import dialog_layout
from wette.ui.widgets.standings import standings_table
from wette.ui.words.cards import card_name
from wette.ui.words.outcomes import bet_told, card_label, dice_named, points, verdict
from wette.ui.words.seats import level_name, seat_name


def draw_card(table: Table, seat: int, card: Card) -> Html:
    return dialog_layout(card_name(card), card_help(card, table.seats[seat].colour, table.rules))


def draw_player(scene: Scene, seat: int) -> Html:
    table, past = scene.table, scene.past
    rounds = scene.view.settled if scene.screen is PlayScreen.FINAL else scene.earlier
    rounds = (*rounds, past) if past else rounds
    scored = [o for settled in rounds for o in settled.outcomes if o.scorer == seat]
    won = tuple(outcome.card for outcome in scored if outcome.fate is Fate.WON)
    captured = plural(
        "{count} captured card, worth 1 point.",
        "{count} captured cards, worth 1 point each.",
        len(scored) - len(won),
    )
    hand, score = hand_after(table, scene.earlier, seat), tally(table, rounds)[seat]
    return dialog_layout(
        tr("{name}: {points}", name=seat_name(table, seat, whole=True), points=points(score)),
        _cards(tr("In hand at the start of the round"), table, seat, hand),
        _cards(tr("Won"), table, seat, won),
        h.p[captured],
        # A finished game is in the history, where a change would make it a second one.
        not scene.guide and scene.view.winner is None and _seat_options(scene, seat),
        wide=True,
    )


def _seat_options(scene: Scene, seat: int) -> Node:
    sitter, holds = scene.table.seats[seat], seat in scene.holders
    name = Control(LookupAction.RENAME, seat, id="seat-name").input(
        type="text", dir="auto", value=sitter.name, maxlength=NAME_LENGTH, autocomplete="off"
    )
    sitters = {"": tr("A person, on this device"), OWN_CARDS: tr("A person with own cards")}
    sitters |= {level: tr("Computer: {name}", name=level_name(level)) for level in LEVELS}
    chosen = OWN_CARDS if holds else sitter.bot or ""
    who = Control(LookupAction.RESEAT, seat).select(sitters, chosen)
    # Own cards that lie on the table cannot become bets on the device.
    later = scene.holders and scene.view.rolls and tr("Who plays can be changed after this round.")
    return [
        labelled(tr("Name"), name),
        not scene.daily and (h.p[later] if later else labelled(tr("Who plays"), who)),
        holds and button(tr("Deal"), Control(Go.DEAL), "cards"),
        not sitter.bot and coach_switch(Control(LookupAction.COACH, seat), seat in scene.coached),
    ]


def draw_log(scene: Scene) -> Html:
    settled = enumerate(scene.view.settled, 1)
    rounds = [round_entry(scene.table, number, past) for number, past in settled]
    return dialog_layout(
        tr("Rounds so far"),
        standings_table(scene.match),
        rounds[::-1] or h.p[tr("No round is finished yet.")],
    )


def round_entry(table: Table, number: int, past: Round) -> Node:
    title = tr("Round {number}: {name} threw", number=number, name=seat_name(table, past.active))
    return h.div(".log-round")[
        h.h3[h.span[title], dice_row(past.dice), unseen(dice_named(past.dice))],
        h.ul[
            (
                h.li[
                    token(table.seats[outcome.seat].colour),
                    h.span[
                        bet_told(table, outcome.seat, outcome.card),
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
        explain_control(seat, card).button()[
            card_face(card, table.seats[seat].colour),
            unseen(card_label(card)),
        ]
        for card in cards
    ]
    return buttons and [h.h3[title], h.div(".card-grid")[buttons]]
