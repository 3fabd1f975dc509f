"""A player chooses their bet."""

import htpy as h
from htpy import Node

from wette.engine.cards import Card
from wette.engine.scoring import succeeds
from wette.ui.art.cards import card_face
from wette.ui.art.marks import icon
from wette.ui.i18n import tr
from wette.ui.play.actions import LookupAction, PlayAction
from wette.ui.play.screens.coach import coach_line, hint_button
from wette.ui.play.screens.table import main_button, table
from wette.ui.play.screens.tray import thrown_dice
from wette.ui.state.scene import Scene
from wette.ui.widgets.controls import acts, icon_button, state, unseen
from wette.ui.widgets.reuse import reused
from wette.ui.words.outcomes import card_label
from wette.ui.words.seats import seat_name

KEYS = "1234567890"


def draw(scene: Scene) -> str:
    seat, picked, sets = scene.turn, scene.selection.picked, scene.table.rules.sets
    hand = scene.view.hand(seat)
    stacks = [
        _stack(scene, seat, card, hand.count(card), KEYS[index : index + 1])
        for index, card in enumerate(dict.fromkeys(hand))
    ]
    name = seat_name(scene.table, seat)
    # The card is not named in the button, so the dialog's subject stays with the selection.
    explain = acts(LookupAction.EXPLAIN_PICKED, enabled=bool(picked), key="E")
    return table(
        scene,
        prompt=tr("{name}, bet a card", name=name)
        if sets == 1
        else tr("{name}, bet two cards", name=name),
        aside=coach_line(scene) or _who_steers(scene),
        tray=thrown_dice(scene),
        stage=h.div(".spread.hand", data_count=min(len(stacks), 11))[stacks],
        bar=[
            icon_button(tr("Explain this card"), explain, "help"),
            hint_button(scene),
            main_button(
                scene,
                tr("Lay face down"),
                PlayAction.CONFIRM,
                "check",
                enabled=len(picked) == sets,
                key="C",
            ),
        ],
    )


def _who_steers(scene: Scene) -> Node:
    ticks = h.span(".legend")[icon("check"), tr("fits now")]
    if scene.chooser == scene.active:
        return [ticks, tr("You can re-roll twice.")]
    return [ticks, tr("{name} can re-roll twice.", name=seat_name(scene.table, scene.active))]


def _stack(scene: Scene, seat: int, card: Card, copies: int, key: str) -> Node:
    return _slot(
        card,
        scene.table.seats[seat].colour,
        copies,
        key,
        picked=scene.selection.picked.count(card.id),
        met=succeeds(card, seat == scene.active, scene.dice, scene.table.rules),
        chance=scene.coaching.chances.get(card.id) if scene.coaching else None,
        enabled=scene.allows(PlayAction.CARD, card.id),
        hinted=scene.points_at(PlayAction.CARD, card.id),
    )


@reused(32)
def _slot(
    card: Card,
    colour: str,
    copies: int,
    key: str,
    *,
    picked: int,
    met: bool,
    chance: str | None,
    enabled: bool,
    hinted: bool,
) -> Node:
    count = f"{picked}/{copies}" if picked else f"×{copies}"
    words = [card_label(card), met and tr("fits now"), chance]
    if copies > 1:
        words.append(tr("{picked} of {copies} chosen", picked=picked, copies=copies))
    return h.button(
        acts(PlayAction.CARD, card.id, enabled=enabled, key=key, quick=True, early="choose"),
        class_=["slot", {"double": copies > 1, "hinted": hinted}],
        data_card=card.id,
        aria_pressed=state(picked > 0),
    )[
        unseen(", ".join(word for word in words if word)),
        card_face(card, colour),
        met and h.span(".mark.met")[icon("check")],
        copies > 1 and h.span(".mark.copies", data_text=count),
        chance and h.span(".mark.chance", data_text=chance),
    ]
