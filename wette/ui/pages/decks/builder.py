"""The controls that build a goal: its kind, and then what that kind needs."""

import htpy as h
from htpy import Node

from wette.engine.dice import FACES
from wette.engine.goals import Goal, Groups, Only, Run, Show, Total
from wette.ui.art.dice import pips
from wette.ui.art.goals import goal_picture
from wette.ui.i18n import tr
from wette.ui.pages.decks.actions import (
    GoalAction,
)
from wette.ui.pages.decks.fields import stepper
from wette.ui.pages.decks.goals import GROUPS, KINDS, MOST_SHOWN, RUNS, TOTALS, groups_of
from wette.ui.widgets.controls import acts, field, state, switch
from wette.ui.words.cards import goal_name


def builder(goal: Goal) -> Node:
    names = (
        tr("Alike"),
        tr("In a row"),
        tr("Total"),
        tr("Only these"),
        tr("These dice"),
        tr("Joker"),
    )
    kinds = (
        _tile(GoalAction.KIND, kind, sample, name, type(sample) is type(goal))
        for (kind, sample), name in zip(KINDS.items(), names, strict=True)
    )
    return [
        _group("goal-tiles", tr("What must the dice show?"), kinds),
        h.div("#details.stack")[_details(goal)],
    ]


def _details(goal: Goal) -> Node:
    match goal:
        case Groups():
            return _groups(goal)
        case Run():
            runs = (
                _tile(GoalAction.RUN, n, Run(n), goal_name(Run(n)), goal == Run(n)) for n in RUNS
            )
            return _group("goal-tiles small", tr("How many in a row?"), runs)
        case Total(low, high):
            return [
                _end(tr("At least"), GoalAction.LOWEST, low),
                _end(tr("At most"), GoalAction.HIGHEST, high),
            ]
        case Only(faces):
            keys = (_die(GoalAction.ALLOW, face, pressed=face in faces) for face in FACES)
            return _group("dice-keys", tr("Which numbers are allowed?"), keys)
        case Show(faces):
            needed = (_die(GoalAction.REMOVE_DIE, face, enabled=len(faces) > 1) for face in faces)
            keys = (
                _die(GoalAction.ADD_DIE, face, enabled=len(faces) < MOST_SHOWN) for face in FACES
            )
            return [
                _group("dice-keys", tr("Tap a die to add it"), keys),
                _group("dice-keys needed", tr("On the card (tap to take away)"), needed),
            ]
    return None


def _groups(goal: Groups) -> Node:
    chosen = tuple(sorted(goal.sizes, reverse=True))
    tiles = (
        _tile(GoalAction.GROUPS, place, sample, goal_name(sample), sample.sizes == chosen)
        for place, sample in enumerate(map(groups_of, GROUPS))
    )
    distinct = switch(
        tr("Different numbers"),
        tr("Each group must show its own number."),
        acts(GoalAction.DISTINCT, quick=True),
        goal.distinct,
    )
    return [
        _group("goal-tiles small", tr("How many alike?"), tiles),
        len(chosen) > 1 and chosen[0] > 1 and distinct,
    ]


def _end(label: str, action: GoalAction, total: int) -> Node:
    slider = h.input(
        field(action),
        id=action,
        type="range",
        min=min(TOTALS),
        max=max(TOTALS),
        value=total,
        aria_label=label,
    )
    return h.div[stepper(label, action, total, TOTALS), slider]


def _group(look: str, title: str, controls: Node) -> Node:
    return h.div(".stacked", role="group", aria_label=title)[
        h.h2[title], h.div(class_=look)[controls]
    ]


def _tile(action: GoalAction, value: object, goal: Goal, name: str, pressed: bool) -> Node:
    return h.button(acts(action, value, quick=True), aria_pressed=state(pressed))[
        goal_picture(goal), h.span[name]
    ]


def _die(
    action: GoalAction, face: int, *, pressed: bool | None = None, enabled: bool = True
) -> Node:
    return h.button(
        acts(action, face, enabled=enabled, quick=True),
        aria_label=str(face),
        aria_pressed=None if pressed is None else state(pressed),
    )[pips(face)]
