"""Gives each player of a finished game one award, such as "Most captures: 4".

An award counts what happened. It calls nobody lucky or skilled, which is for the review to say.
"""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from itertools import groupby

from wette.engine.scoring import Fate, Outcome, Round, tally
from wette.engine.view import View
from wette.ui.i18n import plural, tr
from wette.ui.words.goals import card_name
from wette.ui.words.story import is_bluff, was_rolled_away, won_by_rerolling


@dataclass(frozen=True)
class _Contest:
    """An award for the seats with the highest figure, provided that it reaches `least`."""

    figure: Callable[[View, int], int]  # Measures a seat.
    least: int
    words: Callable[[View, int, int], str]  # Words the award, given the seat and its figure.


def awards(view: View) -> tuple[str, ...]:
    """Returns an award text for each seat of a finished game, such as "Most captures: 4".

    A kind of award is repeated only for a seat that has earned no other.
    """
    seats = range(len(view.table.seats))
    earned: dict[int, dict[int, str]] = {seat: {} for seat in seats}
    for kind, contest in enumerate(_CONTESTS):
        figures = [contest.figure(view, seat) for seat in seats]
        for seat in seats:
            if figures[seat] == max(figures) >= contest.least:
                earned[seat][kind] = contest.words(view, seat, figures[seat])
    given, taken = {}, set[int]()
    # The seats with the fewest awards choose first, and each takes the first kind that is free.
    for seat in sorted(seats, key=lambda seat: len(earned[seat])):
        choices = earned[seat] | dict(enumerate(_consolations(view, seat), len(_CONTESTS)))
        kind = min(choices, key=taken.__contains__)
        given[seat] = choices[kind]
        taken.add(kind)
    return tuple(given[seat] for seat in seats)


def _bets(view: View, seat: int) -> Iterator[tuple[Round, Outcome]]:
    """Yields the outcome of each card that a seat played, with its round."""
    return ((past, o) for past in view.settled for o in past.outcomes if o.seat == seat)


def _boldest(view: View, seat: int) -> Outcome | None:
    """Returns the best card that a seat won although the first throw did not meet it, or None."""
    bold = (outcome for past, outcome in _bets(view, seat) if won_by_rerolling(past, outcome))
    return max(bold, key=lambda outcome: outcome.points, default=None)


def _boldest_text(view: View, seat: int, _points: int) -> str:
    """Returns the award "Boldest bet", naming the best card that a seat won through re-rolls."""
    boldest = _boldest(view, seat)
    assert boldest is not None
    return tr("Boldest bet: {card}", card=card_name(boldest.card))


def _captures(view: View, seat: int) -> int:
    outcomes = (outcome for past in view.settled for outcome in past.outcomes)
    return sum(outcome.fate is Fate.CAPTURED and outcome.scorer == seat for outcome in outcomes)


def _longest_streak(view: View, seat: int) -> int:
    """Returns the most cards that a seat won in a row."""
    runs = groupby(outcome.fate is Fate.WON for _, outcome in _bets(view, seat))
    return max((len(list(run)) for won, run in runs if won), default=0)


def _consolations(view: View, seat: int) -> Iterator[str]:
    """Yields awards that need no comparison with others, so that every seat has at least one."""
    outcomes = [outcome for _, outcome in _bets(view, seat)]
    won = [outcome for outcome in outcomes if outcome.fate is Fate.WON]
    best = card_name(max(won or outcomes, key=lambda outcome: outcome.card.points).card)
    if not won:
        yield tr("Bravest try: {card}", card=best)
        return
    yield tr("Finest card: {card}", card=best)
    yield plural("Good nose: {count} card won", "Good nose: {count} cards won", len(won))
    if captures := _captures(view, seat):
        yield plural("Quick paws: {count} capture", "Quick paws: {count} captures", captures)


# In order of preference, for a seat that wins several.
_CONTESTS = (
    _Contest(
        lambda view, seat: sum(past.active == seat and is_bluff(past) for past in view.settled),
        1,
        lambda _view, _seat, n: plural(
            "Slyest fox: {count} bluff", "Slyest fox: {count} bluffs", n
        ),
    ),
    _Contest(lambda view, seat: o.points if (o := _boldest(view, seat)) else 0, 1, _boldest_text),
    _Contest(_captures, 2, lambda _view, _seat, n: tr("Most captures: {count}", count=n)),
    _Contest(
        _longest_streak, 3, lambda _view, _seat, n: tr("Most cards in a row: {count}", count=n)
    ),
    _Contest(
        lambda view, seat: max(tally(view.table, (past,))[seat] for past in view.settled),
        2,
        lambda _view, _seat, n: plural(
            "Best round: {count} point", "Best round: {count} points", n
        ),
    ),
    _Contest(
        lambda view, seat: sum(was_rolled_away(*bet) for bet in _bets(view, seat)),
        2,
        lambda _view, _seat, n: plural(
            "Good sport: {count} card rolled away", "Good sport: {count} cards rolled away", n
        ),
    ),
)
