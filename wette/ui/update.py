"""The one way the page changes: update(model, message) gives a new model and its effects."""

from dataclasses import replace

from wette.ui import pages
from wette.ui.i18n import speaking
from wette.ui.menu import update as menu
from wette.ui.play import pace
from wette.ui.play import update as play
from wette.ui.play.stage import close_hand, scene_of
from wette.ui.setup import update as setup
from wette.ui.state.actions import Go, MenuAction, PageName
from wette.ui.state.effects import Sound
from wette.ui.state.jobs import Job
from wette.ui.state.messages import (
    Back,
    Blurred,
    Crashed,
    Done,
    LinkOpened,
    Message,
    ProblemFound,
    ProblemsSolved,
    Saved,
    StorageChanged,
    Tap,
    VisibilityChanged,
)
from wette.ui.state.model import Model, Step
from wette.ui.state.saving import after_saving, archives, restored, saves
from wette.ui.state.site_deck import with_site_deck


def update(model: Model, message: Message) -> Step:
    with speaking(model.language):
        after, effects = _answer(model, message)
    if isinstance(
        message, StorageChanged
    ):  # It came from the storage, so there is nothing to save.
        return Step(after, effects)
    if isinstance(message, Tap | Back | LinkOpened) and after.holding != pages.hold_hand(after):
        after = replace(after, holding=not after.holding)  # The tab that is used decides.
    if not after.settings.sound:
        effects = tuple(effect for effect in effects if not isinstance(effect, Sound))
    return Step(after, (*effects, *saves(model, after), *archives(model, after)))


def jobs(model: Model) -> tuple[Job, ...]:
    """All that the page is waiting for, other than a person."""
    if model.crashed:
        return ()
    if model.pages:
        return tuple(job for page in model.pages for job in page.jobs(model))
    return (job,) if (job := pace.job(model)) else ()


def _answer(model: Model, message: Message) -> Step:
    match message:
        case Tap():
            return _tapped(model, message)
        case LinkOpened(fragment):
            return Step(pages.enter(close_hand(model), PageName.OPEN, fragment))
        case Done(job) if job not in jobs(model):
            return Step(model)
        case Done():
            return pages.answered(model, message) if model.pages else pace.finish(model, message)
        case Back():
            return Step(_back(model))
        case StorageChanged(stored, first):
            after, effects = restored(model, stored)
            after, stores = with_site_deck(after, stored) if first else Step(after)
            return Step(pages.synced(model, after, first), (*effects, *stores))
        case Blurred():
            return Step(_concealed(model))
        case VisibilityChanged(visible):
            return Step(replace(model if visible else _concealed(model), visible=visible))
        case Saved():
            return Step(after_saving(model, message))
        case ProblemFound(notice):
            return Step(replace(model, notice=notice))
        case ProblemsSolved(over):
            return Step(model.without_notice(*over))
        case Crashed():
            return Step(replace(model.with_game(model.game), crashed=True, pages=()))


def _tapped(model: Model, tap: Tap) -> Step:
    if isinstance(tap.action, Go):
        return Step(_go(model, tap))
    if isinstance(tap.action, MenuAction):
        return menu.update(model, tap)
    if model.pages:
        return pages.update(model, tap)
    scene = scene_of(model)
    return play.update(model, scene, tap) if scene else setup.update(model, tap)


def _go(model: Model, tap: Tap) -> Model:
    match Go(tap.action):
        case Go.BACK:
            return _back(model)
        case Go.DEAL:
            return pages.enter(close_hand(model), PageName.DEAL, "")
        case Go.PAGE:  # Someone else may hold the device on the way back.
            return pages.enter(close_hand(model), tap.value_as(PageName), "", tap.time)
        case Go.DECK:
            return pages.enter(model, PageName.DECKS, tap.value_as(str))


def _concealed(model: Model) -> Model:
    return pages.concealed(close_hand(model))


def _back(model: Model) -> Model:
    if model.dialog:
        return replace(model, dialog=None)
    return pages.back(model) if model.pages else play.back(model)
