"""What each tap does to a goal. No tap makes one that a deck file could not hold."""

from dataclasses import replace

from wette.engine.dice import DICE, FACES
from wette.engine.goals import Goal, Groups, Joker, Only, Run, Show, Total
from wette.ui.pages.decks.actions import (
    GoalAction,
)
from wette.ui.state.messages import Input

# Each kind, with the goal that it starts as.
KINDS: dict[str, Goal] = {
    "groups": Groups((2,)),
    "run": Run(4),
    "total": Total(21, 30),
    "only": Only((2, 4, 6)),
    "show": Show((6,)),
    "joker": Joker(),
}
GROUPS = ((2,), (3,), (4,), (5,), (2, 2), (3, 2), (1,) * DICE)
RUNS = range(2, DICE + 1)
TOTALS = range(DICE * min(FACES), DICE * max(FACES) + 1)
# One more than there are dice, so that a full row can be entered before the first one is removed.
MOST_SHOWN = DICE + 1


def changed_goal(goal: Goal, tap: Input) -> Goal:
    text = tap.value or tap.text  # A slider reports its number as text.
    number = int(text) if text.isdecimal() and len(text) < 3 else 0
    faces = goal.faces if isinstance(goal, Only | Show) else ()
    low, high = (goal.low, goal.high) if isinstance(goal, Total) else (0, 0)
    match GoalAction(tap.action):
        case GoalAction.KIND:
            return goal if type(KINDS[text]) is type(goal) else KINDS[text]
        case GoalAction.GROUPS:
            return groups_of(GROUPS[number])
        case GoalAction.DISTINCT:
            assert isinstance(goal, Groups)
            return replace(goal, distinct=not goal.distinct)
        case GoalAction.RUN:
            return Run(number)
        case GoalAction.LOWEST:
            return Total(number, max(number, high)) if number in TOTALS else goal
        case GoalAction.HIGHEST:
            return Total(min(number, low), number) if number in TOTALS else goal
        case GoalAction.ALLOW:
            return Only(tuple(sorted(set(faces) ^ {number})) or faces)
        case GoalAction.ADD_DIE:
            return Show(tuple(sorted((*faces, number))))
        case GoalAction.REMOVE_DIE:
            place = faces.index(number)
            return Show(faces[:place] + faces[place + 1 :])


def groups_of(sizes: tuple[int, ...]) -> Groups:
    """Single dice ask for something only if they must differ."""
    return Groups(sizes, distinct=max(sizes) == 1)
