"""The part of the card editor that builds a goal by tapping, and shows its exact odds.

Each button carries the goal that it leads to. None leads to one that a deck file could not hold.
"""

from dataclasses import replace
from fractions import Fraction
from functools import lru_cache

import htpy as h
from htpy import Node

from wette.engine.dice import DICE, FACES
from wette.engine.errors import Phrase
from wette.engine.goals import Goal, Groups, Joker, Only, Run, Show, Total
from wette.strategy.odds import opening_chance, throws_meeting
from wette.strategy.steering import THROWS
from wette.ui.art.dice import pips
from wette.ui.art.goals import goal_picture
from wette.ui.i18n import decimal, tr, tr_phrase
from wette.ui.pages.shared.widgets import failure_tip, tip
from wette.ui.state.controls import Action, Control
from wette.ui.state.messages import Tap
from wette.ui.widgets.controls import aria_bool, icon_button, switch
from wette.ui.words.goals import goal_name

# Each kind of goal, with the name on its tile and the goal that choosing it starts from.
KINDS: dict[str, tuple[Phrase, Goal]] = {
    "groups": (Phrase("Alike"), Groups((2,))),
    "run": (Phrase("In a row"), Run(4)),
    "total": (Phrase("Total"), Total(21, 30)),
    "only": (Phrase("Only these"), Only((2, 4, 6))),
    "show": (Phrase("These dice"), Show((6,))),
    "joker": (Phrase("Joker"), Joker()),
}
# The goals of equal dice on offer. Groups of one die ask for nothing unless they must differ.
GROUPS = (*map(Groups, [(2,), (3,), (4,), (5,), (2, 2), (3, 2)]), Groups((1,) * DICE, True))
RUNS = range(2, DICE + 1)
TOTALS = range(DICE * min(FACES), DICE * max(FACES) + 1)
# A `Show` goal may list one die too many, so that five can be entered before the first is removed.
MAX_SHOWN = DICE + 1


class GoalAction(Action):
    """The card editor's actions that change a goal. A tap's value is the new goal, unless noted."""

    KIND = "kind"  # chooses the kind of goal, such as a run or a total
    GROUPS = "groups"  # chooses the sizes of the groups of equal dice
    DISTINCT = "distinct"  # toggles whether the groups must show different faces
    RUN = "run"  # chooses how many faces in a row
    LOWEST = "lowest"  # sets the least sum of the dice; the value is that number
    HIGHEST = "highest"  # sets the greatest sum; the value is that number
    ALLOW = "allow"  # toggles a face among those that the dice may show
    ADD_DIE = "add-die"  # adds a face to those that the dice must show
    REMOVE_DIE = "remove-die"  # removes one of those


def edit_goal(goal: Goal, tap: Tap) -> Goal:
    """Returns a card's goal after a tap in the editor, whose value is a new goal or a number.

    A number is a new end of a range of sums. Moving one end past the other opens the range
    on that side, so "at most 14" on "21 or more" gives "14 or less".
    """
    if isinstance(tap.value, Goal):
        return tap.value
    assert isinstance(goal, Total)
    end = tap.value_as(int)
    if tap.action is GoalAction.LOWEST:
        return Total(end, goal.high if end <= goal.high else max(TOTALS))
    return Total(goal.low if end >= goal.low else min(TOTALS), end)


def goal_builder(goal: Goal) -> Node:
    """Draws a tile for each kind of goal, and below them the controls for the current kind."""
    tiles = []
    for kind, (name, sample) in KINDS.items():
        is_current = type(sample) is type(goal)
        control = _choice(GoalAction.KIND, kind, goal if is_current else sample)
        tiles.append(_tile(control, sample, is_current, tr_phrase(name)))
    kinds = _section("goal-tiles", tr("What must the dice show?"), tiles)
    return kinds, h.div("#details.stack")[_details(goal)]


def stepper(label: str, action: Action, number: int, allowed: range) -> Node:
    """Draws `number` under the heading `label`, between a minus and a plus button.

    A button sends `action` with the next number as its value, and is disabled outside `allowed`.
    """

    def step(to: int, name: str, picture: str) -> Node:
        return icon_button(name, Control(action, to, enabled=to in allowed, quick=True), picture)

    # An imported deck may hold a number outside the range. One step then leads back into it.
    less = step(min(number - 1, max(allowed)), tr("Less"), "minus")
    more = step(max(number + 1, min(allowed)), tr("More"), "plus")
    return h.div(".stepper", role="group", aria_label=label)[h.h2[label], less, h.b[number], more]


@lru_cache(maxsize=64)
def can_be_met(goal: Goal) -> bool:
    return throws_meeting(goal) > 0


