"""The public state of a round just after its first throw, which is all that a solver needs.

Players' names and levels are left out, so they cannot influence a move.
"""

from dataclasses import dataclass
from functools import cached_property
from itertools import combinations

from wette.engine.dice import Dice
from wette.engine.goals import Joker
from wette.engine.scoring import CAPTURE_POINTS, Round, tally
from wette.engine.table import Rules
from wette.engine.view import View
from wette.strategy.heuristics import rank_by_safety
from wette.strategy.indexed_deck import CardIndices, EndingChances, IndexedDeck, index_deck
from wette.strategy.slicing import SlicedComputation
from wette.strategy.steering import dice_index

_STANDARD_MEAN_POINTS = 4.6  # the mean points of a card in the standard deck
_FIRST_THROW_STAYS = 0.1  # the chance that random steering ends as the first throw did


@dataclass(frozen=True)
class RoundState:
    """What every player knows when a round's first throw has landed and nobody has bet.

    `thrower` is the seat that throws. `hands` holds each seat's cards as indices into `deck`.
    """

    deck: IndexedDeck
    rules: Rules
    rounds_left: int  # including this round
    thrower: int
    hands: tuple[CardIndices, ...]  # by seat
    scores: tuple[int, ...]  # by seat
    dice: Dice  # the first throw

    @property
    def seats(self) -> range:
        return range(len(self.hands))

    @property
    def rounds_played(self) -> int:
        return len(self.deck.cards) - len(self.hands[0]) // self.rules.sets

    @cached_property
    def hidden_seats(self) -> tuple[int, ...]:
        """The seats whose bets stay face down: all but the thrower."""
        return tuple(seat for seat in self.seats if seat != self.thrower)

    @property
    def opponent_weight(self) -> float:
        """How much one point for one opponent lowers a player's lead over the opponents' mean."""
        return 1 / len(self.hidden_seats)

    @cached_property
    def unit(self) -> float:
        """How many points of this deck matter as much as one point of the standard deck."""
        points = self.deck.points
        return max(sum(points) / len(points), CAPTURE_POINTS) / _STANDARD_MEAN_POINTS

    @cached_property
    def met(self) -> tuple[bool, ...]:
        """For each card, whether the first throw meets it."""
        return self.deck.endings[self.deck.ending_of_roll[dice_index(self.dice)]]

    @cached_property
    def can_score_hidden(self) -> tuple[bool, ...]:
        """For each card, whether it can score for a seat that is not throwing.

        All can but a Joker, which needs a house rule to.
        """
        kind_joker = self.rules.joker == "owner"
        return tuple(kind_joker or not isinstance(card.goal, Joker) for card in self.deck.cards)

    @cached_property
    def twins(self) -> tuple[int, ...]:
        """For each card, the deck's first card that scores the same points on the same dice."""
        met_by = zip(*self.deck.endings, strict=True)
        cards = list(zip(self.deck.points, self.can_score_hidden, met_by, strict=True))
        return tuple(map(cards.index, cards))

    @cached_property
    def hidden_gains(self) -> tuple[float, ...]:
        """For each card bet face down, how much more lead its owner has if the dice meet it.

        That is the card's points, plus the capture that the thrower is denied.
        """
        denied = self.opponent_weight * CAPTURE_POINTS
        cards = zip(self.deck.points, self.can_score_hidden, strict=True)
        return tuple(can_score * (points + denied) for points, can_score in cards)

    @cached_property
    def turns_left(self) -> tuple[int, ...]:
        """For each seat, in how many of the later rounds it is the thrower."""
        return tuple(sum(self.later_turns(seat)) for seat in self.seats)

    @cached_property
    def random_endings(self) -> EndingChances:
        """Roughly the chance of each of `deck.endings` if the thrower holds dice at random.

        An ending is a class of final dice that meet the same cards.
        """
        chances = [(1 - _FIRST_THROW_STAYS) * chance for chance in self.deck.one_throw]
        chances[self.deck.ending_of_roll[dice_index(self.dice)]] += _FIRST_THROW_STAYS
        return chances

    def bets(self, seat: int) -> list[CardIndices]:
        """Returns every different bet that the seat can make."""
        return sorted(set(combinations(self.hands[seat], self.rules.sets)))

    def safest_bet(self, seat: int) -> CardIndices:
        """Returns the seat's highest card that the first throw meets, or else its lowest card.

        Jokers come last. The bet is given as deck indices, and has two cards with two sets.
        """
        ranked = rank_by_safety(self.deck.cards_at(self.hands[seat]), self.dice)
        return self.deck.indices(ranked[: self.rules.sets])

    def later_turns(self, seat: int) -> tuple[bool, ...]:
        """Tells, for each later round, whether the seat is the thrower in it."""
        later = range(self.thrower + 1, self.thrower + self.rounds_left)
        return tuple(thrower % len(self.hands) == seat for thrower in later)

    def bet_in(self, settled: Round, seat: int) -> CardIndices:
        """Returns the bet that the seat made in a settled round."""
        return self.deck.indices(o.card for o in settled.outcomes if o.seat == seat)


def remove_cards(hand: CardIndices, bet: CardIndices) -> CardIndices:
    """Returns the hand that is left after a bet. Of two equal cards, one may remain."""
    left = list(hand)
    for card in bet:
        left.remove(card)
    return tuple(left)


def round_states(view: View) -> SlicedComputation[list[RoundState]]:
    """Returns the hands, scores and dice just after the first throw of each round so far."""
    table, states = view.table, list[RoundState]()
    deck = yield from index_deck(table.deck)
    hands = (deck.indices(table.deck * table.rules.sets),) * len(table.seats)
    first_throws = [settled.rolls[0] for settled in view.settled] + list(view.rolls[:1])
    for index, dice in enumerate(first_throws):
        if index:
            last, settled = states[-1], view.settled[index - 1]
            hands = tuple(remove_cards(hands[s], last.bet_in(settled, s)) for s in last.seats)
        left, thrower = table.rounds - index, table.active_in(index)
        scores = tally(table, view.settled[:index])
        states.append(RoundState(deck, table.rules, left, thrower, hands, scores, dice))
    return states
