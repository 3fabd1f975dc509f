"""Evaluates each legal move of a seat, against what the coach expects of the other players.

The coach's chances, its hint and the review's verdict all come from here, so they cannot disagree.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from wette.engine.cards import Card
from wette.engine.dice import REROLLS
from wette.engine.moves import Bet, Reroll, Stand
from wette.engine.view import Phase, View
from wette.strategy.expert.memory import history_of
from wette.strategy.expert.payoffs import Penalties, blend, hidden_penalties, weighted_sum
from wette.strategy.expert.response import Response
from wette.strategy.expert.state import RoundState
from wette.strategy.heuristics import make_bet
from wette.strategy.indexed_deck import CardChances, CardIndices, greedy_chances
from wette.strategy.opponents.people import chasing_probability
from wette.strategy.opponents.prediction import levels_at, respond_to_table
from wette.strategy.players import seat_to_move
from wette.strategy.slicing import SlicedComputation, cached
from wette.strategy.steering import HOLD_CHOICES, move_for_hold

Choice = Bet | Reroll | Stand  # a move that a player decides on: any but a throw

_TOLERANCE = 0.4  # a loss, in points of the standard deck, that is within the estimates' error
_SOUND_BLUFF = 0.05  # a bet that the equilibrium makes at least this often is never a mistake


@dataclass(frozen=True)
class Option:
    """One legal move, with its estimated value and the chances that follow from it.

    `cards` are the deck indices of the player's own bet. `value` is in points, later rounds
    included. `card_chances` has, for each card of the deck, the chance that the final dice meet it.
    """

    move: Choice
    cards: CardIndices  # the seat's own cards: those that the move bets, or those already shown
    value: float  # in points, including the later rounds
    card_chances: CardChances


@dataclass(frozen=True)
class Evaluation:
    """All legal moves of `seat` in one decision: `options` maps each to its value and chances.

    `response` is the round solved for this seat against the opponents' predicted play, and `state`
    the round's public facts. `penalties` has, by card, the points that the thrower expects to lose
    if the dice meet it, since an opponent may have bet it; all are 0 for any other seat.
    """

    response: Response
    seat: int
    state: RoundState
    penalties: Penalties  # of the hidden cards; all 0 unless the seat is the thrower
    options: Mapping[Choice, Option]

    @cached_property
    def best(self) -> Option:
        return max(self.options.values(), key=lambda option: option.value)

    def option_for(self, move: Choice) -> Option:
        """Returns the value and chances that were computed for a legal move."""
        if isinstance(move, Reroll):  # a record may name the dice in any order
            move = Reroll(tuple(sorted(move.positions)))
        return self.options[move]

    def loss(self, move: Choice) -> float:
        """Returns how many points the move is worth less than the best move."""
        return self.best.value - self.option_for(move).value

    def is_mistake(self, move: Choice) -> bool:
        """Tells whether the move falls short of the best by more than the estimates' error.

        A bet that the round's Nash equilibrium makes at least 5% of the time is never a mistake.
        """
        if self.loss(move) <= _TOLERANCE * self.state.unit:
            return False
        return not isinstance(move, Bet) or (
            _first_twins(self.state, self.option_for(move).cards) not in self._sound_bets
        )

    @cached_property
    def _sound_bets(self) -> set[CardIndices]:
        mix = self.response.analysis.equilibrium.mixes[self.seat]
        merged = blend((weight, {_first_twins(self.state, bet): 1}) for bet, weight in mix.items())
        return {bet for bet, weight in merged.items() if weight >= _SOUND_BLUFF}

    def is_good(self, move: Choice) -> bool:
        """Tells whether the move's loss against the best is at most half the limit for a mistake.

        The margin keeps a hint from being called a mistake by a Python that rounds differently.
        """
        return self.loss(move) <= _TOLERANCE * self.state.unit / 2

    def card(self, index: int) -> Card:
        return self.state.deck.cards[index]

    def chance(self, option: Option, card: int) -> float:
        """Returns the chance that one of the seat's own cards scores, after the option's move.

        `card` is its index in the deck.
        """
        can_score = self.seat == self.state.thrower or self.state.can_score_hidden[card]
        return min(round(option.card_chances[card], 9), 1.0) * can_score

    def expected_points(self, option: Option, card: int) -> float:
        return self.card(card).points * self.chance(option, card)

    def main_card(self, option: Option) -> int:
        """Returns the deck index of the card in the option's bet with the most expected points."""
        return max(option.cards, key=lambda card: self.expected_points(option, card))

    def spoiling_gains(self, option: Option, baseline: CardChances) -> list[float]:
        """Returns, by card of the deck, what the thrower gains by making the dice miss it.

        An opponent may have bet the card face down. The gain, in expected points, comes from the
        drop from the card's chance in `baseline` to its chance after the option's move.
        """
        cards = zip(self.penalties, baseline, option.card_chances, strict=True)
        return [penalty * (before - after) for penalty, before, after in cards]


