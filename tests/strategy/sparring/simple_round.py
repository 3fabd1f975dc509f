"""A simple valuation of one round, shared by the sparring opponents.

It counts points only, and using up a card costs a fixed share of its points. Cards are named by
their index in the deck, and a bet is a tuple of those.
"""

from itertools import combinations
from operator import mul

from wette.engine.goals import Joker
from wette.engine.moves import Bet
from wette.strategy.heuristics import rank_by_safety
from wette.strategy.indexed_deck import index_deck
from wette.strategy.slicing import finish
from wette.strategy.steering import move_for_hold

PRICE = 0.35  # what it costs to use up a card, as a share of its points


class SimpleRound:
    """The round in a view. `penalties` are, by card, what the thrower loses if the dice meet it."""

    def __init__(self, view):
        self.view, self.dice = view, view.rolls[0]
        self.deck = finish(index_deck(view.table.deck))
        self.points = self.deck.points
        self.hidden_seats = [seat for seat in range(len(view.table.seats)) if seat != view.active]
        kind_joker = view.table.rules.joker == "owner"
        self.can_score = [kind_joker or not isinstance(c.goal, Joker) for c in view.table.deck]

    def bets(self, seat):
        hand = self.deck.indices(self.view.hand(seat))
        return sorted(set(combinations(hand, self.view.table.rules.sets)))

    def safest_first(self, hand, dice):
        return [self.deck.indices([card])[0] for card in rank_by_safety(hand, dice)]

    def penalties(self, expected):
        """Returns the penalties, given how many of each card are expected to lie hidden."""
        cards = zip(expected, self.points, self.can_score, strict=True)
        return [count * can * (points / len(self.hidden_seats) + 1) for count, points, can in cards]

    def plan(self, bet, penalties):
        by_card = [bet.count(card) * self.points[card] - p for card, p in enumerate(penalties)]
        return self.deck.plan(self.deck.payoffs(by_card))

    def card_chances(self, bet, penalties):
        """Returns each card's chance if the thrower steers for `bet` and against the penalties."""
        return self.deck.unpack_chances(self.plan(bet, penalties).best_value(self.dice, 2))

    def shown_value(self, bet, chances, penalties=()):
        """Returns the value of a bet to the thrower, given each card's chance."""
        own = sum(self.points[card] * (chances[card] - PRICE) for card in bet)
        return own - sum(map(mul, penalties, chances))

    def hidden_value(self, bet, chances):
        """Returns the value of a hidden bet to its owner, given each card's chance."""
        denied_capture = 1 / len(self.hidden_seats)
        return sum(
            self.can_score[card] * chances[card] * (self.points[card] + denied_capture)
            - PRICE * self.points[card]
            for card in bet
        )

    def best_shown(self, penalties):
        def value(bet):
            return self.shown_value(bet, self.card_chances(bet, penalties), penalties)

        return max(self.bets(self.view.active), key=value)

    def best_hidden(self, seat, chances):
        return max(self.bets(seat), key=lambda bet: self.hidden_value(bet, chances))

    def bet_move(self, bet):
        return Bet(self.view.seat, tuple(card.id for card in self.deck.cards_at(bet)))

    def steering_move(self, penalties):
        plan = self.plan(self.deck.indices(self.view.shown), penalties)
        return move_for_hold(plan.best_hold(self.view.dice, self.view.rerolls_left))
