"""The active player's card is up, and they hold and re-roll. People watch a computer do it."""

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
from wette.ui.play.screens.coach import coach_line, hint_button
from wette.ui.play.screens.table import main_button, table, take_back_button
from wette.ui.state.controls import Control, Html
from wette.ui.state.scene import Scene
from wette.ui.widgets.controls import button, unseen
from wette.ui.words.outcomes import bet_told, points
from wette.ui.words.seats import seat_name


def draw(scene: Scene) -> Html:
    free = DICE - len(scene.held)
    made = [is_met(scene, card) for card in scene.view.shown]
    label = tr("Re-roll {count}", count=free) if free else tr("Re-roll")
    reroll = Control(
        PlayAction.REROLL, enabled=free > 0 and scene.allows(PlayAction.REROLL), key="R"
    )
    stop = Control(PlayAction.STAND, enabled=scene.allows(PlayAction.STAND), key="S")
    if any(made):  # Neither Enter nor a tap by habit on the bar may throw a made card away.
        risk: Node = h.div(".risk")[button(label, reroll, "reroll")]
        buttons = [hint_button(scene), button(tr("Stop"), stop, "stop", "main")]
    else:
        risk, stopping = None, button(tr("Stop"), stop, "stop")
        buttons = [stopping, hint_button(scene), button(label, reroll, "reroll", "main")]
    return table(
        scene,
        prompt=_question(scene, all(made)),
        aside=coach_line(scene, rerolls_left(scene)),
        stage=[risk, bets(scene)],
        bar=[take_back_button(scene, scene.last_turned), buttons],
    )


def draw_watching(scene: Scene) -> Html:
    return table(
        scene,
        prompt=computer_doing(scene),
        aside=rerolls_left(scene) if scene.view.shown else None,
        stage=bets(scene),
        bar=main_button(scene, tr("Go on"), PlayAction.HURRY, "next", key="F")
        if scene.guide
        else button(tr("Faster"), Control(PlayAction.HURRY, key="F", quick=True), "next"),
    )


def computer_doing(scene: Scene) -> str:
    plan, waiting = scene.plan, scene.view.waiting
    name = seat_name(scene.table, waiting[0] if waiting else scene.active)
    if isinstance(plan, Reroll):
        count = len(plan.positions)
        return plural(
            "{name} re-rolls {count} die", "{name} re-rolls {count} dice", count, name=name
        )
    return tr("{name} stops", name=name) if plan else tr("{name} is thinking", name=name)


def bets(scene: Scene) -> Node:
    view, seats = scene.view, scene.table.seats
    down = [
        h.span(".slot")[card_back(sitter.colour)]
        for seat, sitter in enumerate(seats)
        if seat not in view.waiting and (seat != scene.active or not view.shown)
        for _ in range(scene.table.rules.sets)
    ]
    hidden = plural("{count} card lies face down", "{count} cards lie face down", len(down))
    return h.div(".bets", data_count=len(view.shown))[
        (_shown(scene, card) for card in view.shown),
        h.div(".face-down", role="img", aria_label=hidden, data_count=len(down))[down],
    ]


def is_met(scene: Scene, card: Card) -> bool:
    return succeeds(card, True, scene.dice, scene.table.rules)


def _shown(scene: Scene, card: Card) -> Node:
    seat, met = scene.active, is_met(scene, card)
    colour = scene.table.seats[seat].colour
    return h.div(".shown")[
        explain_control(seat, card).button(".slot.turning")[
            card_face(card, colour),
            card_back(colour),
            unseen(f"{bet_told(scene.table, seat, card)}, {points(card.points)}"),
        ],
        h.p(class_=["status", {"met": met}])[
            icon("check" if met else "cross"), tr("Made!") if met else tr("Not yet")
        ],
    ]


def _question(scene: Scene, is_made: bool) -> str:
    name = seat_name(scene.table, scene.active)
    if not is_made:
        return tr("{name}, tap dice to keep", name=name)
    if all(isinstance(card.goal, Joker) for card in scene.view.shown):  # Nothing is at risk.
        return tr("{name}, spoil their bets!", name=name)
    return tr("{name}, stop or risk it?", name=name)


def rerolls_left(scene: Scene) -> str:
    """The last round comes straight here, and people wonder who chose their card."""
    left = plural("{count} re-roll left", "{count} re-rolls left", scene.view.rerolls_left)
    is_forced = scene.round == len(scene.table.deck) and not scene.view.rerolls
    return f"{tr('The last cards are laid.')} {left}" if is_forced else left
