"""The screens on which the thrower steers: `steer` for a person, and `watch` for a computer."""

import htpy as h
from htpy import Node

from wette.engine.cards import Card
from wette.engine.dice import DICE
from wette.engine.goals import Joker
from wette.engine.moves import Reroll
from wette.engine.scoring import succeeds
from wette.ui.art.cards import card_back, card_face
from wette.ui.art.marks import icon
from wette.ui.i18n import plural, tr
from wette.ui.play.actions import PlayAction, explain_control
from wette.ui.play.screens.table import coach_line, hint_button, main_button, table, undo_button
from wette.ui.state.controls import Control, Html
from wette.ui.state.scene import Scene
from wette.ui.widgets.controls import button, sr_only
from wette.ui.words.outcomes import bet_label, points
from wette.ui.words.seats import seat_name


def draw(scene: Scene) -> Html:
    """Draws the screen on which a person holds dice, and then re-rolls or stops."""
    free = DICE - len(scene.held)
    made = [is_met(scene, card) for card in scene.view.shown]
    label = tr("Re-roll {count}", count=free) if free else tr("Re-roll")
    can_reroll = free > 0 and scene.allows(PlayAction.REROLL)
    reroll = Control(PlayAction.REROLL, enabled=can_reroll, key="R")
    stop = Control(PlayAction.STAND, enabled=scene.allows(PlayAction.STAND), key="S")
    if any(made):  # Re-roll leaves the bar, so that Enter or a habit cannot lose the card.
        risk: Node = h.div(".risk")[button(label, reroll, "reroll")]
        buttons = [hint_button(scene), button(tr("Stop"), stop, "stop", "main")]
    else:
        risk, stopping = None, button(tr("Stop"), stop, "stop")
        buttons = [stopping, hint_button(scene), button(label, reroll, "reroll", "main")]
    return table(
        scene,
        prompt=_prompt(scene, all(made)),
        aside=coach_line(scene, rerolls_left_text(scene)),
        stage=[risk, _bets(scene)],
        bar=[undo_button(scene, scene.last_turned), buttons],
    )


def draw_watching(scene: Scene) -> Html:
    """Draws the screen on which people watch a computer player bet, hold dice and re-roll."""
    return table(
        scene,
        prompt=computer_status(scene),
        aside=rerolls_left_text(scene) if scene.view.shown else None,
        stage=_bets(scene),
        bar=main_button(scene, tr("Go on"), Control(PlayAction.HURRY, key="F"), "next")
        if scene.guide
        else button(tr("Faster"), Control(PlayAction.HURRY, key="F", quick=True), "next"),
    )


def computer_status(scene: Scene) -> str:
    """Returns the sentence that says what a computer player is doing."""
    plan, waiting = scene.plan, scene.view.waiting
    name = seat_name(scene.table, waiting[0] if waiting else scene.thrower)
    if isinstance(plan, Reroll):
        count = len(plan.positions)
        return plural(
            "{name} re-rolls {count} die", "{name} re-rolls {count} dice", count, name=name
        )
    return tr("{name} stops", name=name) if plan else tr("{name} is thinking", name=name)


def _bets(scene: Scene) -> Node:
    """Draws the bets laid so far: face down, except the thrower's once the steering has begun."""
    view, seats = scene.view, scene.table.seats
    down = [
        h.span(".slot")[card_back(player.colour)]
        for seat, player in enumerate(seats)
        if seat not in view.waiting and (seat != scene.thrower or not view.shown)
        for _ in range(scene.table.rules.sets)
    ]
    hidden = plural("{count} card lies face down", "{count} cards lie face down", len(down))
    return h.div(".bets", data_count=len(view.shown))[
        (_shown_card(scene, card) for card in view.shown),
        h.div(".face-down", role="img", aria_label=hidden, data_count=len(down))[down],
    ]


def is_met(scene: Scene, card: Card) -> bool:
    """Tells whether one of the thrower's cards would be won with the dice as they lie."""
    return succeeds(card, True, scene.dice, scene.table.rules)


def _shown_card(scene: Scene, card: Card) -> Node:
    """Draws one of the thrower's cards, and says whether the dice meet it."""
    seat, met = scene.thrower, is_met(scene, card)
    colour = scene.table.seats[seat].colour
    return h.div(".shown")[
        explain_control(seat, card).button(".slot.turning")[
            card_face(card, colour),
            card_back(colour),
            sr_only(f"{bet_label(scene.table, seat, card)}, {points(card.points)}"),
        ],
        h.p(class_=["status", {"met": met}])[
            icon("check" if met else "cross"), tr("Made!") if met else tr("Not yet")
        ],
    ]


def _prompt(scene: Scene, is_made: bool) -> str:
    """Returns the thrower's prompt. `is_made` says that the dice meet all of their cards."""
    name = seat_name(scene.table, scene.thrower)
    if not is_made:
        return tr("{name}, tap dice to keep", name=name)
    if all(isinstance(card.goal, Joker) for card in scene.view.shown):  # Nothing is at risk.
        return tr("{name}, spoil their bets!", name=name)
    return tr("{name}, stop or risk it?", name=name)


def rerolls_left_text(scene: Scene) -> str:
    """Returns the line that counts the re-rolls left.

    A deck's last round skips the betting, so there the line also says that the cards are laid.
    """
    left = plural("{count} re-roll left", "{count} re-rolls left", scene.view.rerolls_left)
    is_forced = scene.round == len(scene.table.deck) and not scene.view.rerolls
    return f"{tr('The last cards are laid.')} {left}" if is_forced else left
