"""Advances a game: makes a move with its animation and sounds, and runs what needs no tap.

Dice that land, computer players and the coach are jobs. `due_job` says which one the game waits
for, and `apply_job` takes its result. The jobs import the strategy only when they run, because a
game between people does not need it.
"""

from collections.abc import Generator, Iterator
from dataclasses import dataclass, replace
from itertools import dropwhile, zip_longest

from wette.engine.dice import POSITIONS, Positions
from wette.engine.game import Game
from wette.engine.moves import Bet, Move, Reroll, Stand, Throw
from wette.engine.scoring import Outcome, Round
from wette.engine.throwing import dice_due
from wette.engine.view import Phase, View
from wette.formats.daily import daily_seed, daily_throw
from wette.formats.meta import daily_date, has_real_dice
from wette.formats.tables import LEVELS
from wette.ui.play.scene_builder import next_chooser, scene_of
from wette.ui.state.effects import Sound
from wette.ui.state.frame import PlayScreen
from wette.ui.state.jobs import Job, Pause, Roll, Thinking
from wette.ui.state.live_game import LiveGame, live
from wette.ui.state.messages import Done
from wette.ui.state.model import Model, Step
from wette.ui.state.par import par_job
from wette.ui.state.scene import Scene
from wette.ui.state.selection import (
    Animation,
    Coaching,
    Entering,
    Passing,
    Picking,
    Selection,
    Throwing,
    Watching,
)
from wette.ui.words.story import was_spoiled

# How long the reveal waits for tumbling dice and lingers on a card that was rolled away, and how
# long each final score takes to count up. Sounds are timed by these, so they must match
# static/css/play/reveal.css.
LEAD_SECONDS, LINGER_SECONDS, COUNT_SECONDS = 1.3, 1.4, 0.8


@dataclass(frozen=True)
class ChooseMove(Thinking):
    """Asks a computer player for its move, which is the result."""

    level: str
    view: View
    seed: int | None = None  # replaces the random seed in a game of the day

    def work(self, seed: int) -> Generator[None, None, object]:
        """Computes the player's move in slices. The job's own seed, if it has one, overrides
        `seed`.
        """
        from wette.strategy.players import bot

        # A record from the arena can name a player that the app does not have.
        level = self.level if self.level in LEVELS else "expert"
        return bot(level, self.seed or seed).think(self.view)


@dataclass(frozen=True)
class AskCoach(Thinking):
    """Computes the coach's figures, and its hint if one is wanted. The result is a `Coaching`."""

    view: View
    language: str
    wants_hint: bool = False

    def work(self, seed: int) -> Generator[None, None, object]:
        """Computes the coach's advice for the view in slices. `seed` fixes its random choices."""
        from wette.ui.play.coaching import compute_coaching

        return compute_coaching(self.view, self.language, self.wants_hint, seed)


def beat_seconds(cards: int) -> float:
    """Returns how long the reveal spends on each card, if it turns up this many."""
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
        known = seen.outcomes if seen else ()
        pairs = zip_longest(after.revealed.outcomes, known)
        turning = tuple(new for new, _ in dropwhile(lambda pair: pair[0] == pair[1], pairs))
        sounds += _reveal_sounds(after.revealed, turning, LEAD_SECONDS if tumbling else 0)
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
    selection = Entering.blank(frozenset()) if has_real_dice(game) else Throwing()
    return model.after_move(game, selection)


def show_final_scores(model: Model, game: Game) -> Step:
    """Goes to the final screen, which counts the scores up from the last rank to the first."""
    seats = len(game.table.seats)
    sounds = [Sound("score", beat * COUNT_SECONDS) for beat in range(1, seats)]
    sounds.append(Sound("win", seats * COUNT_SECONDS + 0.3))
    return Step(replace(model, ending="final", animation=Animation(revealing=seats)), tuple(sounds))


