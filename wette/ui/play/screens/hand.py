"""A player chooses their bet."""

from collections import Counter
from functools import partial

import htpy as h
from htpy import Node

from wette.engine.cards import Card
from wette.engine.goals import Joker
from wette.engine.scoring import succeeds
from wette.ui.art.marks import icon
from wette.ui.i18n import tr
from wette.ui.play.actions import LookupAction, PlayAction
from wette.ui.play.screens.coach import coach_line, hint_button
from wette.ui.play.screens.table import main_button, table
from wette.ui.state.controls import Control, Html
from wette.ui.state.frame import PlayScreen
from wette.ui.state.scene import Scene
from wette.ui.widgets.controls import icon_button
from wette.ui.widgets.hand import card_button, spread_out
from wette.ui.words.seats import seat_name


def draw(scene: Scene) -> Html:
    picked, sets = scene.picked, scene.table.rules.sets
    name, warning = seat_name(scene.table, scene.turn), joker_warning(scene)
    # The card is not named in the button, so the dialog's subject stays with the selection.
    explain = Control(LookupAction.EXPLAIN_PICKED, enabled=bool(picked), key="E")
    complete = len(picked) == sets
    return table(
        scene,
        prompt=tr("{name}, bet a card", name=name)
        if sets == 1
        else tr("{name}, bet two cards", name=name),
        aside=(warning and h.span(".warning")[warning]) or coach_line(scene) or _who_steers(scene),
        stage=spread(scene),
        bar=[
            icon_button(tr("Explain this card"), explain, "help"),
            hint_button(scene),
            main_button(
                scene, tr("Lay face down"), PlayAction.CONFIRM, "check", enabled=complete, key="C"
            ),
        ],
    )


def spread(scene: Scene) -> Node:
    """The cards that the seat whose turn it is still holds."""
    hand = Counter(scene.view.hand(scene.turn))
    held = {card: copies - scene.turned.count(card.id) for card, copies in hand.items()}
    return spread_out(held, partial(_card, scene))


def joker_warning(scene: Scene) -> str:
    picked = (card for card in scene.table.deck if card.id in scene.picked)
    is_thrower, rules = scene.turn == scene.active, scene.table.rules
    if all(succeeds(c, is_thrower, (), rules) for c in picked if isinstance(c.goal, Joker)):
        return ""
    return tr("{name} is sure to capture this Joker!", name=seat_name(scene.table, scene.active))


def _who_steers(scene: Scene) -> Node:
    ticks = h.span(".legend")[icon("check"), tr("fits now")]
    if scene.chooser == scene.active and scene.holders:
        return tr("Yours is shown at once: let the others lay theirs first.")
    if scene.chooser == scene.active:
        return [ticks, tr("You can re-roll twice.")]
    return [ticks, tr("{name} can re-roll twice.", name=seat_name(scene.table, scene.active))]


def _card(scene: Scene, card: Card, copies: int, key: str) -> Node:
    seat = scene.turn
    return card_button(
        PlayAction.CARD,
        card,
        scene.table.seats[seat].colour,
        copies,
        key,
        selects=scene.screen is PlayScreen.HAND,
        picked=scene.picked.count(card.id),
        met=succeeds(card, seat == scene.active, scene.dice, scene.table.rules),
        chance=scene.coaching.chances.get(card.id) if scene.coaching else None,
        enabled=scene.allows(PlayAction.CARD, card.id),
        hinted=scene.points_at(PlayAction.CARD, card.id),
    )
