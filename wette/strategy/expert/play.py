"""The expert's decisions, drawn from its reading of the round."""

from random import Random

from wette.engine.moves import Bet, Move, Reroll, Stand
from wette.engine.view import Phase, View
from wette.strategy.expert.position import Mixes
from wette.strategy.expert.reading import Reading, read
from wette.strategy.expert.stakes import blend
from wette.strategy.outlook import Places
from wette.strategy.simple import bet_of
from wette.strategy.steering import move_holding
from wette.strategy.thought import Thought

_RESIDUE = 0.1  # of the largest share in a mix; less is what a rough solver had no time to remove


def expertly(view: View, seat: int, chance: Random) -> Thought[Move]:
    return (yield from drawn_from((yield from read(view, seat)), view, chance))


def drawn_from(reading: Reading, view: View, chance: Random) -> Thought[Bet | Reroll | Stand]:
    layout, seat = reading.study.position.layout, reading.memory.seat
    if view.phase is Phase.BET:
        mix = reading.answer.mixes[seat]
        [bet] = chance.choices(list(mix), _meant(reading, list(mix.values())))
        return bet_of(seat, layout.cards(bet))
    shown = layout.places(view.shown)
    aim = yield from reading.stakes.aim(shown, _feared(reading, shown, chance))
    yield
    return move_holding(layout.plan(aim).best_hold(view.dice, view.rerolls_left))


def _feared(reading: Reading, shown: Places, chance: Random) -> Mixes:
    """Steering is mixed too: each line of the answer fears other cards a little more."""
    answer = reading.answer
    lines = zip(answer.weights, answer.lines, strict=True)
    weights = [weight * (line.bet == shown) for weight, line in lines]
    if not any(weights):  # a person who asks for a hint may have bet anything
        return answer.mixes
    [line] = chance.choices(answer.lines, _meant(reading, weights))
    if reading.stakes.exact or not line.fears:
        return line.fears or answer.mixes
    return {s: blend([(0.5, mix), (0.5, answer.mixes[s])]) for s, mix in line.fears.items()}


def _meant(reading: Reading, shares: list[float]) -> list[float]:
    least = 0 if reading.stakes.exact else _RESIDUE * max(shares)
    return [share * (share >= least) for share in shares]
