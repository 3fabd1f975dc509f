"""One true award for each player of a finished game."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from itertools import groupby

from wette.engine.scoring import Fate, Outcome, Round, tally
from wette.engine.view import View
from wette.ui.i18n import plural, tr
from wette.ui.words.cards import card_name
from wette.ui.words.story import came_later, is_bluff, was_rolled_away


@dataclass(frozen=True)
class _Contest:
    """It goes to whoever has the best figure, if that is at least `least`."""

    figure: Callable[[View, int], int]
    least: int
    words: Callable[[View, int, int], str]


def awards(view: View) -> tuple[str, ...]:
    """By seat. No two players get the same one while another is true of them."""
    seats = range(len(view.table.seats))
    earned: dict[int, dict[int, str]] = {seat: {} for seat in seats}
    for kind, contest in enumerate(_CONTESTS):
        figures = [contest.figure(view, seat) for seat in seats]
        for seat in seats:
            if figures[seat] == max(figures) >= contest.least:
                earned[seat][kind] = contest.words(view, seat, figures[seat])
    given, taken = {}, set[int]()
    for seat in sorted(seats, key=lambda seat: len(earned[seat])):
        choices = earned[seat] | dict(enumerate(_own_feats(view, seat), len(_CONTESTS)))
        kind = min(choices, key=taken.__contains__)
        given[seat] = choices[kind]
        taken.add(kind)
    return tuple(given[seat] for seat in seats)


def _bets(view: View, seat: int) -> Iterator[tuple[Round, Outcome]]:
    return ((past, o) for past in view.settled for o in past.outcomes if o.seat == seat)


def _boldest(view: View, seat: int) -> Outcome | None:
    bold = (outcome for past, outcome in _bets(view, seat) if came_later(past, outcome))
    return max(bold, key=lambda outcome: outcome.points, default=None)


def _boldest_named(view: View, seat: int, _points: int) -> str:
    boldest = _boldest(view, seat)
    assert boldest is not None
    return tr("Boldest bet: {card}", card=card_name(boldest.card))


def _captures(view: View, seat: int) -> int:
    outcomes = (outcome for past in view.settled for outcome in past.outcomes)
    return sum(outcome.fate is Fate.CAPTURED and outcome.scorer == seat for outcome in outcomes)


def _streak(view: View, seat: int) -> int:
    runs = groupby(outcome.fate is Fate.WON for _, outcome in _bets(view, seat))
    return max((len(list(run)) for won, run in runs if won), default=0)


def _own_feats(view: View, seat: int) -> Iterator[str]:
    """For a player who is best at nothing."""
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


_CONTESTS = (
    _Contest(
        lambda view, seat: sum(past.active == seat and is_bluff(past) for past in view.settled),
        1,
        lambda _view, _seat, n: plural(
            "Slyest fox: {count} bluff", "Slyest fox: {count} bluffs", n
        ),
    ),
    _Contest(lambda view, seat: o.points if (o := _boldest(view, seat)) else 0, 1, _boldest_named),
    _Contest(_captures, 2, lambda _view, _seat, n: tr("Most captures: {count}", count=n)),
    _Contest(_streak, 3, lambda _view, _seat, n: tr("Most cards in a row: {count}", count=n)),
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
            "Unluckiest: {count} card rolled away", "Unluckiest: {count} cards rolled away", n
        ),
    ),
)
