"""Turns a model and a message into the next model, and says which jobs a model waits for.

This module only dispatches to the features, and adds what is common to all: saving and muting.
"""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from itertools import chain

from wette.formats.identity import people_in
from wette.formats.settings import PREFERENCES
from wette.formats.totals import people_counted, totals_of
from wette.ui import pages
from wette.ui.i18n import in_language
from wette.ui.menu import update as menu
from wette.ui.play import moves
from wette.ui.play import update as play
from wette.ui.play.quick_pass import note_offer
from wette.ui.play.scene_builder import close_hand, scene_of
from wette.ui.seating import learn, learn_lineup
from wette.ui.setup import update as setup
from wette.ui.state import notices
from wette.ui.state.archiving import (
    ArchiveGames,
    archive_job,
    confirm_archived,
    keep_replaced_game,
    refused_games,
)
from wette.ui.state.controls import Go, MenuAction, PageName
from wette.ui.state.effects import Sound
from wette.ui.state.jobs import FindRestore, Job, ReadTotals
from wette.ui.state.messages import (
    Back,
    Blurred,
    Crashed,
    DateChanged,
    Done,
    LinkOpened,
    Message,
    ProblemFound,
    ProblemsSolved,
    SaveAttempted,
    StorageChanged,
    Stored,
    Tap,
    VisibilityChanged,
)
from wette.ui.state.model import Model, Step
from wette.ui.state.par import FindPar
from wette.ui.state.saving import (
    GAME,
    PEOPLE,
    RESTORING,
    WAITING,
    apply_save_result,
    load_stored,
    store_effects,
)
from wette.ui.state.site_deck import on_this_site, with_site_deck


def update(model: Model, message: Message) -> Step:
    """Returns the model after a message, with the effects to perform.

    The effects that save the model are derived here from what changed, so no handler has to ask for
    them.
    """
    with in_language(model.language):
        after, effects = _dispatch(model, message)
    if isinstance(message, StorageChanged):  # What was just read need not be written back.
        return Step(after, effects)
    if isinstance(message, Tap | Back | LinkOpened):
        after = _after_input(model, note_offer(model, after))
    if not after.settings.sound:
        effects = tuple(effect for effect in effects if not isinstance(effect, Sound))
    after = keep_replaced_game(model, after)
    return Step(after, (*effects, *store_effects(model, after)))


def jobs(model: Model) -> tuple[Job, ...]:
    """Returns the jobs that should be running. The game's job waits while a page is open."""
    if model.crashed:
        return ()
    if model.pages:
        due = tuple(job for page in model.pages for job in page.jobs(model))
    else:
        due = (job,) if (job := moves.due_job(model)) else ()
    return (*_background_jobs(model), *due)


def _background_jobs(model: Model) -> Iterator[Job]:
    """Yields the history's jobs that no screen waits for. They run before those of pages."""
    is_restore_watched = any(page.is_restoring for page in model.pages)
    # The set-up screen offers the people of an earlier release's games.
    is_learning = not (model.settings.knows_people or model.pages or scene_of(model))
    for job in (
        FindRestore(model.restoring) if model.restoring and not is_restore_watched else None,
        archive_job(model),
        ReadTotals() if is_learning else None,
    ):
        if job and job not in model.postponed:
            yield job


def _after_input(before: Model, after: Model) -> Model:
    """Adds what follows from any input of the player's, whichever feature has handled it."""
    # Of several open tabs, the one that the player uses decides where the next visit starts.
    if after.opens_on_hand != pages.is_hand_open(after):
        after = replace(after, opens_on_hand=not after.opens_on_hand)
    if (new := after.settings) is not (old := before.settings):
        changed = (n for n in PREFERENCES if n in new.changed or getattr(old, n) != getattr(new, n))
        after = after.with_settings(changed=tuple(changed))
    return replace(after, postponed=()) if after.postponed else after


def _dispatch(model: Model, message: Message) -> Step:
    """Hands a message to its handler. The result of a job that is no longer due is ignored."""
    match message:
        case Tap():
            return _dispatch_tap(model, message)
        case LinkOpened(fragment):
            return Step(pages.open_page(close_hand(model), PageName.OPEN, fragment))
        case Done(job) if job not in jobs(model):
            return Step(model)
        case Done(ArchiveGames() | FindRestore() as job, None):
            return Step(_postpone(model, job))
        case Done(ArchiveGames() as job):
            return Step(_learn_archived(confirm_archived(model, job), job))
        case Done(FindRestore(), has_games):
            from wette.ui.pages.shared.restoring import settle_interrupted

            return Step(settle_interrupted(model, bool(has_games)))
        case Done(ReadTotals(), totals):
            if isinstance(totals, Counter):  # Games that wait for the history count already.
                totals = sum(map(totals_of, refused_games(model)), totals)
            model = _learn_history(model, totals)
            return (
                pages.deliver_result(model, Done(ReadTotals(), totals))
                if model.pages
                else Step(model)
            )
        case Done(FindPar(day), int(par)):
            return Step(replace(model, par=(day, par)))
        case Done():
            return (
                pages.deliver_result(model, message)
                if model.pages
                else moves.apply_job(model, message)
            )
        case Back():
            return Step(_back(model))
        case StorageChanged(stored, first):
            after, effects = load_stored(model, stored)
            after, stores = _begin_visit(after, stored) if first else _follow_tab(after, stored)
            return Step(pages.sync_hand(model, after, first), (*effects, *stores))
        case DateChanged(today):
            return Step(replace(model, today=today))
        case Blurred():
            return Step(_hide_secrets(model))
        case VisibilityChanged(visible):
            return Step(replace(model if visible else _hide_secrets(model), visible=visible))
        case SaveAttempted():
            return Step(apply_save_result(model, message))
        case ProblemFound(notice):
            return Step(replace(model, notice=notice))
        case ProblemsSolved(notices):
            return Step(model.without_notice(*notices))
        case Crashed():
            return Step(replace(model.with_game(model.game), crashed=True, pages=()))


