"""What a goal asks for, in a child's words."""

from wette.engine.dice import DICE, FACES
from wette.engine.goals import Goal, Groups, Joker, Only, Run, Show, Total
from wette.engine.table import Rules
from wette.ui.i18n import tr


def goal_explained(goal: Goal, rules: Rules) -> str:
    match goal:
        case Joker():
            return _joker(rules)
        case Groups((1, 1, 1, 1, 1), True):
            return tr("No two dice may show the same number.")
        case Groups(sizes, distinct):
            return _groups(tuple(sorted(sizes, reverse=True)), distinct and len(sizes) > 1)
        case Run(length):
            return _run(length)
        case Total(low, high):
            return _total(low, high)
        case Only(faces):
            return tr(
                "Every die must show one of these numbers: {faces}.",
                faces=listed(tuple(sorted(set(faces)))),
            )
        case Show(faces):
            return tr(
                "You need these very dice: {faces}. Any other dice do not matter.",
                faces=listed(faces),
            )


def listed(numbers: tuple[int, ...]) -> str:
    return ", ".join(map(str, numbers))


def _joker(rules: Rules) -> str:
    if rules.joker == "owner":
        return tr("The Joker always scores for whoever plays it, whatever the dice show.")
    return tr(
        "The thrower always wins the Joker, whatever the dice show. "
        "Play it when you throw, and it scores for you. At any other time it is captured."
    )


def _groups(sizes: tuple[int, ...], distinct: bool) -> str:
    if distinct:
        return tr(
            "You need groups of dice that are alike: {sizes}. "
            "Each group must show a different number.",
            sizes="\u00a0+\u00a0".join(map(str, sizes)),
        )
    words: dict[tuple[int, ...], str] = {
        (2,): tr("Two dice show the same number. Three, four or five alike count too."),
        (3,): tr("Three dice show the same number. Four or five alike count too."),
        (4,): tr("Four dice show the same number. Five alike count too."),
        (5,): tr("All five dice show the same number."),
        (2, 2): tr(
            "Two dice are alike, and so are two others. "
            "A full house counts too, and so do four or five alike."
        ),
        (3, 2): tr("Three dice are alike, and so are the other two. Five alike count too."),
    }
    return words.get(sizes) or tr(
        "You need groups of dice that are alike: {sizes}. Groups may show the same number.",
        sizes="\u00a0+\u00a0".join(map(str, sizes)),
    )


def _run(length: int) -> str:
    if length == DICE:
        return tr("Five numbers in a row: 1 to 5, or 2 to 6. The dice may lie in any order.")
    if length == DICE - 1:
        return tr(
            "Four numbers in a row: 1 to 4, 2 to 5, or 3 to 6. "
            "The dice may lie in any order. Five in a row count too."
        )
    return tr(
        "You need a row of {length}: numbers that follow each other. A longer row counts too.",
        length=length,
    )


def _total(low: int, high: int) -> str:
    if low == high:
        return tr("Add up all five dice. They must make exactly {total}.", total=low)
    if low <= DICE:
        return tr("Add up all five dice. They must make {total} or less.", total=high)
    if high >= DICE * max(FACES):
        return tr("Add up all five dice. They must make {total} or more.", total=low)
    return tr(
        "Add up all five dice. They must make at least {low} and at most {high}.",
        low=low,
        high=high,
    )
