"""One drawing of the app, ready for the browser, and the names of the screens."""

from dataclasses import dataclass
from enum import StrEnum

from wette.ui.state.controls import Control, Html
from wette.ui.state.messages import Input, Tap


class PlayScreen(StrEnum):
    """The values of `<body data-screen>` during a game."""

    THROW = "throw"
    ENTER = "enter"
    CURTAIN = "curtain"
    HAND = "hand"
    SHOW = "show"
    STEER = "steer"
    WATCH = "watch"
    RESULT = "result"
    FINAL = "final"


class Screen(StrEnum):
    """The values of `<body data-screen>` outside a game: the set-up, a crash, and the pages."""

    SETUP = "setup"
    CRASH = "crash"
    BOX = "box"
    CARD = "card"
    DAILY = "daily"
    DEAL = "deal"
    DECK = "deck"
    DECKS = "decks"
    GREETING = "greeting"
    HISTORY = "history"
    LESSON_END = "lesson-end"
    LINK_GAMES = "link-games"
    OPEN = "open"
    OWN_HAND = "own-hand"
    PEOPLE = "people"
    PRINT = "print"
    REPLAY = "replay"
    REVIEW = "review"
    RIVALS = "rivals"
    SEND = "send"
    SHARE = "share"
    TAKE_HAND = "take-hand"


@dataclass(frozen=True)
class Frame:
    """A screen as HTML, with the dialog that is open over it, if any."""

    screen: Screen | PlayScreen  # the value of `<body data-screen>`
    html: Html
    moment: str = ""  # When it changes, the focus moves to the heading as on a new screen.
    seat: int | None = None  # the value of `<body data-seat>`: whose curtain or cards are showing
    dialog: Html = Html()  # empty while no dialog is open
    # A screen reader reads it from the first line that changes, and in a reveal a line a beat.
    announcement: str = ""
    recap: str = ""  # what a screen reader says when the player asks how the game stands

    @property
    def controls(self) -> tuple[Control, ...]:
        """The controls within reach: those of the open dialog, or else those of the screen."""
        return (self.dialog or self.html).controls

    def tap_for(self, report: Input) -> Tap | None:
        """Returns the tap that the browser reports, or None if no enabled control matches it.

        Only such taps reach `update`, so no handler has to check its screen or parse its value.
        """
        for control in self.controls:
            if (
                control.enabled
                and control.action == report.action
                and control.data_value == report.value
            ):
                if control.options is None:
                    return Tap(control.action, control.value, report.text, report.time)
                for option in control.options:
                    if str(option) == report.text:
                        return Tap(control.action, option, time=report.time)
        return None
