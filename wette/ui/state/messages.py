"""Messages: the events that can happen to the app. `update` answers each with a new model."""

from collections.abc import Mapping
from dataclasses import dataclass
from datetime import date
from typing import TypeVar

from wette.ui.state.controls import Action
from wette.ui.state.jobs import Job
from wette.ui.state.notices import Notice

# Texts by their storage keys. None stands for a key that is absent or was removed.
Stored = Mapping[str, str | None]


@dataclass(frozen=True)
class Input:
    """The browser's report that a control was used. The loop turns it into a `Tap`, or drops it."""

    action: str  # the control's `data-action` or `data-field`
    value: str = ""  # its `data-value`
    text: str = ""  # what a field now holds
    time: str = ""  # as in `Tap`


T = TypeVar("T")


@dataclass(frozen=True)
class Tap:
    """A control on the screen was used, by touch, mouse or keyboard."""

    action: Action
    value: object = None  # the control's own value, or the option that was chosen
    text: str = ""  # what a text field now holds
    time: str = ""  # in ISO 8601, local and with its offset, so it begins with the local day
    nonce: str = ""  # differs for every tap on every device, so that `update` can make new ids

    def value_as(self, kind: type[T]) -> T:
        """Returns the value, which the control was drawn with and which is of this type."""
        assert isinstance(self.value, kind)
        return self.value


@dataclass(frozen=True)
class LinkOpened:
    """The app's address has a fragment, which may hold a game, a deck, a hand or a turn."""

    fragment: str


@dataclass(frozen=True)
class Done:
    """A job has finished. The message is ignored unless the job is still due."""

    job: Job
    result: object = None


@dataclass(frozen=True)
class StorageChanged:
    """These keys have changed in storage from outside this model, such as in another tab."""

    stored: Stored
    first: bool = False  # The visit is starting, and `stored` holds every key.


@dataclass(frozen=True)
class VisibilityChanged:
    """The browser's tab was hidden, or has become visible again."""

    visible: bool


@dataclass(frozen=True)
class DateChanged:
    """The device's local date is another: midnight has passed, or its clock or zone was changed."""

    today: date


@dataclass(frozen=True)
class Blurred:
    """The window has lost the focus. It may still be visible, so computer players go on."""


@dataclass(frozen=True)
class Back:
    """The player pressed the browser's Back button, or Escape in a dialog."""


@dataclass(frozen=True)
class ProblemFound:
    """Something failed in the browser, and this notice tells the player."""

    notice: Notice


@dataclass(frozen=True)
class ProblemsSolved:
    """The problems that these notices report are over, so none of them should be showing."""

    notices: tuple[Notice, ...]


@dataclass(frozen=True)
class SaveAttempted:
    """The loop has tried to write to storage."""

    unsaved: frozenset[str]  # all keys whose newest text is still not stored
    failed: frozenset[str]  # those of them whose write was first refused just now


@dataclass(frozen=True)
class Crashed:
    """Python raised an exception while it handled a message or drew a frame."""


Message = (
    Tap
    | LinkOpened
    | Done
    | StorageChanged
    | VisibilityChanged
    | DateChanged
    | Blurred
    | Back
    | ProblemFound
    | ProblemsSolved
    | SaveAttempted
    | Crashed
)
