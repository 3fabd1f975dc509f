"""The expert's decisions, drawn from its reading of the round."""

from random import Random

from wette.engine.moves import Move
from wette.engine.view import Phase, View
from wette.strategy.expert import race
from wette.strategy.expert.reading import Reading, read
from wette.strategy.expert.stakes import Threats, mean_of, payoffs_of
from wette.strategy.outlook import Places
from wette.strategy.simple import bet_of
from wette.strategy.steering import move_holding
from wette.strategy.thought import Thought

_RESIDUE = 0.1  # of the largest share in a mix; less is what the solver had no time to remove


def expertly(view: View, seat: int, chance: Random) -> Thought[Move]:
    reading = yield from read(view, seat)
    layout = reading.study.position.layout
    if view.phase is Phase.BET:
        mix = reading.answer.mixes[seat]
        [bet] = chance.choices(list(mix), _without_residue(list(mix.values())))
        return bet_of(seat, layout.cards(bet))
    payoffs = yield from _payoffs(reading, layout.places(view.shown), chance)
    yield
    return move_holding(layout.plan(payoffs).best_hold(view.dice, view.rerolls_left))


def _payoffs(reading: Reading, shown: Places, chance: Random) -> Thought[list[float]]:
    position, answer = reading.study.position, reading.answer
    points = payoffs_of(position, shown, _feared(reading, shown, chance))
    if position.rounds_left > race.FINISH:
        return points
    mixes = {
        seat: {bet: share * chance.uniform(0.7, 1.3) for bet, share in answer.mixes[seat].items()}
        for seat in position.others
    }
    wins = yield from race.winning_chances(position, reading.kept, shown, mixes)
    return mean_of((position.unit, 1 / race.POINTS_TO_A_WIN), (wins, points))


def _feared(reading: Reading, shown: Places, chance: Random) -> Threats:
    """Steering is mixed too: each line of the answer fears other cards a little more."""
    answer = reading.answer
    lines = zip(answer.weights, answer.lines, strict=True)
    weights = [weight * (line.bet == shown) for weight, line in lines]
    if not any(weights):  # a person who asks for a hint may have bet anything
        return answer.threats
    [line] = chance.choices(answer.lines, _without_residue(weights))
    if not any(line.threats):
        return answer.threats
    return mean_of((0.5, 0.5), (line.threats, answer.threats))


def _without_residue(shares: list[float]) -> list[float]:
    least = _RESIDUE * max(shares)
    return [share * (share >= least) for share in shares]
