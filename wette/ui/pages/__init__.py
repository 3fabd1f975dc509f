"""The stack of pages: screens away from the game, such as the history or the deck editor.

This module opens pages and routes messages to them. Each page is imported when it is first opened,
so that none of them slows the app's start.
"""

from dataclasses import replace

from wette.formats.identity import with_names
from wette.ui.play.scene_builder import scene_of
from wette.ui.state.controls import PageName
from wette.ui.state.jobs import ReadTotals
from wette.ui.state.messages import Done, Tap
from wette.ui.state.model import Model, Page, Step
from wette.ui.state.notices import HAND_ASIDE
from wette.ui.state.selection import Animation, Dealt


def open_page(model: Model, name: PageName, argument: str) -> Model:
    """Opens the named page. All others are closed, but the lesson and the box lead back to them.

    `argument` is a deck's key for DECKS, a game's id for LINK_GAMES and a link for OPEN, or empty.
    """
    # The animation is dropped, or Back would play it again.
    below = conceal_secrets(model).pages if name in (PageName.LESSON, PageName.BOX) else ()
    model = replace(model, pages=below, dialog=None, animation=Animation())
    match name:
        case PageName.BOX:
            from wette.ui.pages.decks.box import BoxPage

            return model.with_page(BoxPage())
        case PageName.DAILY:
            from wette.ui.pages.alone.daily import DailyPage

            return model.with_page(DailyPage())
        case PageName.DEAL:
            from wette.ui.pages.deal import DealPage

            if (game := model.game) is None:
                return model
            model = model if game.moves else replace(model, selection=Dealt())
            return model.with_page(DealPage(with_names(game.before_this_round())))
        case PageName.DECKS:
            from wette.ui.pages.decks import DeckListPage, DeckPage

            model = model.with_page(DeckListPage())
            return model.with_page(DeckPage(argument)) if argument else model
        case PageName.HAND:
            from wette.ui.pages.own_hand import open_hand

            return open_hand(model)
        case PageName.HISTORY:
            from wette.ui.pages.history import HistoryPage

            return model.with_page(HistoryPage())
        case PageName.LESSON:
            from wette.ui.pages.lesson import LessonPage

            return model.with_page(LessonPage.create(model))
        case PageName.LINK_GAMES:
            from wette.ui.pages.by_link.games import LinkGamesPage
            from wette.ui.pages.by_link.turn import TurnPage

            chosen = (TurnPage.create(one) for one in model.link_games if one.id == argument)
            return model.with_page(next(chosen, LinkGamesPage()))
        case PageName.OPEN:
            from wette.ui.pages.open import ChooserPage, open_source

            return open_source(model, argument) if argument else model.with_page(ChooserPage())
        case PageName.PEOPLE:
            return open_people(model, None)
        case PageName.REVIEW:
            from wette.ui.pages.review import ReviewPage

            return (
                model.with_page(ReviewPage.create(model.game, model.people))
                if model.game
                else model
            )
        case PageName.RIVALS:
            from wette.ui.pages.alone.rivals import RivalsPage

            return model.with_page(RivalsPage())
        case PageName.SHARE:
            from wette.ui.pages.share import SharePage

            return (
                model.with_page(SharePage.create(model.game, model.people)) if model.game else model
            )


def open_link_setup(model: Model) -> Model:
    """Closes all pages and opens the set-up of a game by link, unless that is showing already."""
    from wette.ui.pages.by_link.setup import LinkSetupPage

    if model.pages and isinstance(model.pages[-1], LinkSetupPage):
        return model
    return replace(model, pages=(LinkSetupPage.create(model),), animation=Animation())


def open_people(model: Model, person_id: str | None) -> Model:
    """Opens the page of people above the current one, with the dialog of one person if given."""
    from wette.ui.pages.people import PeoplePage

    return model.with_page(PeoplePage(person_id).with_job(ReadTotals()))


def update(model: Model, tap: Tap) -> Step:
    """Hands a tap to the page on top of the stack."""
    page = model.pages[-1]
    return _as_step(model, page, page.update(model, tap))


def deliver_result(model: Model, done: Done) -> Step:
    """Hands a job's result to the page that asked for it, wherever that is in the stack."""
    asker = next(page for page in model.pages if done.job in page.jobs(model))
    page = replace(asker, pending_jobs=tuple(job for job in asker.pending_jobs if job != done.job))
    model = model.swap_page(asker, page)
    return _as_step(model, page, page.on_done(model, done))


def back(model: Model) -> Model:
    """Closes the top page's dialog if it has one open, and otherwise the page itself."""
    page = model.pages[-1]
    if closed := page.back():
        return model.swap_page(page, closed)
    # The first screen has its own way back to a hand. A game's screens have no room for one.
    if page.shows_hand and model.hand and model.hand.is_in_play and scene_of(model):
        model = replace(model, notice=model.notice or HAND_ASIDE)
    return model.without_page()


def conceal_secrets(model: Model) -> Model:
    """Hides any secret on the top page, because someone else may look at the device next."""
    return (
        model.swap_page(model.pages[-1], model.pages[-1].without_secrets())
        if model.pages
        else model
    )


def is_hand_open(model: Model) -> bool:
    """Tells whether the page that makes this phone a player's hand is in the stack."""
    return any(page.shows_hand for page in model.pages)


def sync_hand(before: Model, after: Model, first: bool) -> Model:
    """Opens, resets or closes this phone's hand after the storage was read into the model.

    A visit (`first`) starts on the hand if the last one ended there. Later, only a tab that is
    showing the hand follows another tab's changes to it.
    """
    if (first and after.opens_on_hand) or (is_hand_open(after) and after.hand != before.hand):
        return open_page(after, PageName.HAND, "") if after.hand else replace(after, pages=())
    return after


def _as_step(model: Model, page: Page, result: Page | Step) -> Step:
    """Returns a page's answer as a step. An answer that is a page replaces `page` in the stack."""
    return result if isinstance(result, Step) else Step(model.swap_page(page, result))
