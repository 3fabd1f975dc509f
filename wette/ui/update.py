"""The one way the page changes: update(model, message) gives a new model and its effects."""

from dataclasses import replace

from wette.ui import notices
from wette.ui.chores import Pause
from wette.ui.effects import Sound
from wette.ui.flow.menu import anywhere
from wette.ui.flow.moves import fresh_turn
from wette.ui.flow.pace import chore, finish
from wette.ui.flow.rounds import at_table
from wette.ui.flow.setup import at_setup
from wette.ui.i18n import speaking
from wette.ui.messages import Back, Crashed, Done, Input, Message, Reply, Seen, Synced, Trouble
from wette.ui.model import Model, Step
from wette.ui.saving import archives, restored, saves
from wette.ui.stage import scene_of
from wette.ui.turn import Turn


def update(model: Model, message: Message) -> Step:
    if isinstance(message, Synced):
        return restored(model, message.stored)
    with speaking(model.language):
        after, effects = answer(model, message)
    if not after.settings.sound:
        effects = tuple(effect for effect in effects if not isinstance(effect, Sound))
    return Step(after, (*effects, *saves(model, after), *archives(model, after)))


def answer(model: Model, message: Message) -> Step:
    """The update without its saving, which lets the tutorial play on a table of its own."""
    match message:
        case Back() | Input("back"):
            return Step(_back(model))
        case Input():
            return _input(model, message)
        case Done() | Reply() if model.page:
            return model.page.update(model, message)
        case Done(done, result) if model.game and done == chore(model):
            return finish(model, model.game, done, result)
        case Seen(visible):
            return Step(replace(model if visible else curtained(model), visible=visible))
        case Trouble(notices.UNSAVED) if model.unsaved:
            pass  # It would come back with every move.
        case Trouble(notice):
            unsaved = model.unsaved or notice is notices.UNSAVED
            return Step(replace(model, unsaved=unsaved, notice=notice))
        case Crashed():
            turn = fresh_turn(model.game)
            return Step(replace(model, crashed=True, turn=turn, page=None, dialog=None))
    return Step(model)


def _input(model: Model, tap: Input) -> Step:
    if tap.action == "page":  # Someone else may hold the device on the way back.
        model = curtained(model)
    if step := anywhere(model, tap):
        return step
    if model.crashed:
        return Step(replace(model, crashed=tap.action != "recover"))
    if model.page:
        return model.page.update(model, tap)
    scene = scene_of(model)
    if scene is None or model.game is None:
        return at_setup(model, tap)
    if tap.action == "hurry" and isinstance(pause := chore(model), Pause):
        return finish(model, model.game, pause, None)
    return at_table(model, model.game, scene, tap)


def _back(model: Model) -> Model:
    if model.dialog:
        return replace(model, dialog=None)
    if model.page:
        return replace(model, page=model.page.back())
    if model.turn.throwing:
        return replace(model, turn=Turn(held=model.turn.held))
    return curtained(model)


def curtained(model: Model) -> Model:
    """The hand closed, and with it all that could tell of a selection."""
    scene = scene_of(model)
    if scene is None or scene.screen != "hand":
        return model
    return replace(model, turn=fresh_turn(model.game), dialog=None)
