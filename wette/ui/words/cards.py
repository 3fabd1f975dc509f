"""A card's name, made from its goal unless it has its own."""

from wette.engine.cards import Card
from wette.engine.dice import DICE
from wette.engine.goals import Goal, Groups, Joker, Only, Run, Show, Total
from wette.ui.i18n import tr


def card_name(card: Card) -> str:
    return card.name or goal_name(card.goal)


def goal_name(goal: Goal) -> str:
    match goal:
        case Joker():
            return tr("Joker")
        case Groups((1, 1, 1, 1, 1), True):
            return tr("All different")
        case Groups(sizes, distinct):
            name = _groups_name(tuple(sorted(sizes, reverse=True)))
            return tr("{name}, different", name=name) if distinct and len(sizes) > 1 else name
        case Run(4):
            return tr("Small straight")
        case Run(5):
            return tr("Large straight")
        case Run(length):
            return tr("{length} in a row", length=length)
        case Total(low, high):
            return _total_name(low, high)
        case Only(faces):
            return _only_name(tuple(sorted(set(faces))))
        case Show(faces):
            return tr("Show {faces}", faces=" ".join(map(str, faces)))


def _groups_name(sizes: tuple[int, ...]) -> str:
    names = {
        (2,): tr("Pair"),
        (2, 2): tr("Two pairs"),
        (3,): tr("Three of a kind"),
        (3, 2): tr("Full house"),
        (4,): tr("Four of a kind"),
        (5,): tr("Five of a kind"),
    }
    return names.get(sizes) or tr("{sizes} alike", sizes=" + ".join(map(str, sizes)))


def _total_name(low: int, high: int) -> str:
    if low == high:
        return tr("Exactly {total}", total=low)
    if low <= DICE:
        return tr("{total} or less", total=high)
    if high >= 6 * DICE:
        return tr("{total} or more", total=low)
    return tr("{low} to {high}", low=low, high=high)


def _only_name(faces: tuple[int, ...]) -> str:
    names: dict[tuple[int, ...], str] = {(2, 4, 6): tr("All even"), (1, 3, 5): tr("All odd")}
    return names.get(faces) or tr("Only {faces}", faces=" ".join(map(str, faces)))
