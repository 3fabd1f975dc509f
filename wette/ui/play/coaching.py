"""What the coach has to say, as work that can be done in slices."""

from dataclasses import replace
from itertools import combinations

from wette.engine.dice import DICE, POSITIONS
from wette.engine.moves import Bet
from wette.engine.view import Phase, View
from wette.strategy import coach
from wette.strategy.thought import Thought
from wette.ui.i18n import speaking
from wette.ui.state.selection import Coaching
from wette.ui.words.coach import assumption_text, hint_text, hold_chances_text, percent


def coaching(view: View, language: str, wants_hint: bool, seed: int) -> Thought[object]:
    yield from coach.prepare(view.table.deck)
    figures = _card_chances if view.phase is Phase.BET else _hold_chances
    found = yield from figures(view, language)
    if not wants_hint:
        return found
    hint = yield from coach.hint(view, seed)
    cards = hint.move.cards if isinstance(hint.move, Bet) else ()
    with speaking(language):
        words = hint_text(hint, view)
    return replace(found, hint=words, hinted_cards=cards, hinted_dice=hint.held)


def _card_chances(view: View, language: str) -> Thought[Coaching]:
    found = coach.card_chances(view)
    yield
    with speaking(language):
        chances = {card_id: percent(chance) for card_id, chance in found.chances.items()}
        return Coaching(language, assumption_text(found.assumption, view), chances)


def _hold_chances(view: View, language: str) -> Thought[Coaching]:
    holds = {}
    for count in range(DICE + 1):
        with speaking(language):
            for held in combinations(POSITIONS, count):
                holds[frozenset(held)] = hold_chances_text(view, coach.hold_chances(view, held))
        yield
    return Coaching(language, holds=holds)
