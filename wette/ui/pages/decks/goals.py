"""What each tap does to a goal. No tap makes one that a deck file could not hold."""

from dataclasses import replace

from wette.engine.dice import DICE, FACES
from wette.engine.goals import Goal, Groups, Joker, Only, Run, Show, Total
from wette.ui.flow.values import number_in
from wette.ui.messages import Input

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
    # A slider reports its number as text.
    total, face = number_in(tap.value or tap.text, TOTALS), number_in(tap.value, FACES)
    match goal, tap.action:
        case _, "kind" if tap.value in KINDS and type(KINDS[tap.value]) is not type(goal):
            return KINDS[tap.value]
        case Groups(), "groups" if (place := number_in(tap.value, range(len(GROUPS)))) is not None:
            return groups_of(GROUPS[place])
        case Groups(sizes, distinct), "distinct" if len(sizes) > 1:
            return replace(goal, distinct=not distinct)
        case Run(), "run" if length := number_in(tap.value, RUNS):
            return Run(length)
        case Total(_, high), "lowest" if total:
            return Total(total, max(total, high))
        case Total(low, _), "highest" if total:
            return Total(min(total, low), total)
        case Only(faces), "allow" if face and (allowed := set(faces) ^ {face}):
            return Only(tuple(sorted(allowed)))
        case Show(faces), "add-die" if face and len(faces) < MOST_SHOWN:
            return Show(tuple(sorted((*faces, face))))
        case Show(faces), "remove-die" if face in faces and len(faces) > 1:
            place = faces.index(face)
            return Show(faces[:place] + faces[place + 1 :])
    return goal


def groups_of(sizes: tuple[int, ...]) -> Groups:
    """Single dice ask for something only if they must differ."""
    return Groups(sizes, distinct=max(sizes) == 1)
