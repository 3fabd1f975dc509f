"""Making a move at the table: the game goes on, the selection starts afresh, and it sounds."""

from collections.abc import Iterator
from dataclasses import replace

from wette.engine.dice import POSITIONS
from wette.engine.forced import with_forced_bets
from wette.engine.game import Game
from wette.engine.moves import Bet, Move, Throw
from wette.engine.scoring import Outcome
from wette.engine.view import Phase
from wette.formats.meta import has_real_dice
from wette.ui.state import own_cards
from wette.ui.state.effects import Sound
from wette.ui.state.model import Model, Step
from wette.ui.state.selection import Selection, blank_selection

# In step with static/css/play/reveal.css.
LEAD_SECONDS, COUNT_SECONDS = 1.3, 0.8


def beat_seconds(cards: int) -> float:
    return {4: 1.8, 5: 1.55}.get(cards, 2.1)


def make(model: Model, game: Game, move: Move) -> Step:
    after = with_forced_bets(own_cards.play(game, move))
    selection = blank_selection(own_cards.in_play(after).view(None))
    selection = replace(selection, opened=model.settings.quick_pass)
    sounds: list[Sound] = []
    if isinstance(move, Throw) and not has_real_dice(game):
        rerolls = own_cards.in_play(game).view(None).rerolls
        selection = replace(selection, tumbling=rerolls[-1] if rerolls else tuple(POSITIONS))
        sounds.append(Sound("dice"))
    if past := own_cards.turned_up(after):
        seen = own_cards.turned_up(game) if game.phase is Phase.BET else None
        fresh = past.outcomes[len(seen.outcomes) if seen else 0 :]
        selection = replace(selection, revealing=len(fresh))
        sounds += _reveal_sounds(fresh, LEAD_SECONDS if selection.tumbling else 0)
    elif isinstance(move, Bet):
        sounds.append(Sound("place"))
        if after.phase is Phase.BET and not game.table.seats[move.seat].bot:
            selection = replace(selection, just_bet=move.seat)
    return Step(replace(model, game=after, selection=selection, ending="result"), tuple(sounds))


def count_up(model: Model, game: Game) -> Step:
    """On to the ranking, where the scores are counted from the last place up."""
    seats = len(game.table.seats)
    sounds = [Sound("score", (place + 1) * COUNT_SECONDS) for place in range(seats - 1)]
    sounds.append(Sound("win", seats * COUNT_SECONDS + 0.3))
    return Step(replace(model, ending="final", selection=Selection(revealing=seats)), tuple(sounds))


def _reveal_sounds(outcomes: tuple[Outcome, ...], lead: float) -> Iterator[Sound]:
    length = beat_seconds(len(outcomes))
    for beat, outcome in enumerate(outcomes):
        yield Sound("flip", lead + (beat + 0.2) * length)
        if outcome.scorer is not None:
            yield Sound("score", lead + (beat + 0.85) * length)
