"""The expert's decisions, drawn from its reading of the round."""

from random import Random

from wette.engine.moves import Bet, Move, Reroll, Stand
from wette.engine.view import Phase, View
from wette.strategy.expert.balance import Balance, Stakes
from wette.strategy.expert.position import Mixes
from wette.strategy.expert.reading import read
from wette.strategy.expert.stakes import blend
from wette.strategy.outlook import Places
from wette.strategy.simple import bet_of
from wette.strategy.slicing import SlicedComputation
from wette.strategy.steering import move_holding

_RESIDUE = 0.1  # of the largest share in a mix; less is what a rough solver had no time to remove


def expertly(view: View, seat: int, chance: Random) -> SlicedComputation[Move]:
    reading = yield from read(view, seat)
    return (yield from drawn_from(reading.stakes, reading.answer, view, seat, chance))


def drawn_from(
    stakes: Stakes, answer: Balance, view: View, seat: int, chance: Random
) -> SlicedComputation[Bet | Reroll | Stand]:
    layout = stakes.position.layout
    if view.phase is Phase.BET:
        mix = answer.mixes[seat]
        [bet] = chance.choices(list(mix), _meant(stakes, list(mix.values())))
        return bet_of(seat, layout.cards(bet))
    shown = layout.places(view.shown)
    aim = yield from stakes.aim(shown, _feared(stakes, answer, shown, chance))
    yield
    return move_holding(layout.plan(aim).best_hold(view.dice, view.rerolls_left))


def _feared(stakes: Stakes, answer: Balance, shown: Places, chance: Random) -> Mixes:
    """Steering is mixed too: each line of the answer fears other cards a little more."""
    lines = zip(answer.weights, answer.lines, strict=True)
    weights = [weight * (line.bet == shown) for weight, line in lines]
    if not any(weights):  # a person who asks for a hint may have bet anything
        return answer.mixes
    [line] = chance.choices(answer.lines, _meant(stakes, weights))
    if stakes.exact or not line.fears:
        return line.fears or answer.mixes
    return {s: blend([(0.5, mix), (0.5, answer.mixes[s])]) for s, mix in line.fears.items()}


def _meant(stakes: Stakes, shares: list[float]) -> list[float]:
    least = 0 if stakes.exact else _RESIDUE * max(shares)
    return [share * (share >= least) for share in shares]
