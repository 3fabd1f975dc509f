"""The cards turn one by one, and each goes its way."""

import htpy as h
from htpy import Node

from wette.engine.scoring import Fate, Outcome
from wette.engine.view import Phase
from wette.ui.art.cards import card_back, card_face
from wette.ui.art.dice import dice_row
from wette.ui.art.marks import icon
from wette.ui.i18n import tr
from wette.ui.play.actions import PlayAction
from wette.ui.play.screens.flip import turning_card
from wette.ui.play.screens.table import main_button, table
from wette.ui.play.screens.tray import thrown_dice
from wette.ui.state.scene import Scene
from wette.ui.words.outcomes import reason, verdict
from wette.ui.words.seats import seat_name


def draw(scene: Scene) -> str:
    outcomes = scene.view.settled[-1].outcomes
    if scene.view.phase is Phase.OVER:
        aside = tr("That was the last round.")
        onward = main_button(scene, tr("Who wins?"), PlayAction.FINISH, "crown", key="T")
    else:
        name = seat_name(scene.table, scene.view.active)
        aside = None
        onward = main_button(
            scene, tr("{name} throws", name=name), PlayAction.THROW, "die", key="T"
        )
    return table(
        scene,
        prompt=tr("Cards up!"),
        aside=aside,
        tray=thrown_dice(scene),
        stage=h.ul(".fates", data_count=len(outcomes))[
            (_fate(scene, outcome, beat) for beat, outcome in enumerate(outcomes))
        ],
        bar=[scene.table.seats[scene.active].bot and h.span(".clearance"), onward],
    )


def _fate(scene: Scene, outcome: Outcome, beat: int) -> Node:
    card, colour = outcome.card, scene.table.seats[outcome.seat].colour
    won = outcome.fate is Fate.WON
    travelling = (
        outcome.scorer is not None
        and h.span(".flier", data_flies_to=outcome.scorer)[
            card_face(card, colour) if won else card_back(colour)
        ]
    )
    gains = None if outcome.scorer is None else scene.table.seats[outcome.scorer].colour
    lit = card.goal.shown_by(scene.dice) if won else None
    mark = h.span(".mark.met")[icon("check")] if won else h.span(".mark.missed")[icon("cross")]
    turns = outcome.seat != scene.active
    return h.li(class_=f"fate {outcome.fate.value}", data_beat=beat)[
        turning_card(scene.table, outcome.seat, card, travelling, mark, turns=turns),
        h.div(".fate-words")[
            h.b(".gain", data_colour=gains)[f"+{outcome.points}" if gains else "0"],
            h.b(".verdict")[verdict(scene.table, outcome)],
            h.span(".why")[lit and dice_row(scene.dice, lit), h.span[reason(outcome, scene.dice)]],
        ],
    ]
