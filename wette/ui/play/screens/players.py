"""The players at the table's edges, each with their score and their face-down card."""

import htpy as h
from htpy import Node

from wette.engine.scoring import Outcome, tally
from wette.engine.table import Seat
from wette.ui.art.marks import icon, symbol
from wette.ui.i18n import tr
from wette.ui.play.actions import LookupAction
from wette.ui.state.controls import Control
from wette.ui.state.frame import PlayScreen
from wette.ui.state.scene import Scene
from wette.ui.widgets.controls import unseen
from wette.ui.widgets.reuse import reused
from wette.ui.words.seats import seat_name

# Where each seat is on a large screen, going round to the left.
EDGES = {
    2: ("bottom", "top"),
    3: ("bottom", "left", "right"),
    4: ("bottom", "left", "top", "right"),
    5: ("bottom", "left", "top-left", "top-right", "right"),
}
# A card that is turning: its place in the game, its beat, and what became of it.
Turning = tuple[str, int, Outcome]


def players(scene: Scene) -> Node:
    table, past = scene.table, scene.past
    scores = tally(table, (*scene.earlier, past) if past else scene.earlier)
    turning = [
        (f"{scene.round}-{place}", beat, past.outcomes[place])
        for place, beat in scene.beats.items()
        if past
    ]
    seats = tuple(
        _seat(
            seat,
            table.seats[seat],
            seat_name(table, seat),
            score,
            edge=EDGES[len(table.seats)][seat],
            has_turn=seat == scene.turn and scene.screen is not PlayScreen.RESULT,
            throws=seat == scene.active,
            face_down=_is_face_down(scene, seat),
            turning=tuple(card for card in turning if seat in (card[2].seat, card[2].scorer)),
        )
        for seat, score in enumerate(scores)
    )
    return _row(seats)


@reused(2)
def _row(seats: tuple[Node, ...]) -> Node:
    count = len(seats)
    return h.div("#players.players", role="group", aria_label=tr("Scores"), data_count=count)[seats]


def _is_face_down(scene: Scene, seat: int) -> bool:
    view = scene.view
    if scene.past:
        return sum(o.seat == seat for o in scene.past.outcomes) < scene.table.rules.sets
    return (
        bool(view.rolls) and seat not in view.waiting and not (view.shown and seat == view.active)
    )


@reused(32)
def _seat(
    seat: int,
    sitter: Seat,
    name: str,
    score: int,
    *,
    edge: str,
    has_turn: bool,
    throws: bool,
    face_down: bool,
    turning: tuple[Turning, ...],
) -> Node:
    gains = [card for card in turning if card[2].scorer == seat]
    leaves = [beat for _, beat, outcome in turning if outcome.seat == seat and not throws]
    return h.div(
        class_=["seat", {"person": not sitter.bot}],
        data_colour=sitter.colour,
        data_edge=edge,
        data_place=seat,
    )[
        Control(LookupAction.PLAYER, seat).button(class_=["plaque", {"turn": has_turn}])[
            h.span(".plaque-name")[symbol(sitter.colour), h.span[name]],
            throws and h.span(".thrower")[icon("die"), unseen(tr("throws this round"))],
            _score(seat, score, gains),
            (face_down or bool(leaves))
            and h.span(".wager", data_beat=None if face_down else leaves[-1])[
                symbol(sitter.colour)
            ],
        ],
        (
            h.i(id=f"coin-{card}", class_="coin", data_beat=beat, aria_hidden="true")[
                f"+{outcome.points}"
            ]
            for card, beat, outcome in gains
        ),
    ]


def _score(seat: int, score: int, gains: list[Turning]) -> Node:
    """The text is the new score at once; the earlier ones lie over it and lift off in turn."""
    covers, before = [], score
    for name, beat, outcome in reversed(gains):
        before -= outcome.points
        covers.append(h.i(id=f"was-{name}", data_beat=beat, data_was=before, aria_hidden="true"))
    return h.span(".score")[h.b(data_score=seat)[score], covers]
