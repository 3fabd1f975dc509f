"""All that the page knows at one moment."""

from abc import ABC, abstractmethod
from dataclasses import dataclass, field, replace
from typing import ClassVar, Literal, NamedTuple, Self

from wette.engine.cards import Deck
from wette.engine.game import Game
from wette.engine.view import Phase
from wette.formats.hands import Hand
from wette.formats.matches import match_goes_on
from wette.formats.settings import Lineup, Settings
from wette.ui.i18n import LANGUAGES
from wette.ui.state.device import Device
from wette.ui.state.dialogs import Dialog
from wette.ui.state.effects import Effect
from wette.ui.state.frame import Frame
from wette.ui.state.jobs import Job
from wette.ui.state.messages import Done, Tap
from wette.ui.state.notices import Notice
from wette.ui.state.selection import Animation, Coaching, Selection

# Where a finished game was left: on its last result, on its ranking, or for a new set-up.
Ending = Literal["result", "final", "setup"]


@dataclass(frozen=True)
class Model:
    device: Device = Device()
    settings: Settings = Settings()
    decks: tuple[Deck, ...] = ()  # the player's own
    game: Game | None = None
    ending: Ending = "final"
    hand: Hand | None = None  # this phone's, in a game on another device
    holding: bool = False  # The hand was in use, so the next visit starts there.
    selection: Selection = None
    animation: Animation = Animation()
    coaching: Coaching | None = None  # for the person who is deciding now
    wants_hint: bool = False
    dialog: Dialog | None = None
    pages: "tuple[Page, ...]" = ()  # a stack; the last one is in sight
    notice: Notice | None = None
    unreadable: tuple[str, ...] = ()  # stored texts that were set aside
    unsaved: frozenset[str] = frozenset()  # the keys that storage has refused
    visible: bool = True
    crashed: bool = False

    @property
    def language(self) -> str:
        chosen = self.settings.language
        return chosen if chosen is not None and chosen in LANGUAGES else self.device.language

    @property
    def lineup(self) -> Lineup:
        return self.settings.lineup

    @property
    def is_playing(self) -> bool:
        """A match between two of its games is in progress too."""
        if self.game is None or self.game.phase is not Phase.OVER:
            return self.game is not None
        return self.ending != "setup" and match_goes_on(self.game)

    @property
    def offered_link(self) -> str:
        """The link that was opened, and is neither taken nor declined yet."""
        return next((page.offered for page in self.pages if page.offered), "")

    def without_notice(self, *over: Notice) -> "Model":
        return replace(self, notice=None) if self.notice in over else self

    def with_lineup(self, lineup: Lineup) -> "Model":
        return replace(self, settings=replace(self.settings, lineup=lineup))

    def with_game(self, game: Game | None) -> "Model":
        """Returns the model with this game on the table, nothing chosen and no dialog open."""
        return replace(self.after_move(game), dialog=None)

    def after_move(
        self, game: Game | None, selection: Selection = None, animation: Animation | None = None
    ) -> "Model":
        """Returns the model with this game, and without all that belonged to the move before."""
        return replace(
            self,
            game=game,
            selection=selection,
            animation=animation or Animation(),
            coaching=None,
            wants_hint=False,
        )

    def with_page(self, page: "Page") -> "Model":
        return replace(self, pages=(*self.pages, page))

    def swapping(self, old: "Page", new: "Page") -> "Model":
        return replace(self, pages=tuple(new if page is old else page for page in self.pages))

    def without_page(self) -> "Model":
        *below, left = self.pages
        return replace(self, pages=(*below[:-1], below[-1].resumed(left)) if below else ())


class Step(NamedTuple):
    model: Model
    effects: tuple[Effect, ...] = ()


@dataclass(frozen=True)
class Page(ABC):
    """A place away from the table, such as the history. The game waits while one is open.

    A page's state is its fields. Where only they change, a method returns the new page.
    """

    holds_hand: ClassVar[bool] = False

    asked: tuple[Job, ...] = field(default=(), kw_only=True)
    offered: str = field(default="", kw_only=True)  # the link that it waits for an answer to

    @abstractmethod
    def draw(self, model: Model) -> Frame: ...

    @abstractmethod
    def update(self, model: Model, tap: Tap) -> "Page | Step": ...

    def jobs(self, model: Model) -> tuple[Job, ...]:
        return self.asked

    def asking(self, job: Job) -> Self:
        """The page, waiting for a job that a tap asked for."""
        return replace(self, asked=(*self.asked, job))

    def answered(self, model: Model, done: Done) -> "Page | Step":
        return self

    def back(self) -> "Page | None":
        """The page with its open dialog closed. With None, Back leaves it."""
        return None

    def concealed(self) -> "Page":
        """The page without what is secret, as someone else may see it next."""
        return self

    def resumed(self, left: "Page") -> "Page":
        """The page when it is in sight again, after the one above it was `left`."""
        return self
