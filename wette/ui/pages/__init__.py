"""Places away from the table, as a stack. Each is imported on first use."""

from dataclasses import replace

from wette.ui.state.actions import PageName
from wette.ui.state.messages import Done, Tap
from wette.ui.state.model import Model, Page, Step
from wette.ui.state.selection import Animation


def enter(model: Model, name: PageName, argument: str, time: str = "") -> Model:
    """Starts a new stack."""
    # The animation is dropped, or Back would play it again.
    model = replace(model, pages=(), dialog=None, animation=Animation())
    match name:
        case PageName.DAILY:
            from wette.ui.pages.alone.daily import Daily

            return model.with_page(Daily.opened(model, time))
        case PageName.DEAL:
            from wette.ui.pages.deal import Deal

            return model.with_page(Deal(model.game.before_this_round())) if model.game else model
        case PageName.DECKS:
            from wette.ui.pages.decks.deck import DeckPage
            from wette.ui.pages.decks.shelf import Shelf

            model = model.with_page(Shelf())
            return model.with_page(DeckPage(argument)) if argument else model
        case PageName.HAND:
            from wette.ui.pages.own_hand.holding import hold

            return hold(model)
        case PageName.HISTORY:
            from wette.ui.pages.history.tabs import History

            return model.with_page(History())
        case PageName.LESSON:
            from wette.ui.pages.lesson import lesson

            return model.with_page(lesson(model))
        case PageName.OPEN:
            from wette.ui.pages.open.chooser import Chooser, opened

            return opened(model, argument) if argument else model.with_page(Chooser())
        case PageName.REVIEW:
            from wette.ui.pages.review import Reviewing

            return model.with_page(Reviewing.of(model.game)) if model.game else model
        case PageName.RIVALS:
            from wette.ui.pages.alone.rivals import Rivals

            return model.with_page(Rivals.opened(model, time))
        case PageName.SHARE:
            from wette.ui.pages.share import Share

            return model.with_page(Share.of(model.game)) if model.game else model


def update(model: Model, tap: Tap) -> Step:
    page = model.pages[-1]
    return _step(model, page, page.update(model, tap))


def answered(model: Model, done: Done) -> Step:
    """The answer goes to the page that asked, wherever it now lies in the stack."""
    asker = next(page for page in model.pages if done.job in page.jobs(model))
    page = replace(asker, asked=tuple(job for job in asker.asked if job != done.job))
    model = model.swapping(asker, page)
    return _step(model, page, page.answered(model, done))


def back(model: Model) -> Model:
    page = model.pages[-1]
    return model.swapping(page, closed) if (closed := page.back()) else model.without_page()


def concealed(model: Model) -> Model:
    return model.swapping(model.pages[-1], model.pages[-1].concealed()) if model.pages else model


def hold_hand(model: Model) -> bool:
    return any(page.holds_hand for page in model.pages)


def synced(before: Model, after: Model, first: bool) -> Model:
    """A visit starts on the hand that was in use. A tab that is open already stays where it is."""
    if (first and after.holding) or (hold_hand(after) and after.hand != before.hand):
        return enter(after, PageName.HAND, "") if after.hand else replace(after, pages=())
    return after


def _step(model: Model, page: Page, outcome: Page | Step) -> Step:
    return outcome if isinstance(outcome, Step) else Step(model.swapping(page, outcome))
