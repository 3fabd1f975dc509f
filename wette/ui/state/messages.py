"""Everything that can happen to the page. `update` answers each with a new model."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import TypeVar

from wette.ui.state.actions import Action
from wette.ui.state.jobs import Job
from wette.ui.state.notices import Notice

Stored = Mapping[str, str | None]


@dataclass(frozen=True)
class Input:
    """The browser's report that a control was used. The loop turns it into a `Tap`, or drops it."""

    action: str  # the control's `data-action` or `data-field`
    value: str = ""  # its `data-value`
    text: str = ""  # what a field now holds
    time: str = ""


T = TypeVar("T")


@dataclass(frozen=True)
class Tap:
    """A control on the screen was used, by touch, mouse or keyboard."""

    action: Action
    value: object = None  # the control's own value, or the option that was chosen
    text: str = ""  # what a text field now holds
    time: str = ""  # in ISO 8601, local and with its offset, so it begins with the local day

    def value_as(self, kind: type[T]) -> T:
        """Returns the value, which the control was drawn with and which is of this type."""
        assert isinstance(self.value, kind)
        return self.value


@dataclass(frozen=True)
class LinkOpened:
    """The address held a link."""

    fragment: str


@dataclass(frozen=True)
class Done:
    """A job is finished. It counts only while the model still asks for that job."""

    job: Job
    result: object = None


@dataclass(frozen=True)
class StorageChanged:
    """Another tab changed these keys. None is one that was removed."""

    stored: Stored
    first: bool = False  # They are what the visit starts with.


@dataclass(frozen=True)
class VisibilityChanged:
    """The page was hidden, or is in sight again."""

    visible: bool


@dataclass(frozen=True)
class Blurred:
    """The window lost the focus. It may still be in sight, so the game goes on."""


@dataclass(frozen=True)
class Back:
    """The browser's Back, or Escape in a dialog."""


@dataclass(frozen=True)
class ProblemFound:
    """Something outside the game went wrong."""

    notice: Notice


@dataclass(frozen=True)
class ProblemsSolved:
    """What these notices tell of is over."""

    notices: tuple[Notice, ...]


@dataclass(frozen=True)
class Saved:
    """The keys that storage lacks the newest text of, and those of them that `failed` just now."""

    unsaved: frozenset[str]
    failed: frozenset[str]


@dataclass(frozen=True)
class Crashed:
    """Python raised while it handled a message or drew the page."""


Message = (
    Tap
    | LinkOpened
    | Done
    | StorageChanged
    | VisibilityChanged
    | Blurred
    | Back
    | ProblemFound
    | ProblemsSolved
    | Saved
    | Crashed
)
