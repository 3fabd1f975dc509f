"""The names of what controls do, which the HTML carries as `data-action`.

Each feature lists its actions in a subclass of `Action`. It handles them in one `match` that
returns in every case, so mypy reports an action that nothing handles.
"""

from enum import StrEnum


class Action(StrEnum):
    """The base of each feature's enum of actions. A member's text is its `data-action`.

    A feature handles its actions in one `match` that returns in every case, so mypy reports an
    action that nothing handles.
    """


class Go(Action):
    """The actions that lead to another screen."""

    BACK = "back"
    DEAL = "deal"  # opens the page that hands out own cards
    DECK = "open-own-deck"  # opens the deck editor on the deck whose key is its value
    PAGE = "page"  # opens the page whose `PageName` is its value


class PageName(StrEnum):
    """The pages that `Go.PAGE` can open."""

    DAILY = "daily"
    DEAL = "deal"
    DECKS = "decks"
    HAND = "hand"
    HISTORY = "history"
    LESSON = "lesson"
    OPEN = "open"
    REVIEW = "review"
    RIVALS = "rivals"
    SHARE = "share"


class MenuAction(Action):
    """The actions of the menu, the notices and the crash screen. They work on any screen."""

    MENU = "menu"
    RULES = "rules"
    PRINT = "print"
    DISMISS = "dismiss"  # closes the notice
    LANGUAGE = "language"
    THEME = "theme"
    SOUND = "sound"
    QUICK_PASS = "quick-pass"
    SHORTCUTS = "shortcuts"
    EXPORT = "export"
    EXPORT_UNREADABLE = "export-unreadable"
    SAVE_READY = "save-ready"  # downloads the file that the notice holds
    ASK_ABANDON = "ask-abandon"  # opens the dialog that asks for a confirmation
    ABANDON = "abandon"  # ends the game, and its match if it has one
    ABANDON_GAME = "abandon-game"  # restarts one game of a match
    RECOVER = "recover"  # leaves the crash screen
