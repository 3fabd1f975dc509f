"""Why the best move was better: for the own card, against a hidden one, or for later rounds."""

from collections import Counter

from wette.engine.goals import meets
from wette.engine.moves import Bet
from wette.strategy.expert.balance import WIN
from wette.strategy.expert.race import FINISH
from wette.strategy.options import Option, Options
from wette.strategy.review.report import Explanation, Prospect, Why

_LEAST_GAIN = 0.1  # standard points that can serve as a reason
_CLEARLY = 0.05  # a difference of chances that is worth telling
_DOUBT = 0.01  # the forecast is not so fine that it could promise more


def lesson(options: Options, played: Option) -> Explanation:
    position, better = options.position, options.best
    wins = None
    finishing = options.seat == position.active and position.rounds_left <= FINISH
    if options.reading.stakes.exact or finishing:
        chances = (option.worth / (WIN * position.unit) for option in (played, better))
        low, high = (min(max(chance, _DOUBT), 1 - _DOUBT) for chance in chances)
        wins = (low, high) if high >= low + _DOUBT else None
    return Explanation(*_reason(options, played, better), wins)


def _reason(options: Options, played: Option, better: Option) -> tuple[Why, Prospect, Prospect]:
    def points(option: Option) -> float:
        return sum(options.points(option, card) for card in option.cards)

    gained, spoiled = points(better) - points(played), options.spoiled(better, played.course)
    least, betting = _LEAST_GAIN * options.position.unit, isinstance(played.move, Bet)
    feared = spoiled.index(max(spoiled))
    left, spoilt = (Prospect(options.card(feared), o.course[feared]) for o in (played, better))
    if sum(spoiled) > max(gained, least) and left.chance > spoilt.chance + _CLEARLY:
        return Why.SPOILS, left, spoilt
    before, after = _difference(options, played, better)
    if gained > least and after.chance > before.chance + _CLEARLY * betting:
        hidden = options.seat != options.position.active
        fitted = before.chance > 0 and meets(options.position.dice, before.card.goal)
        return Why.EXPOSED if hidden and fitted else Why.LIKELIER, before, after
    if gained > least and after.card.points > before.card.points:
        return Why.RICHER, before, after
    if betting:
        return Why.SAVES, before, after
    return (Why.SPOILS, left, spoilt) if max(spoiled) > 0 else (Why.WINS, before, after)


def _difference(options: Options, played: Option, better: Option) -> tuple[Prospect, Prospect]:
    """The own cards in which two bets differ, or the shown card for which two holds differ most."""
    if isinstance(played.move, Bet):
        old, new = Counter(played.cards), Counter(better.cards)
        was = min(old - new, key=lambda c: options.points(played, c))
        now = max(new - old, key=lambda c: options.points(better, c))
    else:
        was = now = max(
            better.cards, key=lambda c: options.points(better, c) - options.points(played, c)
        )
    return (
        Prospect(options.card(was), options.chance(played, was)),
        Prospect(options.card(now), options.chance(better, now)),
    )
