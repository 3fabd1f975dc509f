"""Everything that can happen to the page. `update` answers each with a new model."""

from collections.abc import Mapping
from dataclasses import dataclass

from wette.ui.chores import Chore
from wette.ui.notices import Notice

Stored = Mapping[str, str | None]


@dataclass(frozen=True)
class Input:
    """A control was used: its `data-action`, its `data-value`, and what a field now holds."""

    action: str
    value: str = ""
    text: str = ""
    time: str = ""


@dataclass(frozen=True)
class Done:
    """A chore is finished. It counts only while the model still asks for that chore."""

    chore: Chore
    result: object = None


@dataclass(frozen=True)
class Reply:
    """What an effect asked for has arrived, under the name that the effect gave."""

    name: str
    result: object = None


@dataclass(frozen=True)
class Synced:
    """Another tab changed these keys. None is one that was removed."""

    stored: Stored


@dataclass(frozen=True)
class Seen:
    """The page was hidden, or is in sight again."""

    visible: bool


@dataclass(frozen=True)
class Back:
    """The browser's Back, or Escape in a dialog."""


@dataclass(frozen=True)
class Trouble:
    """Something outside the game went wrong."""

    notice: Notice


@dataclass(frozen=True)
class Crashed:
    """Python raised while it handled a message or drew the page."""


Message = Input | Done | Reply | Synced | Seen | Back | Trouble | Crashed
