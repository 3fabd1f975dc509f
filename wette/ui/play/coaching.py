"""Computes the coach's figures and hints, and puts them into words.

This module imports the strategy, so it is itself imported only when the coach is first needed.
"""

from wette.engine.moves import Bet
from wette.engine.view import Phase, View
from wette.strategy import odds
from wette.strategy.coach import advise
from wette.strategy.slicing import SlicedComputation
from wette.strategy.steering import HOLD_CHOICES, held_by
from wette.ui.i18n import in_language
from wette.ui.state.selection import Coaching
from wette.ui.words.coach import chance_legend, hint_text, hold_chances_text, percent


def compute_coaching(
    view: View, language: str, wants_hint: bool, seed: int
) -> SlicedComputation[object]:
    """Computes the chances to show the player whose `view` this is, as texts in `language`.

    `wants_hint` adds a suggested move, and `seed` fixes the random choices behind the advice. This
    generator yields often, so that the browser stays responsive, and returns a `Coaching`.
    """
    is_betting = view.phase is Phase.BET
    holds = {} if is_betting else (yield from _hold_texts(view, language))
    if not (is_betting or wants_hint):
        return Coaching(language, holds=holds)
    advice = yield from advise(view, seed)
    with in_language(language):
        chances = {card: percent(chance) for card, chance in advice.chances.items()}
        figures = language, chance_legend(view), chances, holds
        if not wants_hint:
            return Coaching(*figures)
        if isinstance(advice.move, Bet):
            return Coaching(*figures, hint_text(advice, view), hinted_cards=advice.move.cards)
        return Coaching(*figures, hint_text(advice, view), hinted_dice=held_by(advice.move))


def _hold_texts(view: View, language: str) -> SlicedComputation[dict[frozenset[int], str]]:
    """Computes a sentence in `language` for each set of dice positions that the thrower could hold.

    It gives the exact chance of each of the thrower's cards, assuming that any later re-roll is
    chosen for that card. This generator yields often, and returns the sentences by set.
    """
    for card in view.shown:
        yield from odds.plan_for_goal(card.goal)
    holds = {}
    for held in HOLD_CHOICES:
        yield
        chances = {
            c: odds.hold_chance(c.goal, view.dice, held, view.rerolls_left) for c in view.shown
        }
        with in_language(language):
            holds[frozenset(held)] = hold_chances_text(held, chances)
    return holds
