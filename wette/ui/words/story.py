"""Short remarks on what was dramatic in a settled round, such as a bluff or a near miss.

A function returns "" when nothing is worth a remark.
"""

from collections import Counter
from collections.abc import Iterator
from functools import lru_cache
from itertools import combinations_with_replacement
from math import factorial, prod

from wette.engine.dice import FACES, POSITIONS, Dice, Positions, replace_faces
from wette.engine.goals import Goal, Joker, Total, meets
from wette.engine.scoring import Fate, Outcome, Round, tally
from wette.engine.table import Table
from wette.ui.i18n import tr
from wette.ui.words.seats import seat_name

# A card that is won with at most this chance is called a long shot.
_LONG_SHOT = 1 / 6


def card_story(table: Table, past: Round, index: int) -> str:
    """Returns a remark such as "Missed by one die!" on the card at `past.outcomes[index]`, or "".

    The cards are turned up in that order, so the remark never gives away a later card.
    """
    outcome = past.outcomes[index]
    goal = outcome.card.goal
    if isinstance(goal, Joker):
        return ""
    won = outcome.fate is Fate.WON
    story = _success_story(past, goal) if won else _failure_story(table, past, outcome)
    same_card = (o.seat for o in past.outcomes[:index] if o.card == outcome.card)
    other = next((seat for seat in same_card if seat != outcome.seat), None)
    return story or (
        "" if other is None else tr("The same card as {name}!", name=seat_name(table, other))
    )


def round_story(table: Table, earlier: tuple[Round, ...], past: Round) -> str:
    """Returns a headline such as "Everyone scores!" for the round `past`, or "" if it was ordinary.

    `earlier` holds the rounds before it, and `table` has the players.
    """
    thrower = seat_name(table, past.active)
    others = [outcome for outcome in past.outcomes if outcome.seat != past.active]
    before, after = _leader(tally(table, earlier)), _leader(tally(table, (*earlier, past)))
    lines = []
    if is_bluff(past):
        lines.append(tr("{name}’s bluff worked!", name=thrower))
    elif len(others) > 1 and all(outcome.fate is Fate.CAPTURED for outcome in others):
        lines.append(tr("{name} captures them all!", name=thrower))
    elif len(past.outcomes) > 2 and all(outcome.fate is Fate.WON for outcome in past.outcomes):
        lines.append(tr("Everyone scores!"))
    if after is not None and after != before and 0 < len(earlier) < table.rounds - 1:
        lines.append(tr("{name} takes the lead!", name=seat_name(table, after)))
    return " ".join(lines)


def _leader(scores: tuple[int, ...]) -> int | None:
    """Returns the seat with the highest score, or None if that score is shared."""
    return scores.index(max(scores)) if scores.count(max(scores)) == 1 else None


def won_by_rerolling(past: Round, outcome: Outcome) -> bool:
    """Tells whether a card was won although the first throw did not meet it."""
    return outcome.fate is Fate.WON and not meets(past.rolls[0], outcome.card.goal)


def was_rolled_away(past: Round, outcome: Outcome) -> bool:
    """Tells whether the first throw met a card and the final dice did not."""
    goal = outcome.card.goal
    return meets(past.rolls[0], goal) and not meets(past.dice, goal)


def was_spoiled(past: Round, outcome: Outcome) -> bool:
    """Tells whether any throw of the round met a card, and the final dice did not."""
    goal = outcome.card.goal
    return not meets(past.dice, goal) and any(meets(dice, goal) for dice in past.rolls)


def is_bluff(past: Round) -> bool:
    """Tells whether the thrower's re-rolls both won their own card and spoiled another seat's."""
    return any(o.seat == past.active and won_by_rerolling(past, o) for o in past.outcomes) and any(
        o.seat != past.active and was_rolled_away(past, o) for o in past.outcomes
    )


def _success_story(past: Round, goal: Goal) -> str:
    """Returns a remark if round `past` met `goal` at long odds or on the last re-roll, or ""."""
    if meets(past.rolls[0], goal):
        return ""
    throw = max(at for at, dice in enumerate(past.rolls) if not meets(dice, goal))
    chance = _chance(goal, past.rolls[throw], past.rerolls[throw])
    if chance <= _LONG_SHOT:
        return tr("A long shot: 1 in {count}!", count=round(1 / chance))
    return tr("Made with the very last throw!") if throw == 1 else ""


def _failure_story(table: Table, past: Round, outcome: Outcome) -> str:
    """Returns a remark if a failed card was spoiled or just missed in the round `past`, or ""."""
    goal, thrower = outcome.card.goal, seat_name(table, past.active)
    if outcome.seat != past.active:
        for own in _risked_to_spoil(past, goal):
            if own.fate is Fate.LOST:
                return tr("{name} gave up a made card to spoil it!", name=thrower)
            return tr("{name} risked a made card to spoil it!", name=thrower)
    if was_spoiled(past, outcome):
        return tr("{name} rolled it away!", name=thrower)
    if isinstance(goal, Total):
        off = max(goal.low - sum(past.dice), sum(past.dice) - goal.high)
        return tr("Missed by just {count}!", count=off) if off <= 2 else ""
    return tr("Missed by one die!") if _is_one_die_off(goal, past.dice) else ""


@lru_cache(maxsize=16)
def _is_one_die_off(goal: Goal, dice: Dice) -> bool:
    """Tells whether changing a single die could make `dice` meet `goal`."""
    return any(
        meets(replace_faces(dice, (at,), (face,)), goal) for at in POSITIONS for face in FACES
    )


def _risked_to_spoil(past: Round, goal: Goal) -> Iterator[Outcome]:
    """Yields the outcome of each card that the thrower risked in the round `past` to spoil `goal`.

    That is a card that the dice met, along with `goal`, before a re-roll that could lose it.
    """
    for dice, thrown in zip(past.rolls, past.rerolls, strict=False):
        for own in past.outcomes:
            was_met = own.seat == past.active and meets(dice, own.card.goal)
            if was_met and meets(dice, goal) and _chance(own.card.goal, dice, thrown) < 1:
                yield own


@lru_cache(maxsize=16)
def _chance(goal: Goal, dice: Dice, thrown: Positions) -> float:
    """Returns the chance of meeting `goal` by throwing the dice at the positions `thrown` once."""
    ways = sum(
        factorial(len(faces)) // prod(map(factorial, Counter(faces).values()))
        for faces in combinations_with_replacement(FACES, len(thrown))
        if meets(replace_faces(dice, thrown, faces), goal)
    )
    return ways / int(len(FACES) ** len(thrown))
