"""One round in points, with a fixed price on every card."""

from itertools import combinations
from operator import mul

from wette.engine.goals import Joker
from wette.engine.moves import Bet
from wette.strategy.outlook import lay_out
from wette.strategy.simple import by_safety
from wette.strategy.slicing import finish
from wette.strategy.steering import move_holding

PRICE = 0.35  # of a card's points


class Ring:
    def __init__(self, view):
        self.view, self.dice = view, view.rolls[0]
        self.layout = finish(lay_out(view.table.deck))
        self.points = self.layout.points
        self.others = [seat for seat in range(len(view.table.seats)) if seat != view.active]
        owners = view.table.rules.joker == "owner"
        self.live = [owners or not isinstance(card.goal, Joker) for card in view.table.deck]

    def bets(self, seat):
        hand = self.layout.places(self.view.hand(seat))
        return sorted(set(combinations(hand, self.view.table.rules.sets)))

    def safest_first(self, hand, dice):
        return [self.layout.places([card])[0] for card in by_safety(hand, dice)]

    def threats(self, expected):
        """`expected` is how many of each card lie hidden, on average."""
        cards = zip(expected, self.points, self.live, strict=True)
        return [count * live * (points / len(self.others) + 1) for count, points, live in cards]

    def plan(self, bet, threats):
        stakes = [bet.count(card) * self.points[card] - t for card, t in enumerate(threats)]
        return self.layout.plan(self.layout.payoffs(stakes))

    def course(self, bet, threats):
        return self.layout.chances(self.plan(bet, threats).best(self.dice, 2))

    def shown_worth(self, bet, course, threats=()):
        own = sum(self.points[card] * (course[card] - PRICE) for card in bet)
        return own - sum(map(mul, threats, course))

    def hidden_worth(self, bet, course):
        saved = 1 / len(self.others)
        return sum(
            self.live[card] * course[card] * (self.points[card] + saved) - PRICE * self.points[card]
            for card in bet
        )

    def best_shown(self, threats):
        def worth(bet):
            return self.shown_worth(bet, self.course(bet, threats), threats)

        return max(self.bets(self.view.active), key=worth)

    def best_hidden(self, seat, course):
        return max(self.bets(seat), key=lambda bet: self.hidden_worth(bet, course))

    def bet(self, bet):
        return Bet(self.view.seat, tuple(card.id for card in self.layout.cards(bet)))

    def steer(self, threats):
        plan = self.plan(self.layout.places(self.view.shown), threats)
        return move_holding(plan.best_hold(self.view.dice, self.view.rerolls_left))
