"""The controls that build a goal: its kind, and then what that kind needs.

No tap makes a goal that a deck file could not hold.
"""

from dataclasses import replace

import htpy as h
from htpy import Node

from wette.engine.dice import DICE, FACES
from wette.engine.errors import Phrase
from wette.engine.goals import Goal, Groups, Joker, Only, Run, Show, Total
from wette.ui.art.dice import pips
from wette.ui.art.goals import goal_picture
from wette.ui.i18n import say, tr
from wette.ui.pages.decks.fields import stepper
from wette.ui.state.actions import Action
from wette.ui.state.controls import Control
from wette.ui.state.messages import Tap
from wette.ui.widgets.controls import state, switch
from wette.ui.words.goals import goal_name

# Each kind, with its tile's name and the goal that it starts as.
KINDS: dict[str, tuple[Phrase, Goal]] = {
    "groups": (Phrase("Alike"), Groups((2,))),
    "run": (Phrase("In a row"), Run(4)),
    "total": (Phrase("Total"), Total(21, 30)),
    "only": (Phrase("Only these"), Only((2, 4, 6))),
    "show": (Phrase("These dice"), Show((6,))),
    "joker": (Phrase("Joker"), Joker()),
}
GROUPS = ((2,), (3,), (4,), (5,), (2, 2), (3, 2), (1,) * DICE)
RUNS = range(2, DICE + 1)
TOTALS = range(DICE * min(FACES), DICE * max(FACES) + 1)
# One more than there are dice, so that a full row can be entered before the first one is removed.
MOST_SHOWN = DICE + 1


class GoalAction(Action):
    KIND = "kind"
    GROUPS = "groups"
    DISTINCT = "distinct"
    RUN = "run"
    LOWEST = "lowest"
    HIGHEST = "highest"
    ALLOW = "allow"
    ADD_DIE = "add-die"
    REMOVE_DIE = "remove-die"


def changed_goal(goal: Goal, tap: Tap) -> Goal:
    faces = goal.faces if isinstance(goal, Only | Show) else ()
    low, high = (goal.low, goal.high) if isinstance(goal, Total) else (0, 0)
    match GoalAction(tap.action):
        case GoalAction.KIND:
            _, sample = KINDS[tap.value_as(str)]
            return goal if type(sample) is type(goal) else sample
        case GoalAction.GROUPS:
            return groups_of(GROUPS[tap.value_as(int)])
        case GoalAction.DISTINCT:
            assert isinstance(goal, Groups)
            return replace(goal, distinct=not goal.distinct)
        case GoalAction.RUN:
            return Run(tap.value_as(int))
        case GoalAction.LOWEST:
            return Total(total := tap.value_as(int), max(total, high))
        case GoalAction.HIGHEST:
            return Total(min(total := tap.value_as(int), low), total)
        case GoalAction.ALLOW:
            return Only(tuple(sorted(set(faces) ^ {tap.value_as(int)})) or faces)
        case GoalAction.ADD_DIE:
            return Show(tuple(sorted((*faces, tap.value_as(int)))))
        case GoalAction.REMOVE_DIE:
            place = faces.index(tap.value)
            return Show(faces[:place] + faces[place + 1 :])


def groups_of(sizes: tuple[int, ...]) -> Groups:
    """Single dice ask for something only if they must differ."""
    return Groups(sizes, distinct=max(sizes) == 1)


def builder(goal: Goal) -> Node:
    kinds = (
        _tile(GoalAction.KIND, kind, sample, say(name), type(sample) is type(goal))
        for kind, (name, sample) in KINDS.items()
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
        case Joker():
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
        Control(GoalAction.DISTINCT, quick=True),
        goal.distinct,
    )
    return [
        _group("goal-tiles small", tr("How many alike?"), tiles),
        len(chosen) > 1 and chosen[0] > 1 and distinct,
    ]


def _end(label: str, action: GoalAction, total: int) -> Node:
    slider = Control(action, id=action, options=TOTALS).input(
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
    return Control(action, value, quick=True).button(aria_pressed=state(pressed))[
        goal_picture(goal), h.span[name]
    ]


def _die(
    action: GoalAction, face: int, *, pressed: bool | None = None, enabled: bool = True
) -> Node:
    return Control(action, face, enabled=enabled, quick=True).button(
        aria_label=str(face), aria_pressed=None if pressed is None else state(pressed)
    )[pips(face)]
