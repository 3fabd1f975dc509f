"""What happened in a round, in a few true words. With nothing to tell, they are empty."""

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

LONG_SHOT = 1 / 6


def card_story(table: Table, past: Round, place: int) -> str:
    """Of the card at that place in the reveal. It gives away no card that comes after it."""
    outcome = past.outcomes[place]
    goal = outcome.card.goal
    if isinstance(goal, Joker):
        return ""
    told = _success(past, goal) if outcome.fate is Fate.WON else _failure(table, past, outcome)
    twins = (o.seat for o in past.outcomes[:place] if o.card == outcome.card)
    twin = next((seat for seat in twins if seat != outcome.seat), None)
    return told or (
        "" if twin is None else tr("The same card as {name}!", name=seat_name(table, twin))
    )


def round_story(table: Table, earlier: tuple[Round, ...], past: Round) -> str:
    """The headline of a round whose cards are all up."""
    thrower = seat_name(table, past.active)
    others = [outcome for outcome in past.outcomes if outcome.seat != past.active]
    before, after = leader(tally(table, earlier)), leader(tally(table, (*earlier, past)))
    lines = []
    if is_bluff(past):
        lines.append(tr("{name}’s bluff worked!", name=thrower))
    elif len(others) > 1 and all(outcome.fate is Fate.CAPTURED for outcome in others):
        lines.append(tr("{name} captures them all!", name=thrower))
    elif len(past.outcomes) > 2 and all(outcome.fate is Fate.WON for outcome in past.outcomes):
        lines.append(tr("Everyone scores!"))
    if earlier and after not in (None, before) and len(earlier) + 1 < table.rounds:
        assert after is not None
        lines.append(tr("{name} takes the lead!", name=seat_name(table, after)))
    return " ".join(lines)


def leader(scores: tuple[int, ...]) -> int | None:
    return scores.index(max(scores)) if scores.count(max(scores)) == 1 else None


def came_later(past: Round, outcome: Outcome) -> bool:
    """Whether the card won although it did not fit the first throw."""
    return outcome.fate is Fate.WON and not meets(past.rolls[0], outcome.card.goal)


def was_rolled_away(past: Round, outcome: Outcome) -> bool:
    goal = outcome.card.goal
    return meets(past.rolls[0], goal) and not meets(past.dice, goal)


def is_bluff(past: Round) -> bool:
    """The thrower made a card that the dice did not suggest, and spoiled one that they did."""
    return any(o.seat == past.active and came_later(past, o) for o in past.outcomes) and any(
        o.seat != past.active and was_rolled_away(past, o) for o in past.outcomes
    )


def _success(past: Round, goal: Goal) -> str:
    if meets(past.rolls[0], goal):
        return ""
    throw = max(at for at, dice in enumerate(past.rolls) if not meets(dice, goal))
    chance = _chance(goal, past.rolls[throw], past.rerolls[throw])
    if chance <= LONG_SHOT:
        return tr("A long shot: 1 in {count}!", count=round(1 / chance))
    return tr("Made with the very last throw!") if throw == 1 else ""


def _failure(table: Table, past: Round, outcome: Outcome) -> str:
    goal, thrower = outcome.card.goal, seat_name(table, past.active)
    if outcome.seat != past.active:
        for own in _staked_against(past, goal):
            if own.fate is Fate.LOST:
                return tr("{name} gave up a made card to spoil it!", name=thrower)
            return tr("{name} risked a made card to spoil it!", name=thrower)
    if was_rolled_away(past, outcome):
        return tr("It fitted the first throw, and was rolled away!")
    if isinstance(goal, Total):
        off = max(goal.low - sum(past.dice), sum(past.dice) - goal.high)
        return tr("Missed by just {count}!", count=off) if off <= 2 else ""
    return tr("Missed by one die!") if _is_one_die_off(goal, past.dice) else ""


@lru_cache(maxsize=16)
def _is_one_die_off(goal: Goal, dice: Dice) -> bool:
    return any(
        meets(replace_faces(dice, (at,), (face,)), goal) for at in POSITIONS for face in FACES
    )


def _staked_against(past: Round, goal: Goal) -> Iterator[Outcome]:
    """The thrower's cards that were made, and put at risk by a re-roll while this goal was met."""
    for dice, thrown in zip(past.rolls, past.rerolls, strict=False):
        for own in past.outcomes:
            staked = own.seat == past.active and meets(dice, own.card.goal)
            if staked and meets(dice, goal) and _chance(own.card.goal, dice, thrown) < 1:
                yield own


@lru_cache(maxsize=16)
def _chance(goal: Goal, dice: Dice, thrown: Positions) -> float:
    """That of meeting the goal when the dice at these places are thrown once."""
    ways = sum(
        factorial(len(faces)) // prod(map(factorial, Counter(faces).values()))
        for faces in combinations_with_replacement(FACES, len(thrown))
        if meets(replace_faces(dice, thrown, faces), goal)
    )
    return ways / int(len(FACES) ** len(thrown))
