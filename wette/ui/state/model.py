"""The model, which is all of the app's state as one immutable value, and the base of pages."""

from abc import ABC, abstractmethod
from dataclasses import dataclass, field, replace
from datetime import date
from typing import TYPE_CHECKING, Any, ClassVar, Literal, NamedTuple, Self

from wette.engine.cards import Deck
from wette.engine.game import Game
from wette.engine.view import Phase
from wette.formats.hands import Hand
from wette.formats.matches import match_goes_on
from wette.formats.people import People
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

if TYPE_CHECKING:  # Only a device that has such games imports their code.
    from wette.formats.link_games import LinkGames

# Which screen a finished game shows: its last round's result, the final ranking, or the set-up for
# a new game.
Ending = Literal["result", "final", "setup"]


@dataclass(frozen=True)
class Model:
    """The app's whole state. `saving.py` lists the fields that are stored between visits."""

    device: Device = Device()  # what the browser and the site offer
    settings: Settings = Settings()  # the player's preferences and the last lineup
    people: People = People()  # those who have played on this device
    decks: tuple[Deck, ...] = ()  # the decks that were made or imported on this device
    game: Game | None = None  # the current game, which stays after its end until another begins
    ending: Ending = "final"  # the screen to show while `game` is over
    archived: Game | None = None  # the last game from the table that the history has confirmed
    waiting: tuple[str, ...] = ()  # the records of replaced games that it has not confirmed yet
    restoring: str | None = None  # the journal of a restore that is not complete
    link_games: "LinkGames" = ()  # the games played apart by link, the latest to change first
    hand: Hand | None = None  # this phone's cards, in a game that runs on another device
    opens_on_hand: bool = False  # The page of `hand` was in use, so the next visit opens on it.
    selection: Selection = None  # what has been chosen since the last move, and not confirmed
    animation: Animation = Animation()  # what the last move set moving on the screen
    coaching: Coaching | None = None  # the coach's figures for the person who is deciding now
    wants_hint: bool = False  # That person has asked the coach for a hint.
    par: tuple[date, int] | None = None  # the day whose par was last worked out, and that par
    before_family: Lineup | None = None  # the lineup until the family game was switched on
    dialog: Dialog | None = None  # the open dialog, unless it is one that a page manages itself
    pages: "tuple[Page, ...]" = ()  # the stack of open pages, of which the last is showing
    notice: Notice | None = None  # the message at the top of the screen
    # Stored texts that could not be parsed, for the player to export.
    unreadable: tuple[str, ...] = ()
    unsaved: frozenset[str] = frozenset()  # the storage keys whose latest write was refused
    # Background jobs that have failed, or that another tab is seeing to. Each waits for a tap.
    postponed: tuple[Job, ...] = ()
    reported: Job | None = None  # the last of them that got a notice, which is not repeated
    visible: bool = True  # whether the browser's tab can be seen
    # The device's local date. Only pages show it, so a stored first frame never goes out of date.
    today: date = date(1970, 1, 1)
    crashed: bool = False  # Python has raised an exception, so the crash screen is showing.
    is_first_frame: bool = False  # The frame will be stored, so it may show no secret card.

    @property
    def language(self) -> str:
        """The code of the language to use: the one that was chosen, or else the browser's."""
        chosen = self.settings.language
        return chosen if chosen is not None and chosen in LANGUAGES else self.device.language

    @property
    def lineup(self) -> Lineup:
        return self.settings.lineup

    @property
    def is_playing(self) -> bool:
        """Whether a game is in progress, or a match is between two of its games."""
        if self.game is None or self.game.phase is not Phase.OVER:
            return self.game is not None
        return self.ending != "setup" and match_goes_on(self.game)

    @property
    def on_offer(self) -> str:
        """The text of an opened link or file that is neither accepted nor declined yet, or ""."""
        return next((page.on_offer for page in self.pages if page.on_offer), "")

    def without_notice(self, *notices: Notice) -> "Model":
        """Returns the model without its notice, if that is one of these."""
        return replace(self, notice=None) if self.notice in notices else self

    def with_settings(self, **changes: Any) -> "Model":
        return replace(self, settings=replace(self.settings, **changes))

    def with_lineup(self, lineup: Lineup) -> "Model":
        return self.with_settings(lineup=lineup)

    def with_deck(self, key: str) -> "Model":
        """Chooses a deck for the lineup. The family game's equal turns leave with its deck."""
        lineup = replace(self.lineup, deck=key)
        if not self.lineup.is_family_game or lineup.is_family_game:
            return self.with_lineup(lineup)
        rules = replace(lineup.rules, rounds=(self.before_family or Lineup()).rules.rounds)
        return replace(self, before_family=None).with_lineup(replace(lineup, rules=rules))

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
        """Returns the model with this page pushed on top of the stack."""
        return replace(self, pages=(*self.pages, page))

    def swap_page(self, old: "Page", new: "Page") -> "Model":
        """Returns the model with `new` instead of the page `old`, wherever that is in the stack."""
        return replace(self, pages=tuple(new if page is old else page for page in self.pages))

    def without_page(self) -> "Model":
        """Returns the model with the top page closed, after telling the page below it."""
        *below, closed = self.pages
        return replace(self, pages=(*below[:-1], below[-1].on_return(closed)) if below else ())


class Step(NamedTuple):
    """What a handler returns: the next model, and the effects to perform."""

    model: Model
    effects: tuple[Effect, ...] = ()


@dataclass(frozen=True)
class Page(ABC):
    """A screen away from the game, such as the history. The game waits while one is open.

    A subclass holds its state in its fields. A handler returns the new page if only those fields
    change, and a `Step` if it changes more of the model or has effects.
    """

    shows_hand: ClassVar[bool] = False  # whether it shows this phone's own cards

    # The jobs that taps on this page have requested, and that have not answered yet.
    pending_jobs: tuple[Job, ...] = field(default=(), kw_only=True)
    # The text of the opened link or file that this page asks the player to accept or decline.
    on_offer: str = field(default="", kw_only=True)

    @property
    def is_restoring(self) -> bool:
        """Whether the page is storing a backup's games, and so will complete that restore."""
        return False

    @abstractmethod
    def draw(self, model: Model) -> Frame:
        """Returns the page's frame."""

    @abstractmethod
    def update(self, model: Model, tap: Tap) -> "Page | Step":
        """Handles a tap on one of the page's own controls."""

    def jobs(self, model: Model) -> tuple[Job, ...]:
        """Returns the jobs that the page waits for. A subclass may add some from its state."""
        return self.pending_jobs

    def with_job(self, job: Job) -> Self:
        """Returns the page with one more job to wait for."""
        return replace(self, pending_jobs=(*self.pending_jobs, job))

    def on_done(self, model: Model, done: Done) -> "Page | Step":
        """Handles the result of one of the page's jobs."""
        return self

    def back(self) -> "Page | None":
        """Handles Back. Returns the page with its dialog closed, or None to close the page."""
        return None

    def without_secrets(self) -> "Page":
        """Returns the page with any secret cleared, because someone else may see it next."""
        return self

    def on_return(self, closed: "Page") -> "Page":
        """Returns the page as it should show again, now that the one above it is `closed`."""
        return self
