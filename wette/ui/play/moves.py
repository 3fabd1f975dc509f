"""Making a move at the table: the game goes on, the selection starts afresh, and it sounds."""

from collections.abc import Iterator
from dataclasses import replace

from wette.engine.dice import POSITIONS, Positions
from wette.engine.game import Game
from wette.engine.moves import Bet, Move, Throw
from wette.engine.scoring import Outcome
from wette.engine.view import Phase
from wette.formats.meta import has_real_dice
from wette.ui.play.stage import next_chooser
from wette.ui.state.effects import Sound
from wette.ui.state.live_game import live
from wette.ui.state.model import Model, Step
from wette.ui.state.selection import Animation, Entering, Passing, Picking, Selection, Throwing

# In step with static/css/play/reveal.css.
LEAD_SECONDS, COUNT_SECONDS = 1.3, 0.8


def beat_seconds(cards: int) -> float:
    return {4: 1.8, 5: 1.55}.get(cards, 2.1)


def make_move(model: Model, game: Game, move: Move) -> Step:
    """Plays a move at the table, and starts the animation and the sounds that go with it."""
    before, after = live(game), live(live(game).play(move))
    selection: Selection = None
    tumbling: Positions = ()
    turning: tuple[Outcome, ...] = ()
    sounds: list[Sound] = []
    if isinstance(move, Throw) and not has_real_dice(game):
        rerolls = before.view().rerolls
        tumbling = rerolls[-1] if rerolls else tuple(POSITIONS)
        sounds.append(Sound("dice"))
    if after.revealed:
        seen = before.revealed if game.phase is Phase.BET else None
        turning = after.revealed.outcomes[len(seen.outcomes) if seen else 0 :]
        sounds += _reveal_sounds(turning, LEAD_SECONDS if tumbling else 0)
    elif isinstance(move, Bet):
        sounds.append(Sound("place"))
        if after.view().phase is Phase.BET and not game.table.seats[move.seat].bot:
            selection = Passing(move.seat)
    if model.settings.quick_pass and (chooser := next_chooser(after.game)) is not None:
        selection = Picking(chooser)
    model = model.after_move(after.game, selection, Animation(tumbling, len(turning)))
    return Step(replace(model, ending="result"), tuple(sounds))


def ask_for_throw(model: Model, game: Game) -> Model:
    """Begins a round: the app throws its dice, or asks for the faces of real ones."""
    return model.after_move(
        game, Entering.blank(frozenset()) if has_real_dice(game) else Throwing()
    )


def count_up(model: Model, game: Game) -> Step:
    """On to the ranking, where the scores are counted from the last place up."""
    seats = len(game.table.seats)
    sounds = [Sound("score", (place + 1) * COUNT_SECONDS) for place in range(seats - 1)]
    sounds.append(Sound("win", seats * COUNT_SECONDS + 0.3))
    return Step(replace(model, ending="final", animation=Animation(revealing=seats)), tuple(sounds))


def _reveal_sounds(outcomes: tuple[Outcome, ...], lead: float) -> Iterator[Sound]:
    length = beat_seconds(len(outcomes))
    for beat, outcome in enumerate(outcomes):
        yield Sound("flip", lead + (beat + 0.2) * length)
        if outcome.scorer is not None:
            yield Sound("score", lead + (beat + 0.85) * length)
