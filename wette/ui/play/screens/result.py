"""The reveal, and the summary of the round that it ends on."""

import htpy as h
from htpy import Node

from wette.engine.scoring import Fate, Round
from wette.engine.table import Table
from wette.engine.view import Phase
from wette.ui.art.cards import card_face
from wette.ui.art.faces import face
from wette.ui.art.marks import icon
from wette.ui.i18n import tr
from wette.ui.play.actions import PlayAction, explain_control
from wette.ui.play.screens.reveal import gain, reveal
from wette.ui.play.screens.table import main_button, table, take_back_button
from wette.ui.state.controls import Html
from wette.ui.state.scene import Scene
from wette.ui.widgets.controls import unseen
from wette.ui.words.cards import card_name
from wette.ui.words.outcomes import bet_told, verdict
from wette.ui.words.rivals import remark
from wette.ui.words.seats import seat_name
from wette.ui.words.story import card_story, round_story


def draw(scene: Scene) -> Html:
    past = scene.past
    assert past is not None
    if scene.view.phase is Phase.OVER:
        onward = main_button(scene, tr("Who wins?"), PlayAction.FINISH, "crown", key="T")
    else:
        label = tr("{name} throws", name=seat_name(scene.table, scene.view.active))
        onward = main_button(scene, label, PlayAction.THROW, "die", key="T")
    fates = (_fate(scene.table, past, place) for place in range(len(past.outcomes)))
    return table(
        scene,
        prompt=tr("Cards up!"),
        afterword=_afterword(scene, past),
        stage=[h.ul(".fates", data_count=len(past.outcomes))[fates], reveal(scene)],
        bar=[
            take_back_button(scene, scene.last_turned),
            scene.table.seats[scene.active].bot and h.span(".clearance"),
            onward,
        ],
    )


def remarks(scene: Scene) -> list[tuple[int, str]]:
    """What a computer player says to the round, with its seat."""
    seats = () if scene.guide else range(len(scene.table.seats))
    return [(seat, words) for seat in seats if (words := remark(scene.view, seat))]


def _afterword(scene: Scene, past: Round) -> Node:
    headline = round_story(scene.table, scene.earlier, past)
    said = [
        h.span(".said")[face(scene.table.seats[seat].bot or ""), h.q[words]]
        for seat, words in remarks(scene)
    ]
    return [headline and h.b[headline], said] if headline or said else None


def _fate(table: Table, past: Round, place: int) -> Node:
    outcome = past.outcomes[place]
    seat, card, won = outcome.seat, outcome.card, outcome.fate is Fate.WON
    colour, story = table.seats[seat].colour, card_story(table, past, place)
    return h.li(class_=["fate", outcome.fate.value], data_owner=seat, data_colour=colour)[
        explain_control(seat, card).button(".slot")[
            card_face(card, colour), unseen(bet_told(table, seat, card))
        ],
        h.div(".fate-words")[
            h.b[tr("{name}: {card}", name=seat_name(table, seat), card=card_name(card))],
            h.span(".verdict")[icon("check" if won else "cross"), verdict(table, outcome)],
            story and h.span(".story")[story],
        ],
        gain(table, outcome),
    ]