def odds(goal: Goal) -> Node:
    """Draws the chance to meet a goal with two re-rolls, and in a single throw."""
    if isinstance(goal, Joker):
        return tip(tr("Any dice will do"), "star")
    if not (ways := throws_meeting(goal)):
        return failure_tip(tr("Five dice can never do this."))
    exactly = h.small[tr("{ways} of {throws} throws", ways=ways, throws=THROWS)]
    return h.ul(".odds")[
        h.li[h.b[_percent(opening_chance(goal))], " ", tr("with two re-rolls")],
        h.li[h.b[_percent(Fraction(ways, THROWS))], " ", tr("in one throw"), " ", exactly],
    ]


def _percent(chance: Fraction) -> str:
    """Returns a percentage with two decimals. Only a certainty is written as 100%."""
    if Fraction(9999, 10000) < chance < 1:
        return tr(">{number}%", number=decimal(99.99, 2))
    return tr("{number}%", number=100 if chance == 1 else decimal(100 * float(chance), 2))


def _details(goal: Goal) -> Node:
    """Draws the controls that are particular to the goal's kind."""
    match goal:
        case Groups():
            return _groups_details(goal)
        case Run(length):
            runs = (_tile(_choice(GoalAction.RUN, n, Run(n)), Run(n), n == length) for n in RUNS)
            return _section("goal-tiles small", tr("How many in a row?"), runs)
        case Total(low, high):
            lowest = _total_slider(tr("At least"), GoalAction.LOWEST, low)
            return lowest, _total_slider(tr("At most"), GoalAction.HIGHEST, high)
        case Only(faces):
            toggled = {n: Only(tuple(sorted(set(faces) ^ {n})) or faces) for n in FACES}
            keys = (
                _die(GoalAction.ALLOW, n, toggled[n], pressed=aria_bool(n in faces)) for n in FACES
            )
            return _section("dice-keys", tr("Which numbers are allowed?"), keys)
        case Show(faces):
            return _show_details(faces)
        case Joker():
            return None


def _groups_details(goal: Groups) -> Node:
    """Draws the editor's controls for a goal of equal dice: its groups, and if they differ."""
    sizes = tuple(sorted(goal.sizes, reverse=True))
    tiles = (
        _tile(_choice(GoalAction.GROUPS, index, option), option, option.sizes == sizes)
        for index, option in enumerate(GROUPS)
    )
    toggle = _choice(GoalAction.DISTINCT, "", replace(goal, distinct=not goal.distinct))
    about = tr("Each group must show its own number.")
    distinct = switch(tr("Different numbers"), about, toggle, goal.distinct)
    options = _section("goal-tiles small", tr("How many alike?"), tiles)
    return options, len(sizes) > 1 and sizes[0] > 1 and distinct


def _show_details(faces: tuple[int, ...]) -> Node:
    """Draws the editor's buttons that add a die to the required `faces`, or take one away."""
    adding = (
        _die(GoalAction.ADD_DIE, face, Show(tuple(sorted((*faces, face)))), len(faces) < MAX_SHOWN)
        for face in FACES
    )
    removing = (
        _die(GoalAction.REMOVE_DIE, face, Show(faces[:index] + faces[index + 1 :]), len(faces) > 1)
        for index, face in enumerate(faces)
    )
    needed = _section("dice-keys needed", tr("On the card (tap to take away)"), removing)
    return _section("dice-keys", tr("Tap a die to add it"), adding), needed


def _total_slider(label: str, action: GoalAction, total: int) -> Node:
    """Draws a slider with minus and plus buttons for one end of a range of dice sums.

    It is titled `label`, stands at `total`, and sends `action` with the new number.
    """
    slider = Control(action, id=action, options=TOTALS).input(
        type="range", min=min(TOTALS), max=max(TOTALS), value=total, aria_label=label
    )
    return h.div[stepper(label, action, total, TOTALS), slider]


def _choice(action: GoalAction, name: object, goal: Goal, enabled: bool = True) -> Control:
    """Returns a control that sends `action` to change the card's goal to `goal`.

    `name` is its `data-value`, which tells it from other controls with that action.
    """
    return Control(action, goal, name=str(name), enabled=enabled, quick=True)


def _tile(control: Control, shown: Goal, pressed: bool, label: str = "") -> Node:
    """Draws `control` as a toggle button with the picture of the goal `shown`.

    `pressed` marks it as chosen. Its caption is `label`, or else the goal's name.
    """
    name = h.span[label or goal_name(shown)]
    return control.button(aria_pressed=aria_bool(pressed))[goal_picture(shown), name]


def _die(
    action: GoalAction, face: int, goal: Goal, enabled: bool = True, pressed: str = ""
) -> Node:
    """Draws a die showing `face`, as a button that sends `action` to make the card's goal `goal`.

    `pressed` is a toggle's `aria-pressed` ("true" or "false"), and "" for a plain button.
    """
    control = _choice(action, face, goal, enabled)
    return control.button(aria_label=str(face), aria_pressed=pressed or None)[pips(face)]


def _section(classes: str, title: str, controls: Node) -> Node:
    body = h.div(class_=classes)[controls]
    return h.div(".stacked", role="group", aria_label=title)[h.h2[title], body]
