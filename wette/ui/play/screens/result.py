"""The `result` screen: the reveal, which turns up the cards, and the summary of the round."""

import htpy as h
from htpy import Node

from wette.engine.goals import Joker
from wette.engine.scoring import Fate, Outcome, Round
from wette.engine.table import Table
from wette.engine.view import Phase
from wette.ui.art.cards import card_back, card_face
from wette.ui.art.marks import icon, rival_face, symbol, token
from wette.ui.i18n import tr
from wette.ui.play.actions import PlayAction, explain_control
from wette.ui.play.screens.table import main_button, table, undo_button
from wette.ui.state.controls import Control, Html
from wette.ui.state.scene import Scene
from wette.ui.widgets.controls import sr_only
from wette.ui.words.goals import card_name
from wette.ui.words.outcomes import bet_label, reason, verdict
from wette.ui.words.rivals import remark
from wette.ui.words.seats import seat_name
from wette.ui.words.story import card_story, round_story, was_spoiled


def draw(scene: Scene) -> Html:
    """Draws the screen that sums up a scored round, under the animation that turns up its cards."""
    round_ = scene.revealed
    assert round_ is not None
    if scene.view.phase is Phase.OVER:
        onward = main_button(scene, tr("Who wins?"), Control(PlayAction.FINISH, key="T"), "crown")
    else:
        label = tr("{name} throws", name=seat_name(scene.table, scene.view.active))
        onward = main_button(scene, label, Control(PlayAction.THROW, key="T"), "die")
    # The thrower's own cards come first, and then those that the thrower has captured.
    order = sorted(enumerate(round_.outcomes), key=lambda o: _place(o[1]) != round_.active)
    rows = (_outcome_row(scene.table, round_, index) for index, _ in order)
    return table(
        scene,
        prompt=tr("Cards up!"),
        afterword=_afterword(scene, round_),
        stage=[h.ul(".fates", data_count=len(round_.outcomes))[rows], reveal(scene)],
        bar=[
            undo_button(scene, scene.last_turned),
            scene.table.seats[scene.thrower].bot and h.span(".clearance"),
            onward,
        ],
    )


def reveal(scene: Scene) -> Node:
    """Draws the cards that turn up one by one, as one CSS animation that a tap ends.

    It is hidden from screen readers, which get the same story from the announcement.
    """
    round_ = scene.revealed
    if round_ is None or not scene.reveal_beats:
        return None
    cards = (
        _large_card(scene.table, round_, index, beat) for index, beat in scene.reveal_beats.items()
    )
    return h.div(".reveal", aria_hidden="true")[cards]


def remarks(scene: Scene) -> list[tuple[int, str]]:
    """Returns what computer players say about the round just scored, as (seat index, words)."""
    seats = () if scene.guide else range(len(scene.table.seats))
    return [(seat, words) for seat in seats if (words := remark(scene.view, seat))]


def _afterword(scene: Scene, round_: Round) -> Node:
    """Draws the round's headline and the computer players' remarks, or None without either."""
    headline = round_story(scene.table, scene.earlier_rounds, round_)
    said = [
        h.span(".said")[rival_face(scene.table.seats[seat].bot or ""), h.q[words]]
        for seat, words in remarks(scene)
    ]
    return [headline and h.b[headline], said] if headline or said else None


def _place(outcome: Outcome) -> int:
    """Returns the seat at which a settled card lies: its scorer's, or a lost card's owner's."""
    return outcome.seat if outcome.scorer is None else outcome.scorer


def _outcome_row(table: Table, round_: Round, index: int) -> Node:
    """Draws a list row for `round_.outcomes[index]`, in the name and colour of whoever gets it."""
    outcome = round_.outcomes[index]
    seat, card, holder = outcome.seat, outcome.card, _place(outcome)
    if outcome.fate is Fate.CAPTURED:
        title = tr("{name} captures it", name=seat_name(table, holder))
        bet = tr("{name}: {card}", name=seat_name(table, seat), card=card_name(card))
    else:
        title, bet = verdict(table, outcome), card_name(card)
    story, colour = card_story(table, round_, index), table.seats[holder].colour
    if outcome.fate is Fate.CAPTURED and isinstance(card.goal, Joker):
        story = reason(outcome, round_.dice)  # The dice cannot explain this card's cross.
    return h.li(class_=["fate", outcome.fate.value], data_owner=seat, data_colour=colour)[
        explain_control(seat, card).button(".slot")[
            card_face(card, table.seats[seat].colour), sr_only(bet_label(table, seat, card))
        ],
        h.div(".fate-words")[
            h.b[title],
            h.span(".verdict")[icon("check" if outcome.fate is Fate.WON else "cross"), bet],
            story and [" ", h.span(".story")[story]],
        ],
        points_badge(table, outcome),
    ]


def points_badge(table: Table, outcome: Outcome) -> Node:
    """Draws a card's points with the colour and symbol of the player who gets them, or a 0."""
    if outcome.scorer is None:
        return h.b(".gain")["0"]
    colour = table.seats[outcome.scorer].colour
    return h.b(".gain", data_colour=colour)[symbol(colour), f"+{outcome.points}"]


def _large_card(table: Table, round_: Round, index: int, beat: int) -> Node:
    """Draws the card of `round_.outcomes[index]` turning face up, with its owner and who scores it.

    `beat` is the step of the animation at which it appears. `table` has the players.
    """
    outcome = round_.outcomes[index]
    colour, hidden = table.seats[outcome.seat].colour, outcome.seat != round_.active
    story, scorer = card_story(table, round_, index), outcome.scorer
    looks = ["spot", outcome.fate.value, {"spoiled": was_spoiled(round_, outcome)}]
    return h.div(class_=looks, data_beat=beat, data_colour=colour)[
        h.div(".spot-owner")[token(colour), h.span[seat_name(table, outcome.seat)]],
        # The card flies off to whoever scores it, and uncovers their token.
        scorer is not None
        and h.div(".spot-gap", data_scorer=scorer)[token(table.seats[scorer].colour)],
        h.div(".spot-card")[
            h.div(class_=["spot-sides", {"hidden": hidden}])[
                card_face(outcome.card, colour),
                hidden and card_back(colour),
                h.span(".stamp")[icon("check" if outcome.fate is Fate.WON else "cross")],
            ]
        ],
        h.div(".spot-words")[
            h.b(".spot-story")[story or reason(outcome, round_.dice)],
            h.span(".spot-verdict")[points_badge(table, outcome), h.span[verdict(table, outcome)]],
        ],
    ]