def _begin_visit(model: Model, stored: Stored) -> Step:
    """Adds the site's deck, and after an earlier release stores the people of its lineup."""
    model, stores = with_site_deck(model, stored)
    is_upgraded = not model.settings.knows_people and not stored.get(PEOPLE)
    after = learn_lineup(model) if is_upgraded else model
    return Step(after, (*stores, *store_effects(model, after)))


def _follow_tab(model: Model, stored: Stored) -> Step:
    """Follows another tab's work on the history, and keeps this site's own choice of deck."""
    if archive_job(model) is None:
        model = model.without_notice(notices.GAMES_WAIT, notices.GAMES_UNSAVED)
    if journal := stored.get(RESTORING):  # The tab that began the restore will complete it.
        model = replace(model, postponed=(*model.postponed, FindRestore(journal)))
    return Step(on_this_site(model))


def _postpone(model: Model, job: ArchiveGames | FindRestore) -> Model:
    """Lets a failed background job wait for the next tap, and says once what that means."""
    if isinstance(job, FindRestore):
        notice = notices.UNCONFIRMED
    else:
        is_at_risk = WAITING in model.unsaved or (job.on_table and GAME in model.unsaved)
        notice = notices.GAMES_UNSAVED if is_at_risk else notices.GAMES_WAIT
    model = replace(model, postponed=(*model.postponed, job))
    return model if job == model.reported else replace(model, notice=notice, reported=job)


def _learn_archived(model: Model, job: ArchiveGames) -> Model:
    """Stores the people of a game that is now in the history. A script's may name new ones."""
    seen = people_in(job.on_table) if job.on_table else ()
    return replace(model, people=learn(model.people, seen))


def _learn_history(model: Model, totals: object) -> Model:
    """Stores the people that the history mentions by name alone. `totals` is None if it refused."""
    counted = people_counted(totals) if isinstance(totals, Counter) else ()
    on_table = people_in(model.game) if model.game else ()
    model = replace(model, people=learn(model.people, chain(counted, on_table)))
    if totals is None:
        return replace(model, postponed=(*model.postponed, ReadTotals()))
    return model if model.settings.knows_people else model.with_settings(knows_people=True)


def _dispatch_tap(model: Model, tap: Tap) -> Step:
    """Hands a tap to the menu, the top page, the game or the set-up."""
    if isinstance(tap.action, Go):
        return Step(_navigate(model, tap))
    if isinstance(tap.action, MenuAction):
        return menu.update(model, tap)
    if model.pages:
        return pages.update(model, tap)
    scene = scene_of(model)
    return play.update(model, scene, tap) if scene else setup.update(model, tap)


def _navigate(model: Model, tap: Tap) -> Model:
    """Handles a `Go` action, which goes back or opens a page."""
    match Go(tap.action):
        case Go.BACK:
            return _back(model)
        case Go.DAILY:
            return pages.open_page(model, PageName.DAILY, "")
        case Go.BY_LINK:
            return pages.open_link_setup(close_hand(model))
        case Go.LINK_GAME:
            return pages.open_page(close_hand(model), PageName.LINK_GAMES, tap.value_as(str))
        case Go.DEAL:
            return pages.open_page(close_hand(model), PageName.DEAL, "")
        case Go.PAGE:  # An open hand is closed, as someone else may hold the device afterwards.
            return pages.open_page(close_hand(model), tap.value_as(PageName), "")
        case Go.PERSON:
            return pages.open_people(model, tap.value_as(str))
        case Go.DECK:
            return pages.open_page(model, PageName.DECKS, tap.value_as(str))


def _hide_secrets(model: Model) -> Model:
    """Closes an open hand and clears picked cards, because someone else may look next."""
    return pages.conceal_secrets(close_hand(model))


def _back(model: Model) -> Model:
    """Closes the innermost thing that is open: a dialog, a page, a hand or the entry of dice."""
    if model.dialog:
        return replace(model, dialog=None)
    return pages.back(model) if model.pages else play.back(model)
