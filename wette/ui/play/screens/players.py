"""The players' places round the table: a face, a name, a score, a face-down card and winnings."""

from typing import NamedTuple

import htpy as h
from htpy import Node

from wette.engine.moves import Stand
from wette.engine.scoring import Fate, Outcome, succeeds
from wette.engine.table import Seat
from wette.ui.art.cards import card_face
from wette.ui.art.marks import icon, player_picture, symbol
from wette.ui.i18n import tr
from wette.ui.play.actions import LookupAction
from wette.ui.state.controls import Control, Html, cached_html
from wette.ui.state.frame import PlayScreen
from wette.ui.state.scene import Scene
from wette.ui.widgets.controls import sr_only
from wette.ui.widgets.people import player_badge
from wette.ui.words.outcomes import points
from wette.ui.words.seats import seat_name

# For each number of seats, the edges of a large screen in playing order, from the nearest one.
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
    """Draws each player's place, counting this round's face-up cards."""
    table, beats, holder = scene.table, scene.reveal_beats, device_holder(scene)
    face_up = scene.revealed.outcomes if scene.revealed else ()
    turned = face_up[: len(face_up) - len(beats)]
    turning = [_TurningCard(f"{scene.round}-{at}", beat, face_up[at]) for at, beat in beats.items()]
    scored = [*(outcome for past in scene.earlier_rounds for outcome in past.outcomes), *turned]
    places = []
    for seat, player in enumerate(table.seats):
        content = _place_content(
            seat,
            table.seats,
            seat_name(table, seat, whole=True),
            scene.faces.get(seat, ""),
            mood=_mood(scene, seat, turned) if player.bot else "calm",
            has_turn=seat == scene.acting_seat and scene.screen is not PlayScreen.RESULT,
            throws=seat == scene.thrower,
            face_down=_is_face_down(scene, seat),
            has_bet=_has_bet(scene, seat),
            winnings=tuple(outcome for outcome in scored if outcome.scorer == seat),
            turning=tuple(c for c in turning if seat in (c.outcome.seat, c.outcome.scorer)),
        )
        places.append(_place(seat, player, EDGES[len(table.seats)][seat - (holder or 0)], content))
    return _row(tuple(places))


@cached_html(2)
def _row(places: tuple[Node, ...]) -> Node:
    row = h.div("#players.players", role="group", aria_label=tr("Scores"), data_count=len(places))
    return row[places]


def device_holder(scene: Scene) -> int | None:
    """Returns the seat of the person who holds the device, or None if nobody ever picks it up.

    While a computer player throws, it stays with the last person to bet, who is the next in turn.
    """
    if scene.link_seat is not None:
        return scene.link_seat
    seats = scene.table.seats
    order = ((scene.acting_seat + step) % len(seats) for step in range(len(seats)))
    holders = (seat for seat in order if not seats[seat].bot and seat not in scene.card_holders)
    return next(holders, None)


def _has_bet(scene: Scene, seat: int) -> bool | None:
    """Tells whether a seat has bet, or None between rounds and for an own card that is unseen."""
    if scene.revealed:
        return _is_face_down(scene, seat) or None
    is_waiting = seat in scene.view.waiting
    if not scene.view.rolls or (is_waiting and seat in scene.card_holders):
        return None
    return not is_waiting


def _is_face_down(scene: Scene, seat: int) -> bool:
    """Tells whether a seat has a card lying face down."""
    view = scene.view
    if scene.revealed:
        return sum(o.seat == seat for o in scene.revealed.outcomes) < scene.table.rules.sets
    is_laid = scene.has_fixed_seats and seat != view.active  # An own card is not entered yet.
    has_bet = bool(view.rolls) and (is_laid or seat not in view.waiting)
    return has_bet and not (view.shown and seat == view.active)


def _mood(scene: Scene, seat: int, turned: tuple[Outcome, ...]) -> str:
    """Returns a computer player's mood, given the cards that have `turned` up in this round.

    It follows from what everyone sees, so a face never gives away a face-down card.
    """
    if scene.revealed:
        felt = [_reaction(each, seat) for each in turned if seat in (each.seat, each.scorer)]
        return felt[-1] if felt else "calm"
    view = scene.view
    if seat == scene.thrower and isinstance(scene.plan, Stand):
        is_made = any(succeeds(card, True, scene.dice, scene.table.rules) for card in view.shown)
        return "gloat" if is_made else "wince"
    is_deciding = seat in view.waiting or (seat == scene.thrower and bool(view.shown))
    return "think" if view.rolls and is_deciding else "calm"


