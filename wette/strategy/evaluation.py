"""Evaluates each legal move of a seat, against what the expert expects of the other players.

The coach's chances, its hint and the review's verdict all come from here, so they cannot disagree.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property

from wette.engine.cards import Card
from wette.engine.dice import REROLLS
from wette.engine.moves import Bet, Reroll, Stand
from wette.engine.view import Phase, View
from wette.strategy.expert.payoffs import Penalties, hidden_penalties, weighted_sum
from wette.strategy.expert.response import Response, respond_to_experts
from wette.strategy.expert.state import RoundState
from wette.strategy.heuristics import make_bet
from wette.strategy.indexed_deck import CardChances, CardIndices, greedy_chances
from wette.strategy.players import seat_to_move
from wette.strategy.slicing import SlicedComputation, cached
from wette.strategy.steering import HOLD_CHOICES, move_for_hold

Choice = Bet | Reroll | Stand  # a move that a player decides on: any but a throw

_TOLERANCE = 0.4  # a loss, in points of the standard deck, that is within the estimates' error
_SOUND_BLUFF = 0.05  # a bet that the equilibrium makes at least this often is never a mistake


@dataclass(frozen=True)
class Option:
    """One legal move, with its estimated value and the chances that follow from it."""

    move: Choice
    cards: CardIndices  # the seat's own cards: those that the move bets, or those already shown
    value: float  # in points, including the later rounds
    card_chances: CardChances


@dataclass(frozen=True)
class Evaluation:
    """All legal moves of one seat in one decision, each evaluated as an `Option`."""

    response: Response
    seat: int
    state: RoundState
    penalties: Penalties  # of the hidden cards; all 0 unless the seat is the thrower
    options: Mapping[Choice, Option]

    @cached_property
    def best(self) -> Option:
        return max(self.options.values(), key=lambda option: option.value)

    def option_for(self, move: Choice) -> Option:
        if isinstance(move, Reroll):  # a record may name the dice in any order
            move = Reroll(tuple(sorted(move.positions)))
        return self.options[move]

    def loss(self, move: Choice) -> float:
        """Returns how many points the move is worth less than the best move."""
        return self.best.value - self.option_for(move).value

    def is_mistake(self, move: Choice) -> bool:
        """Tells whether the move loses clearly. A bet that the equilibrium makes is excused."""
        mix = self.response.analysis.equilibrium.mixes[self.seat]
        sound = isinstance(move, Bet) and mix.get(self.option_for(move).cards, 0) >= _SOUND_BLUFF
        return not sound and self.loss(move) > _TOLERANCE * self.state.unit

    def is_good(self, move: Choice) -> bool:
        """Tells whether the move loses at most half as much as a mistake must.

        The margin keeps a hint from being called a mistake by a Python that rounds differently.
        """
        return self.loss(move) <= _TOLERANCE * self.state.unit / 2

    def card(self, index: int) -> Card:
        return self.state.deck.cards[index]

    def chance(self, option: Option, card: int) -> float:
        """Returns the chance that one of the seat's own cards scores, after the option's move."""
        can_score = self.seat == self.state.thrower or self.state.can_score_hidden[card]
        return min(round(option.card_chances[card], 9), 1.0) * can_score

    def expected_points(self, option: Option, card: int) -> float:
        return self.card(card).points * self.chance(option, card)

    def main_card(self, option: Option) -> int:
        """Returns the option's card with the most expected points; a bet can have two cards."""
        return max(option.cards, key=lambda card: self.expected_points(option, card))

    def spoiling_gains(self, option: Option, baseline: CardChances) -> list[float]:
        """Returns, for each card that may lie hidden, the points gained by making it less likely.

        The gain is that of the option's chances over the chances in `baseline`.
        """
        cards = zip(self.penalties, baseline, option.card_chances, strict=True)
        return [penalty * (before - after) for penalty, before, after in cards]


def evaluate_moves(view: View) -> SlicedComputation[Evaluation]:
    """Evaluates every legal move in a view. Raises WetteError if its seat has none."""
    seat = seat_to_move(view)
    response = yield from respond_to_experts(view, seat)
    state, betting = response.analysis.state, view.phase is Phase.BET
    options = yield from _bet_options(response, seat) if betting else _hold_options(response, view)
    penalties = hidden_penalties(state, response.solution.mixes if seat == state.thrower else {})
    return Evaluation(response, seat, state, penalties, {o.move: o for o in options})


@cached(5)
def _bet_options(response: Response, seat: int) -> SlicedComputation[Sequence[Option]]:
    """Evaluates each bet that the seat can make.

    A thrower's chances are a blend of steering as the hints would and steering for the bet alone,
    because some people chase their card where a hint would give it up.
    """
    state, solution, deck = response.analysis.state, response.solution, response.analysis.state.deck
    if seat != state.thrower:
        values = response.game.hidden_bet_values(seat, solution.thrower_strategy)
        return [
            Option(make_bet(seat, deck.cards_at(bet)), bet, value, solution.card_chances)
            for bet, value in values.items()
        ]
    # How greedily this seat steers is taken from what the seat before it has come to believe.
    options, greedy = [], response.peers[seat - 1].beliefs.by_seat[seat].steers_greedily
    for bet in state.bets(seat):
        yield
        plan = deck.plan((yield from response.game.payoffs(bet, solution.mixes)))
        best, move = plan.best_value(state.dice, REROLLS), make_bet(seat, deck.cards_at(bet))
        chased = yield from greedy_chances(deck, bet, state.dice)
        chances = weighted_sum((greedy, 1 - greedy), (chased, deck.unpack_chances(best)))
        options.append(Option(move, bet, deck.unpack_payoff(best), chances))
    return options


def _hold_options(response: Response, view: View) -> SlicedComputation[Sequence[Option]]:
    """Evaluates standing and each of the 31 re-rolls."""
    deck = response.analysis.state.deck
    shown = deck.indices(view.shown)
    plan = deck.plan((yield from response.game.payoffs(shown, response.solution.mixes)))
    yield
    packed = {move_for_hold(h): plan.value(view.dice, h, view.rerolls_left) for h in HOLD_CHOICES}
    return [
        Option(move, shown, deck.unpack_payoff(value), deck.unpack_chances(value))
        for move, value in packed.items()
    ]
