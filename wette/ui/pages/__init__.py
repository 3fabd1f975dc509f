"""Places away from the table, as a stack. Each is imported on first use."""

from dataclasses import replace

from wette.ui.state.actions import PageName
from wette.ui.state.messages import Done, Input
from wette.ui.state.model import Model, Page, Step


def enter(model: Model, name: PageName, argument: str) -> Model:
    """Starts a new stack."""
    model = replace(model, pages=(), dialog=None)
    match name:
        case PageName.DEAL:
            from wette.ui.pages.deal import Deal

            return model.with_page(Deal()) if model.game else model
        case PageName.DECKS:
            from wette.ui.pages.decks.shelf import enter_decks

            return enter_decks(model, argument)
        case PageName.HISTORY:
            from wette.ui.pages.history.tabs import History

            return model.with_page(History())
        case PageName.LESSON:
            from wette.ui.pages.lesson import lesson

            return model.with_page(lesson(model))
        case PageName.OPEN:
            from wette.ui.pages.open.chooser import Chooser, page_for

            return model.with_page(page_for(argument) if argument else Chooser())
        case PageName.REVIEW:
            from wette.ui.pages.review import Reviewing

            return model.with_page(Reviewing.of(model.game)) if model.game else model
        case PageName.SHARE:
            from wette.ui.pages.share import Share

            return model.with_page(Share.of(model.game)) if model.game else model


def update(model: Model, tap: Input) -> Step:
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


def _step(model: Model, page: Page, outcome: Page | Step) -> Step:
    return outcome if isinstance(outcome, Step) else Step(model.swapping(page, outcome))