def _reaction(outcome: Outcome, seat: int) -> str:
    """Returns the mood of a computer player on seeing a card that it has bet or captured."""
    return "gloat" if outcome.scorer == seat else "wince"


@cached_html(16)
def _place(seat: int, player: Seat, edge: str, content: Html) -> Node:
    """Puts a place's `content` at an `edge` of the screen, which changes with each holder."""
    classes = {"seat": True, "person": not player.bot}
    return h.div(class_=classes, data_colour=player.colour, data_edge=edge, data_place=seat)[
        content
    ]


@cached_html(32)
def _place_content(
    seat: int,
    seats: tuple[Seat, ...],
    name: str,
    face: str,
    *,
    mood: str,
    has_turn: bool,
    throws: bool,
    face_down: bool,
    has_bet: bool | None,
    winnings: tuple[Outcome, ...],
    turning: tuple[_TurningCard, ...],
) -> Node:
    """Draws the place of the player at index `seat` of `seats`, with their `name` and `face`.

    `has_turn` highlights it, `throws` marks this round's thrower, and `face_down` shows a hidden
    bet. `turning` has the cards being turned up that this player bet or scores, and `mood` and
    `winnings` are as they were before those.
    """
    player, gains = seats[seat], [card for card in turning if card.outcome.scorer == seat]
    score = sum(outcome.points for outcome in (*winnings, *(card.outcome for card in gains)))
    leaves = [beat for _, beat, outcome in turning if outcome.seat == seat and not throws]
    bet = None if has_bet is None else tr("has bet") if has_bet else tr("has not bet yet")
    facts = name, points(score), tr("throws this round") if throws else None, bet
    reactions = [
        h.i(id=f"mood-{seat}-{id_}", data_beat=beat, data_mood=_reaction(outcome, seat))[
            player_picture(face, player.bot, _reaction(outcome, seat))
        ]
        for id_, beat, outcome in turning
        if player.bot
    ]
    return [
        Control(LookupAction.PLAYER, seat).button(class_=["plaque", {"turn": has_turn}])[
            sr_only(", ".join(filter(None, facts))),
            h.span(".plaque-name", aria_hidden="true")[h.span(dir="auto")[name]],
            _score(seat, score, gains),
            player_badge(player, face, mood, reactions),
            throws and h.span(".thrower")[icon("die")],
            (face_down or bool(leaves))
            and h.span(".wager", data_beat=None if face_down else leaves[-1])[
                symbol(player.colour)
            ],
            _pile(seats, winnings, tuple(gains)),
        ],
        map(_coin, gains),
    ]


@cached_html(8)
def _pile(
    seats: tuple[Seat, ...], winnings: tuple[Outcome, ...], gains: tuple[_TurningCard, ...]
) -> Node:
    """Draws a player's cards: those won face up, and those captured from other `seats` face down.

    Each of `gains` joins the `winnings` at its beat. Only the topmost won card gets its picture,
    because a whole card is many elements, and the others are mostly covered.
    """
    top = next((outcome for outcome in reversed(winnings) if outcome.fate is Fate.WON), None)

    def card(outcome: Outcome, beat: int | None = None) -> Node:
        colour, is_won = seats[outcome.seat].colour, outcome.fate is Fate.WON
        has_picture = is_won and (outcome is top or beat is not None)
        face = card_face(outcome.card, colour) if has_picture else None
        return _piled_card(colour, outcome.points if is_won else None, face, beat)

    new = (card(outcome, beat) for _, beat, outcome in gains)
    return h.span(".pile", aria_hidden="true")[map(card, winnings), new]


@cached_html(64)
def _piled_card(colour: str, won: int | None, face: Node, beat: int | None) -> Node:
    """Draws one card of a pile, with the points that it has `won`, or face down for None."""
    return h.i(data_colour=colour, data_won=won, data_beat=beat)[face]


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
        covers.append(h.i(id=f"was-{name}", data_beat=beat, data_was=before))
    return h.span(".score", aria_hidden="true")[h.b(data_score=seat)[score], covers]
