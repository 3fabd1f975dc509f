"""The chores that need the strategy, as work that can be done in slices."""

from dataclasses import replace
from itertools import combinations

from wette.engine.dice import DICE, POSITIONS
from wette.engine.moves import Bet
from wette.engine.view import Phase, View
from wette.strategy import coach
from wette.strategy.players import LEVELS, bot
from wette.strategy.thought import Thought
from wette.ui.chores import Coach, Think
from wette.ui.i18n import speaking
from wette.ui.turn import Coaching
from wette.ui.words.coach import assumption_text, hint_text, hold_chances_text, percent


def think(chore: Think | Coach, seed: int) -> Thought[object]:
    if isinstance(chore, Think):
        # A record from the arena can name a player that the page does not have.
        level = chore.level if chore.level in LEVELS else "expert"
        return (yield from bot(level, seed).think(chore.view))
    view, language = chore.view, chore.language
    yield from coach.prepare(view.table.deck)
    figures = _card_chances if view.phase is Phase.BET else _hold_chances
    coaching = yield from figures(view, language)
    if not chore.hint:
        return coaching
    hint = yield from coach.hint(view, seed)
    cards = hint.move.cards if isinstance(hint.move, Bet) else ()
    with speaking(language):
        words = hint_text(hint, view)
    return replace(coaching, hint=words, hinted_cards=cards, hinted_dice=hint.held)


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
