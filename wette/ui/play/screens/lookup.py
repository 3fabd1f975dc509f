"""The dialogs that anyone may open during a game: a card, a player, and the rounds so far."""

import htpy as h
from htpy import Node

from wette.engine.cards import Card, Cards
from wette.engine.scoring import Fate, Round, tally
from wette.engine.table import Table
from wette.engine.view import hand_after
from wette.formats.tables import LEVELS
from wette.ui.art.cards import card_face
from wette.ui.art.dice import dice_row
from wette.ui.art.marks import token
from wette.ui.i18n import plural, tr
from wette.ui.play.actions import OWN_CARDS, PlayerAction, explain_control
from wette.ui.play.screens.result import points_badge
from wette.ui.play.screens.table import undo_button
from wette.ui.state.controls import Control, Go, Html
from wette.ui.state.dialogs import PlayerDialog
from wette.ui.state.frame import PlayScreen
from wette.ui.state.scene import Scene
from wette.ui.widgets.card_help import card_help
from wette.ui.widgets.controls import button, coach_switch, labelled, name_input, sr_only, switch
from wette.ui.widgets.layouts import dialog_layout
from wette.ui.widgets.standings import standings_table
from wette.ui.words.goals import card_name
from wette.ui.words.outcomes import bet_label, card_label, dice_label, points, verdict
from wette.ui.words.rivals import rival_name
from wette.ui.words.seats import colour_name, person_name, seat_name
from wette.ui.words.story import card_story


def draw_card(table: Table, seat: int, card: Card) -> Html:
    """Draws the dialog that explains a card, in the colour of `seat`."""
    return dialog_layout(card_name(card), card_help(card, table.seats[seat].colour, table.rules))


def draw_player(scene: Scene, dialog: PlayerDialog) -> Html:
    """Draws the dialog with a seat's score, its publicly known cards, and its options."""
    table, round_, seat = scene.table, scene.revealed, dialog.seat
    rounds = scene.view.settled if scene.screen is PlayScreen.FINAL else scene.earlier_rounds
    rounds = (*rounds, round_) if round_ else rounds
    scored = [o for settled in rounds for o in settled.outcomes if o.scorer == seat]
    won = tuple(outcome.card for outcome in scored if outcome.fate is Fate.WON)
    captured = plural(
        "{count} captured card, worth 1 point.",
        "{count} captured cards, worth 1 point each.",
        len(scored) - len(won),
    )
    hand, score = hand_after(table, scene.earlier_rounds, seat), tally(table, rounds)[seat]
    return dialog_layout(
        tr("{name}: {points}", name=seat_name(table, seat, whole=True), points=points(score)),
        not scene.guide
        and scene.screen is not PlayScreen.FINAL
        and _own_cards_buttons(scene, seat),
        _card_grid(tr("In hand at the start of the round"), table, seat, hand),
        _card_grid(tr("Won"), table, seat, won),
        h.p[captured],
        # A finished game is already in the history, and a changed seat would add it again.
        not scene.guide and scene.view.winner is None and _seat_options(scene, dialog),
        wide=True,
    )


def _own_cards_buttons(scene: Scene, seat: int) -> Node:
    """Draws the buttons that deal a seat's own cards, and that take its entered card back."""
    return [
        seat in scene.turned_seats and undo_button(scene, seat, wide=True),
        seat in scene.card_holders and button(tr("Deal"), Control(Go.DEAL), "cards"),
    ]


def _seat_options(scene: Scene, dialog: PlayerDialog) -> Node:
    """Draws the controls that rename a seat, change who plays it, and switch its coach."""
    seat, renamed = dialog.seat, dialog.renamed_person
    player, holds = scene.table.seats[seat], seat in scene.card_holders
    coach = coach_switch(Control(PlayerAction.COACH, seat), seat in scene.coached)
    if scene.link_seat is not None:  # Who plays is fixed, and the other has a coach of their own.
        return seat == scene.link_seat and coach
    name = name_input(
        Control(PlayerAction.RENAME, seat, id="seat-name"),
        player.name,
        placeholder=colour_name(player.colour),
    )
    choices = {"": tr("A person, on this device"), OWN_CARDS: tr("A person with own cards")}
    choices |= {level: tr("Computer: {name}", name=rival_name(level)) for level in LEVELS}
    chosen = OWN_CARDS if holds else player.bot or ""
    who = Control(PlayerAction.RESEAT, seat).select(choices, chosen)
    # Own cards that are already laid cannot become bets on the device in mid-round.
    later = scene.has_fixed_seats and tr("Who plays can be changed after this round.")
    return [
        labelled(tr("Name"), name),
        renamed is not None
        and switch(
            tr("Someone else, not {name}", name=person_name(renamed)),
            tr("Otherwise {name} has this new name from now on.", name=person_name(renamed)),
            Control(PlayerAction.SOMEONE_ELSE),
            dialog.is_someone_else,
        ),
        not scene.is_daily and (h.p[later] if later else labelled(tr("Who plays"), who)),
        not player.bot and coach,
    ]


def draw_log(scene: Scene) -> Html:
    """Draws the dialog that lists the settled rounds, newest first."""
    settled = enumerate(scene.view.settled, 1)
    rounds = [_round_entry(scene.table, number, round_) for number, round_ in settled]
    return dialog_layout(
        tr("Rounds so far"),
        standings_table(scene.match_games),
        rounds[::-1] or h.p[tr("No round is finished yet.")],
    )


def _round_entry(table: Table, number: int, round_: Round) -> Node:
    """Draws a settled round for the log: its thrower, its final dice and each card's outcome."""
    title = tr("Round {number}: {name} threw", number=number, name=seat_name(table, round_.active))
    return h.div(".log-round")[
        h.h3[h.span[title], dice_row(round_.dice), sr_only(dice_label(round_.dice))],
        h.ul[(_outcome_entry(table, round_, index) for index in range(len(round_.outcomes)))],
    ]


def _outcome_entry(table: Table, round_: Round, index: int) -> Node:
    """Draws a line of the log: who bet which card, what became of it and why, and the points."""
    outcome, story = round_.outcomes[index], card_story(table, round_, index)
    return h.li[
        token(table.seats[outcome.seat].colour),
        h.span[
            bet_label(table, outcome.seat, outcome.card),
            story and h.small[story],
            h.small[verdict(table, outcome)],
        ],
        points_badge(table, outcome),
    ]


def _card_grid(title: str, table: Table, seat: int, cards: Cards) -> Node:
    """Draws a heading and cards that open their explanations, or nothing without any cards."""
    colour = table.seats[seat].colour
    buttons = [
        explain_control(seat, card).button()[card_face(card, colour), sr_only(card_label(card))]
        for card in cards
    ]
    return buttons and [h.h3[title], h.div(".card-grid")[buttons]]
