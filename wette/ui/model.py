"""All that the page knows at one moment."""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from typing import NamedTuple

from wette.engine.cards import Deck
from wette.engine.game import Game
from wette.formats.settings import Lineup, Settings
from wette.ui.chores import Chore
from wette.ui.effects import Effect
from wette.ui.frame import Frame
from wette.ui.i18n import LANGUAGES
from wette.ui.messages import Done, Input, Reply
from wette.ui.notices import Notice
from wette.ui.turn import Turn


@dataclass(frozen=True)
class Dialog:
    name: str
    subject: str = ""


@dataclass(frozen=True)
class Device:
    """What the browser tells us about itself."""

    language: str = "en"
    download: str | None = None  # the address of the one-file game
    licences: str | None = None


@dataclass(frozen=True)
class Model:
    device: Device = Device()
    settings: Settings = Settings()
    lineup: Lineup = Lineup()
    decks: tuple[Deck, ...] = ()  # the player's own
    game: Game | None = None
    turn: Turn = Turn()
    dialog: Dialog | None = None
    page: "Page | None" = None
    notice: Notice | None = None
    unreadable: tuple[str, ...] = ()  # stored texts that were set aside
    unsaved: bool = False  # the player was told that storage fails
    visible: bool = True
    crashed: bool = False

    @property
    def language(self) -> str:
        chosen = self.settings.language
        return chosen if chosen is not None and chosen in LANGUAGES else self.device.language


class Step(NamedTuple):
    model: Model
    effects: tuple[Effect, ...] = ()


class Page(ABC):
    """A place away from the table, such as the history. The game waits while one is open.

    Each is a module in `wette.ui.pages` with `enter(model, argument) -> Step`, loaded on
    first use. The page's own state lives in its subclass, a frozen dataclass.
    """

    @abstractmethod
    def update(self, model: Model, message: Input | Reply | Done) -> Step: ...

    @abstractmethod
    def draw(self, model: Model) -> Frame: ...

    def chore(self) -> Chore | None:
        return None

    def back(self) -> "Page | None":
        """Where Back leads; None is the table."""
        return None
