"""Reads and writes a card's goal as JSON, such as `{"groups": [3, 2]}` for a full house.

A goal that no dice can meet is accepted, so that the deck editor can open it and show a warning.
"""

from wette.engine.dice import DICE, FACES
from wette.engine.goals import Goal, Groups, Joker, Only, Run, Show, Total
from wette.formats.errors import RecordError
from wette.formats.fields import Field

KINDS = ("joker", "groups", "run", "total", "only", "show")
# The largest numbers that a goal may contain. They allow more than five dice can reach.
MAX_DICE = 2 * DICE
MAX_TOTAL = 99


def read_goal(data: object) -> Goal:
    """Returns the goal that this parsed JSON describes. Raises RecordError."""
    fields = Field("goal", data).fields().only(*KINDS, "distinct")
    match [kind for kind in (*KINDS, "distinct") if kind in fields]:
        case ["joker"]:
            fields["joker"].choice(("true",))
            return Joker()
        case ["groups"] | ["groups", "distinct"]:
            sizes = _numbers(fields["groups"], MAX_DICE)
            return Groups(sizes, fields.get("distinct", False).flag())
        case ["run"]:
            return Run(fields["run"].integer(1, MAX_DICE))
        case ["total"]:
            return Total(*(end.integer(0, MAX_TOTAL) for end in fields["total"].entries(2, 2)))
        case ["only"]:
            return Only(_numbers(fields["only"], max(FACES)))
        case ["show"]:
            return Show(_numbers(fields["show"], max(FACES)))
    raise RecordError(
        "a goal is exactly one of {kinds}, and only “groups” can be “distinct”",
        kinds=" / ".join(KINDS),
    )


def goal_data(goal: Goal) -> dict[str, object]:
    """Returns a card's goal as JSON data, keyed by its kind: `{"run": 4}`, `{"groups": [3, 2]}`.

    The other kinds are "joker", "total", "only" and "show". Groups may add `"distinct": true`.
    """
    match goal:
        case Joker():
            return {"joker": True}
        case Groups(sizes, distinct):
            return {"groups": list(sizes)} | ({"distinct": True} if distinct else {})
        case Run(length):
            return {"run": length}
        case Total(low, high):
            return {"total": [low, high]}
        case Only(faces):
            return {"only": list(faces)}
        case Show(faces):
            return {"show": list(faces)}


def _numbers(field: Field, highest: int) -> tuple[int, ...]:
    """Reads a list of 1 to `MAX_DICE` whole numbers, each from 1 to `highest`."""
    return tuple(entry.integer(1, highest) for entry in field.entries(1, MAX_DICE))
