"""The players along the table's edge, each with their score and the cards before them."""

import htpy as h
from htpy import Node

from wette.engine.scoring import Fate, Outcome, Round, tally
from wette.engine.table import Table
from wette.ui.art.marks import icon, symbol
from wette.ui.i18n import tr
from wette.ui.play.actions import LookupAction
from wette.ui.state.scene import Scene
from wette.ui.widgets.controls import acts, unseen
from wette.ui.widgets.reuse import reused
from wette.ui.words.seats import seat_name


def players(scene: Scene) -> Node:
    settled = scene.view.settled
    return _players(scene.table, settled, scene.active, scene.turn, scene.looks_back)


@reused(2)
def _players(
    table: Table, settled: tuple[Round, ...], active: int, turn: int, counting: bool
) -> Node:
    scores = tally(table, settled)
    outcomes = [outcome for past in settled for outcome in past.outcomes]
    fresh = settled[-1].outcomes if counting else ()
    earlier = outcomes[: len(outcomes) - len(fresh)]
    plaques = [
        h.button(
            acts(LookupAction.PLAYER, seat),
            class_=["plaque", {"turn": seat == turn}],
            data_colour=sitter.colour,
            data_pile=seat,
        )[
            h.span(".plaque-name")[symbol(sitter.colour), h.span[seat_name(table, seat)]],
            _score(seat, scores[seat], fresh),
            _pile(table, seat, earlier, fresh),
            seat == active and h.span(".thrower")[icon("die"), unseen(tr("throws this round"))],
        ]
        for seat, sitter in enumerate(table.seats)
    ]
    return h.div(
        "#players.players", role="group", aria_label=tr("Scores"), data_count=len(plaques)
    )[plaques]


def _score(seat: int, score: int, fresh: tuple[Outcome, ...]) -> Node:
    """The text is the new score at once; the earlier ones lie over it and lift off in turn."""
    covers, before = [], score
    for beat, outcome in reversed(list(enumerate(fresh))):
        if outcome.scorer == seat:
            before -= outcome.points
            covers.append(h.i(data_beat=beat, data_was=before, aria_hidden="true"))
    return h.span(".score")[h.b(data_score=seat)[score], covers]


def _pile(table: Table, seat: int, earlier: list[Outcome], fresh: tuple[Outcome, ...]) -> Node:
    cards = [*((None, outcome) for outcome in earlier), *enumerate(fresh)]
    return h.span(".pile", aria_hidden="true")[
        (
            h.i(
                class_={"down": outcome.fate is Fate.CAPTURED},
                data_colour=table.seats[outcome.seat].colour,
                data_points=outcome.points,
                data_beat=beat,
            )
            for beat, outcome in cards
            if outcome.scorer == seat
        )
    ]