def due_job(model: Model) -> Job | None:
    """Returns the one thing that the game is waiting for, unless that is a person."""
    game, scene = model.game, scene_of(model)
    if game is None or scene is None or scene.screen in (PlayScreen.SHOW, PlayScreen.ENTER):
        return None
    if game.phase is Phase.OVER:  # It starts during the last reveal, to be ready for the final.
        return par_job(model, daily_date(game))
    playing = live(game)
    if scene.view.phase is Phase.RETHROW or isinstance(model.selection, Throwing):
        return Roll(playing.moment, dice_due(scene.view))
    if model.dialog or not model.visible:
        return None
    return _computer_job(playing, scene) or _coach_job(model, playing.as_shown, scene)


def apply_job(model: Model, done: Done) -> Step:
    """Applies the result of the job that `due_job` returned."""
    game, selection = model.game, model.selection
    assert game is not None
    match done.job, done.result:
        case Roll(), Throw() as throw:
            day = daily_date(game)
            return make_move(model, game, daily_throw(day, live(game).view()) if day else throw)
        case ChooseMove(), Bet() as bet if game.play(bet).phase is Phase.BET:
            # A person may be choosing at this moment, and keeps their selection.
            model = replace(model, game=game.play(bet))
        case ChooseMove(), Bet() as bet:
            # The dice may still be tumbling, so their animation goes on.
            after, effects = make_move(model, game, bet)
            return Step(replace(after, animation=model.animation), effects)
        case ChooseMove(), Reroll() | Stand() as plan:
            model = model.after_move(game, Watching(plan))
        case Pause(reason="plan"), _ if isinstance(selection, Watching) and selection.plan:
            return make_move(model, game, selection.plan)
        case Pause(reason="dice"), _:
            model = replace(model, selection=Watching())
        case Pause(reason="throw"), _:
            model = ask_for_throw(model, game)
        case AskCoach(), Coaching() as coaching:
            model = replace(model, coaching=coaching)
    return Step(model)


def _computer_job(playing: LiveGame, scene: Scene) -> Job | None:
    """Returns a computer player's next decision or pause, or None if people have to act."""
    game, view = playing.game, scene.view
    levels = [seat.bot for seat in game.table.seats]
    for seat in view.waiting:
        if (level := levels[seat]) is not None:
            return ChooseMove(level, playing.view(seat), daily_seed(game))
    if (level := levels[view.active]) is None:
        return None
    if view.phase is Phase.STEER:
        if not isinstance(scene.selection, Watching):
            return Pause(playing.moment, "dice", 1.4)
        if scene.plan:
            return Pause(playing.moment, "plan", 1.3)
        return ChooseMove(level, playing.view(view.active), daily_seed(game))
    if scene.screen is PlayScreen.THROW:  # People who have own cards to deal tap when ready.
        return None if scene.card_holders else Pause(playing.moment, "throw", 1.2)
    # A result waits for a tap, unless all seats are computer players.
    if view.phase is Phase.THROW and None not in levels:
        past = view.settled[-1]
        cards, spoiled = len(past.outcomes), sum(was_spoiled(past, o) for o in past.outcomes)
        seconds = 3 + cards * beat_seconds(cards) + spoiled * LINGER_SECONDS
        return Pause(playing.moment, "throw", seconds)
    return None


def _coach_job(model: Model, playing: LiveGame, scene: Scene) -> Job | None:
    """Returns the coach's job, if a coached person is deciding and its advice is not ready."""
    if not scene.has_coach:
        return None
    coaching = model.coaching
    if coaching and coaching.language == model.language and (coaching.hint or not model.wants_hint):
        return None
    return AskCoach(playing.view(scene.acting_seat), model.language, model.wants_hint)


def _reveal_sounds(past: Round, outcomes: tuple[Outcome, ...], lead: float) -> Iterator[Sound]:
    """Yields the sounds that turn and score each card, in a reveal `lead` seconds from now."""
    length = beat_seconds(len(outcomes))
    for beat, outcome in enumerate(outcomes):
        yield Sound("flip", lead + (beat + 0.2) * length)
        lead += LINGER_SECONDS * was_spoiled(past, outcome)
        if outcome.scorer is not None:
            yield Sound("score", lead + (beat + 0.85) * length)
