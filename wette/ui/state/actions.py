"""What a control does: its `data-action`.

Each feature lists its actions in a subclass and handles them in one `match` that returns in every
case, so mypy names an action that nothing handles. Those here are on offer on any screen.
"""

from enum import StrEnum


class Action(StrEnum):
    """The base of each feature's enum of actions."""


class Go(Action):
    """The actions that lead to another screen."""

    BACK = "back"
    DEAL = "deal"  # opens the page that hands out own cards
    DECK = "open-own-deck"  # opens the deck editor on the deck whose key is its value
    PAGE = "page"  # opens the page whose `PageName` is its value


class PageName(StrEnum):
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
    MENU = "menu"
    RULES = "rules"
    PRINT = "print"
    DISMISS = "dismiss"
    LANGUAGE = "language"
    THEME = "theme"
    SOUND = "sound"
    QUICK_PASS = "quick-pass"
    SHORTCUTS = "shortcuts"
    EXPORT = "export"
    EXPORT_UNREADABLE = "export-unreadable"
    SAVE_READY = "save-ready"
    ASK_ABANDON = "ask-abandon"
    ABANDON = "abandon"
    ABANDON_GAME = "abandon-game"  # of a match, which goes on
    RECOVER = "recover"
