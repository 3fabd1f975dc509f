"""The players' plaques round the table, each with a name, a score and any face-down card."""

from typing import NamedTuple

import htpy as h
from htpy import Node

from wette.engine.scoring import Outcome, tally
from wette.engine.table import Seat
from wette.ui.art.marks import icon, symbol
from wette.ui.i18n import tr
from wette.ui.play.actions import LookupAction
from wette.ui.state.controls import Control, cached_html
from wette.ui.state.frame import PlayScreen
from wette.ui.state.scene import Scene
from wette.ui.widgets.controls import sr_only
from wette.ui.words.seats import seat_name

# For each number of seats, the edge of a large screen at which each seat sits, in playing order.
EDGES = {
    2: ("bottom", "top"),
    3: ("bottom", "left", "right"),
    4: ("bottom", "left", "top", "right"),
    5: ("bottom", "left", "top-left", "top-right", "right"),
}


class _TurningCard(NamedTuple):
    """A bet card that is being turned face up in the animation that ends a round."""

    id: str  # unique within the game, for the ids of the elements that it animates
    beat: int  # the step of the animation at which it turns
    outcome: Outcome  # the card, who played it, and who scores what


def players(scene: Scene) -> Node:
    """Draws each player's name plate and score, counting this round's face-up cards."""
    table, round_ = scene.table, scene.revealed
    scores = tally(table, (*scene.earlier_rounds, round_) if round_ else scene.earlier_rounds)
    turning = [
        _TurningCard(f"{scene.round}-{index}", beat, round_.outcomes[index])
        for index, beat in scene.reveal_beats.items()
        if round_
    ]
    seats = tuple(
        _plaque(
            seat,
            table.seats[seat],
            seat_name(table, seat, whole=True),
            score,
            edge=EDGES[len(table.seats)][seat],
            has_turn=seat == scene.acting_seat and scene.screen is not PlayScreen.RESULT,
            throws=seat == scene.thrower,
            face_down=_is_face_down(scene, seat),
            turning=tuple(c for c in turning if seat in (c.outcome.seat, c.outcome.scorer)),
        )
        for seat, score in enumerate(scores)
    )
    return _row(seats)


@cached_html(2)
def _row(seats: tuple[Node, ...]) -> Node:
    """Wraps the players' rendered name plates, `seats`, in the group labelled "Scores"."""
    count = len(seats)
    return h.div("#players.players", role="group", aria_label=tr("Scores"), data_count=count)[seats]


def _is_face_down(scene: Scene, seat: int) -> bool:
    """Tells whether a seat has a card lying face down."""
    view = scene.view
    if scene.revealed:
        return sum(o.seat == seat for o in scene.revealed.outcomes) < scene.table.rules.sets
    has_bet = bool(view.rolls) and seat not in view.waiting
    return has_bet and not (view.shown and seat == view.active)


@cached_html(32)
def _plaque(
    seat: int,
    player: Seat,
    name: str,
    score: int,
    *,
    edge: str,
    has_turn: bool,
    throws: bool,
    face_down: bool,
    turning: tuple[_TurningCard, ...],
) -> Node:
    """Draws the name plate of `player`, at index `seat`, with their `name` and `score`.

    `edge` is its side of the screen. `has_turn` highlights it, `throws` marks this round's thrower,
    and `face_down` shows a hidden bet. `turning` has the cards being turned up that this player bet
    or scores.
    """
    gains = [card for card in turning if card.outcome.scorer == seat]
    leaves = [beat for _, beat, outcome in turning if outcome.seat == seat and not throws]
    return h.div(
        class_=["seat", {"person": not player.bot}],
        data_colour=player.colour,
        data_edge=edge,
        data_place=seat,
    )[
        Control(LookupAction.PLAYER, seat).button(class_=["plaque", {"turn": has_turn}])[
            h.span(".plaque-name")[symbol(player.colour), h.span(dir="auto")[name]],
            throws and h.span(".thrower")[icon("die"), sr_only(tr("throws this round"))],
            _score(seat, score, gains),
            (face_down or bool(leaves))
            and h.span(".wager", data_beat=None if face_down else leaves[-1])[
                symbol(player.colour)
            ],
        ],
        map(_coin, gains),
    ]


def _coin(card: _TurningCard) -> Node:
    """Draws the points gained from a card as a coin, which appears when that card turns face up."""
    points = f"+{card.outcome.points}"
    return h.i(id=f"coin-{card.id}", class_="coin", data_beat=card.beat, aria_hidden="true")[points]


def _score(seat: int, score: int, gains: list[_TurningCard]) -> Node:
    """Draws a seat's new `score` so that it counts up as each card in `gains` turns face up.

    Each earlier score is a cover over the new one, which lifts when its card turns.
    """
    covers, before = [], score
    for name, beat, outcome in reversed(gains):
        before -= outcome.points
        covers.append(h.i(id=f"was-{name}", data_beat=beat, data_was=before, aria_hidden="true"))
    return h.span(".score")[h.b(data_score=seat)[score], covers]
