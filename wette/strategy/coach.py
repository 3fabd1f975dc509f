"""Chances and hints for a person, from that person's view alone."""

from collections.abc import Iterable
from dataclasses import dataclass
from enum import Enum

from wette.engine.cards import Card, Cards
from wette.engine.dice import Positions
from wette.engine.goals import Joker, meets
from wette.engine.moves import Bet, Reroll, Stand
from wette.engine.scoring import succeeds
from wette.engine.view import Phase, View
from wette.strategy import odds
from wette.strategy.outlook import chances_when_chasing, lay_out
from wette.strategy.players import bot, seat_to_move
from wette.strategy.simple import by_promise, chase_cards
from wette.strategy.steering import held_by
from wette.strategy.thought import Thought, finish

_SAFE, _LONG_SHOT = 0.995, 0.15


class Assumption(Enum):
    YOU_CHASE = "you chase"  # you are active, and steer for this card alone
    THEY_CHASE_BEST = "they chase best"  # the active player chases their most promising card
    THEY_CHASE_SHOWN = "they chase shown"  # the active player chases the card they showed


@dataclass(frozen=True)
class CardChances:
    """The chance that each card of the hand scores, by id. Exact, given the assumption."""

    assumption: Assumption
    chances: dict[str, float]


class Reason(Enum):
    SAFE = "safe"  # an active bet that cannot fail
    WORTH_CHASING = "worth chasing"
    ALREADY_MET = "already met"
    RIDE_ALONG = "ride along"  # the active player's likely chase meets this card too
    SURPRISE = "surprise"  # a bluff: not likely, but nobody will steer against it
    SPARE = "spare"  # given up, to keep better cards
    SACRIFICE = "sacrifice"  # a Joker that is sure to be captured
    LAST_CARD = "last card"
    BEST_CHANCE = "best chance"
    SPOIL = "spoil"  # steers against the others' likely cards
    DONE = "done"
    NOTHING_TO_GAIN = "nothing to gain"


@dataclass(frozen=True)
class Hint:
    """`cards` are those to bet, or those being chased. `chance` is that of the first."""

    move: Bet | Reroll | Stand
    reason: Reason
    cards: Cards
    chance: float
    held: Positions = ()  # the dice to keep, when steering


def prepare(deck: Cards) -> Thought[None]:
    """Fills the tables in slices, after which `card_chances` and `hold_chances` are instant."""
    yield from lay_out(deck)
    for card in deck:
        yield from odds.chase(card.goal)


def card_chances(view: View) -> CardChances:
    """For a view with dice on the table. An onlooker gets the active player's."""
    return finish(_card_chances(view))


def hold_chances(view: View, held: Iterable[int]) -> tuple[float, ...]:
    """Each shown card's chance if `held` is kept now and that card is chased from then on."""
    kept = tuple(held)
    return tuple(
        float(odds.hold_chance(card.goal, view.dice, kept, view.rerolls_left))
        for card in view.shown
    )


def hint(view: View, seed: int = 0) -> Thought[Hint]:
    """What the expert would do in this seat, and why.

    The expert mixes its bets. Give each game its own seed, or a hinted bet can be worked out.
    """
    seat = seat_to_move(view)
    move = yield from bot("expert", seed).think(view)
    if isinstance(move, Bet):
        return (yield from _explain_bet(view, seat, move))
    assert isinstance(move, Reroll | Stand)
    return (yield from _explain_hold(view, move))


def _card_chances(view: View) -> Thought[CardChances]:
    seat = view.active if view.seat is None else view.seat
    hand, rules = view.hand(seat), view.table.rules
    # A re-roll that is announced but has not landed still counts as one to come.
    rerolls = view.rerolls_left + (view.phase is Phase.RETHROW)
    yield from prepare(view.table.deck)
    if seat == view.active:
        chances = {card.id: float(odds.chance(card.goal, view.dice, rerolls)) for card in hand}
        return CardChances(Assumption.YOU_CHASE, chances)
    layout = yield from lay_out(view.table.deck)
    chased = view.shown or (yield from by_promise(view.hand(view.active), view.dice))[: rules.sets]
    met = yield from chances_when_chasing(layout, layout.places(chased), view.dice, rerolls)
    chances = {
        card.id: float(succeeds(card, False, view.dice, rules))
        if isinstance(card.goal, Joker)
        else met[place]
        for place, card in enumerate(layout.deck)
        if card in hand
    }
    assumption = Assumption.THEY_CHASE_SHOWN if view.shown else Assumption.THEY_CHASE_BEST
    return CardChances(assumption, chances)


def _explain_bet(view: View, seat: int, move: Bet) -> Thought[Hint]:
    chances = (yield from _card_chances(view)).chances
    deck = {card.id: card for card in view.table.deck}
    cards = sorted((deck[id_] for id_ in move.cards), key=lambda c: -c.points * chances[c.id])
    chance = chances[cards[0].id]
    return Hint(move, _bet_reason(view, seat, cards[0], chance), tuple(cards), chance)


def _bet_reason(view: View, seat: int, card: Card, chance: float) -> Reason:
    if len(view.hand(seat)) == view.table.rules.sets:
        return Reason.LAST_CARD
    if isinstance(card.goal, Joker):
        return Reason.SAFE if chance else Reason.SACRIFICE
    if seat == view.active:
        if chance >= _SAFE:
            return Reason.SAFE
        return Reason.WORTH_CHASING if chance >= _LONG_SHOT else Reason.SPARE
    if meets(view.dice, card.goal):
        return Reason.ALREADY_MET
    if chance >= 2 * _LONG_SHOT:
        return Reason.RIDE_ALONG
    return Reason.SURPRISE if chance >= _LONG_SHOT else Reason.SPARE


def _explain_hold(view: View, move: Reroll | Stand) -> Thought[Hint]:
    held, dice, rerolls = held_by(move), view.dice, view.rerolls_left
    cards = tuple(sorted(view.shown, key=lambda card: -card.points))
    own = yield from chase_cards(view.shown)
    done = all(meets(dice, card.goal) for card in cards)
    if isinstance(move, Stand):
        reason = Reason.DONE if done else Reason.NOTHING_TO_GAIN
    elif done or own.worth(dice, held, rerolls) < own.best(dice, rerolls):
        reason = Reason.SPOIL
    else:
        reason = Reason.BEST_CHANCE
    chance = float(odds.hold_chance(cards[0].goal, dice, held, rerolls))
    return Hint(move, reason, cards, chance, held)