def evaluate_moves(view: View) -> SlicedComputation[Evaluation]:
    """Evaluates every legal move in a view. Raises WetteError if its seat has none."""
    seat, history = seat_to_move(view), (yield from history_of(view))
    response = yield from respond_to_table(history, levels_at(view.table), seat)
    # It is followed in every round, so that the seat's turn to throw has none to catch up on.
    chasing = yield from chasing_probability(history, seat)
    state = response.analysis.state
    if view.phase is not Phase.BET:
        options = yield from _hold_options(response, view)
    elif seat == state.thrower:
        options = _level_twins(state, (yield from _shown_bet_options(response, chasing)))
    else:
        options = _level_twins(state, _hidden_bet_options(response, seat))
    penalties = hidden_penalties(state, response.solution.mixes if seat == state.thrower else {})
    return Evaluation(response, seat, state, penalties, {o.move: o for o in options})


def _hidden_bet_options(response: Response, seat: int) -> Sequence[Option]:
    """Returns the value and the cards' chances for each bet that the seat can make face down."""
    solution, deck = response.solution, response.analysis.state.deck
    return [
        Option(make_bet(seat, deck.cards_at(bet)), bet, value, solution.card_chances)
        for bet, value in response.game.hidden_bet_values(seat, solution.thrower_strategy).items()
    ]


@cached(2)
def _shown_bet_options(response: Response, chasing: float) -> SlicedComputation[Sequence[Option]]:
    """Returns the value and the cards' chances for each bet that the thrower can make.

    Some people chase their card where a hint would give it up. So the chances are a blend of
    re-rolling for the bet alone, with the probability `chasing`, and as the hints would.
    """
    state, deck, options = response.analysis.state, response.analysis.state.deck, []
    for bet in state.bets(state.thrower):
        yield
        plan = deck.plan((yield from response.game.payoffs(bet, response.solution.mixes)))
        best = plan.best_value(state.dice, REROLLS)
        chased = yield from greedy_chances(deck, bet, state.dice)
        chances = weighted_sum((chasing, 1 - chasing), (chased, deck.unpack_chances(best)))
        move = make_bet(state.thrower, deck.cards_at(bet))
        options.append(Option(move, bet, deck.unpack_payoff(best), chances))
    return options


def _level_twins(state: RoundState, bets: Sequence[Option]) -> Sequence[Option]:
    """Gives bets that differ only in their cards' names the value of the best of them.

    The estimate of what a hand will earn tells such cards apart, although no throw can.
    """
    best: dict[CardIndices, float] = {}
    for option in sorted(bets, key=lambda option: option.value):
        best[_first_twins(state, option.cards)] = option.value
    return [replace(option, value=best[_first_twins(state, option.cards)]) for option in bets]


def _first_twins(state: RoundState, bet: CardIndices) -> CardIndices:
    """Returns the bet with each card replaced by the deck's first one that always scores alike."""
    return tuple(sorted(state.twins[card] for card in bet))


def _hold_options(response: Response, view: View) -> SlicedComputation[Sequence[Option]]:
    """Returns the value and the cards' chances for standing and for each of the 31 re-rolls.

    `view` gives the dice, and `response` is the round solved for the thrower.
    """
    deck = response.analysis.state.deck
    shown = deck.indices(view.shown)
    plan = deck.plan((yield from response.game.payoffs(shown, response.solution.mixes)))
    yield
    packed = {move_for_hold(h): plan.value(view.dice, h, view.rerolls_left) for h in HOLD_CHOICES}
    return [
        Option(move, shown, deck.unpack_payoff(value), deck.unpack_chances(value))
        for move, value in packed.items()
    ]
