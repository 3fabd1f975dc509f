"""The names of cards and goals, and explanations of goals that a child can follow."""

from wette.engine.cards import Card
from wette.engine.dice import DICE, FACES
from wette.engine.goals import Goal, Groups, Joker, Only, Run, Show, Total
from wette.engine.table import Rules
from wette.engine.text import isolate
from wette.ui.i18n import plural, tr


def card_name(card: Card) -> str:
    """Returns the name that the deck gives a card, or else that of its goal, for display."""
    return isolate(card.name) if card.name else goal_name(card.goal)


def goal_name(goal: Goal) -> str:
    """Returns a short name for any goal, such as "Full house" or "14 or less"."""
    match goal:
        case Joker():
            return tr("Joker")
        case Groups((1, 1, 1, 1, 1), True):
            return tr("All different")
        case Groups((2, 2), True):
            return tr("Two pairs, different")
        case Groups((3, 2) | (2, 3), True):
            return tr("Full house, different")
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
            return _show_name(faces)


def goal_explanation(goal: Goal, rules: Rules) -> str:
    """Explains what a goal asks of the dice. `rules` affects only the text for the Joker."""
    match goal:
        case Joker():
            return _explain_joker(rules)
        case Groups((1, 1, 1, 1, 1), True):
            return tr("No two dice may show the same number.")
        case Groups(sizes, distinct):
            return _explain_groups(tuple(sorted(sizes, reverse=True)), distinct and len(sizes) > 1)
        case Run(length):
            return _explain_run(length)
        case Total(low, high):
            return _explain_total(low, high)
        case Only(faces):
            return tr(
                "Every die must show one of these numbers: {faces}.",
                faces=comma_list(tuple(sorted(set(faces)))),
            )
        case Show(faces):
            return tr(
                "You need these very dice: {faces}. Any other dice do not matter.",
                faces=comma_list(faces),
            )


def comma_list(numbers: tuple[int, ...]) -> str:
    return ", ".join(map(str, numbers))


def _groups_name(sizes: tuple[int, ...]) -> str:
    """Names a goal of equal dice by its group sizes, largest first: (3, 2) is "Full house"."""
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
    """Names a goal of a dice sum from `low` to `high`, such as "14 or less"."""
    if low == high:
        return tr("Exactly {total}", total=low)
    if low <= DICE:
        return tr("{total} or less", total=high)
    if high >= DICE * max(FACES):
        return tr("{total} or more", total=low)
    return tr("{low} to {high}", low=low, high=high)


def _only_name(faces: tuple[int, ...]) -> str:
    """Names a goal that allows only these sorted faces, such as "All even"."""
    names: dict[tuple[int, ...], str] = {(2, 4, 6): tr("All even"), (1, 3, 5): tr("All odd")}
    return names.get(faces) or tr("Only {faces}", faces=comma_list(faces))


def _show_name(faces: tuple[int, ...]) -> str:
    """Names a goal that needs the dice to show these `faces`.

    Equal faces are counted ("2 ones"), since "1 1" reads as eleven.
    """
    count = len(faces)
    names = {
        frozenset({1}): plural("A one", "{count} ones", count),
        frozenset({2}): plural("A two", "{count} twos", count),
        frozenset({3}): plural("A three", "{count} threes", count),
        frozenset({4}): plural("A four", "{count} fours", count),
        frozenset({5}): plural("A five", "{count} fives", count),
        frozenset({6}): plural("A six", "{count} sixes", count),
    }
    return names.get(frozenset(faces)) or tr("Show {faces}", faces=comma_list(faces))


def _explain_joker(rules: Rules) -> str:
    """Returns the text that tells a player who scores a Joker under these rules."""
    if rules.joker == "owner":
        return tr("The Joker always scores for whoever plays it, whatever the dice show.")
    return tr(
        "The thrower always wins the Joker, whatever the dice show. "
        "Play it when you throw, and it scores for you. At any other time it is captured."
    )


def _explain_groups(sizes: tuple[int, ...], distinct: bool) -> str:
    """Returns a player's explanation of a goal of groups of equal dice.

    `sizes` has the groups' sizes, largest first. `distinct` says that their faces must differ.
    """
    added = "\u00a0+\u00a0".join(map(str, sizes))
    if distinct:
        return tr(
            "You need groups of dice that are alike: {sizes}. "
            "Each group must show a different number.",
            sizes=added,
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
        sizes=added,
    )


def _explain_run(length: int) -> str:
    """Returns a player's explanation of a goal of `length` consecutive faces."""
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


def _explain_total(low: int, high: int) -> str:
    """Returns a player's explanation of a goal of a dice sum from `low` to `high`."""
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
