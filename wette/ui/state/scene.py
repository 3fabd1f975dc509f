"""What a screen is given to draw. It holds a view, so no screen can show a face-down card."""

from dataclasses import dataclass

from htpy import Node

from wette.engine.dice import POSITIONS, Dice, Positions
from wette.engine.moves import Move
from wette.engine.scoring import Round
from wette.engine.table import Table
from wette.engine.view import View
from wette.ui.state.actions import Action
from wette.ui.state.frame import PlayScreen
from wette.ui.state.selection import (
    Animation,
    Coaching,
    Entering,
    Passing,
    Picking,
    Selection,
    Watching,
    held_dice,
)


@dataclass(frozen=True)
class Guide:
    """What the lesson says, and the controls it leaves open as (action, value); None is all."""

    speech: Node
    controls: tuple[tuple[Action, object], ...] | None
    title: str = ""  # in place of the lesson's
    tools: Node = None  # for the top bar


@dataclass(frozen=True)
class Scene:
    screen: PlayScreen
    view: View
    selection: Selection
    animation: Animation = Animation()
    chooser: int | None = None  # on `curtain`, `hand` and `show`
    past: Round | None = None  # on `show` and `result`: the round, with the cards that are up
    coached: tuple[int, ...] = ()  # the seats that have the coach
    real_dice: bool = False
    can_correct_dice: bool = False
    coaching: Coaching | None = None  # only while a person with the coach is deciding
    holders: tuple[int, ...] = ()  # the seats with their own cards
    turned: tuple[str, ...] = ()  # those that the chooser has tapped in
    last_turned: int | None = None  # whose own card can be taken back
    daily: bool = False
    match: tuple[View, ...] = ()
    guide: Guide | None = None

    @property
    def table(self) -> Table:
        return self.view.table

    @property
    def round(self) -> int:
        """Counted from 1."""
        return len(self.view.settled) + (self.screen not in (PlayScreen.RESULT, PlayScreen.FINAL))

    @property
    def earlier(self) -> tuple[Round, ...]:
        return self.view.settled[: self.round - 1]

    @property
    def beats(self) -> dict[int, int]:
        """The cards that turn one by one now: for each one's place in `past`, its beat."""
        places = range(len(self.past.outcomes) if self.past else 0)
        turning = places[len(places) - self.animation.revealing :]
        return {place: beat for beat, place in enumerate(turning)}

    @property
    def active(self) -> int:
        return self.table.active_in(self.round - 1)

    @property
    def turn(self) -> int:
        """Whose move it is."""
        return self.active if self.chooser is None else self.chooser

    @property
    def dice(self) -> Dice:
        return self.past.dice if self.past else self.view.dice

    @property
    def held(self) -> frozenset[int]:
        return held_dice(self.selection, self.view)

    @property
    def thrown(self) -> Positions:
        """The positions of the dice that the next throw would move."""
        return tuple(sorted(set(POSITIONS) - self.held))

    @property
    def picked(self) -> tuple[str, ...]:
        """The ids of the cards that the chooser has picked and not yet confirmed."""
        selection = self.selection
        return (
            selection.cards
            if isinstance(selection, Picking) and selection.seat == self.chooser
            else ()
        )

    @property
    def just_bet(self) -> int | None:
        """The seat whose bet on the device can still be taken back."""
        return self.selection.just_bet if isinstance(self.selection, Passing) else None

    @property
    def plan(self) -> Move | None:
        """The move that a computer player shows before it makes it."""
        return self.selection.plan if isinstance(self.selection, Watching) else None

    @property
    def entry(self) -> Entering:
        """The real dice as far as they are tapped in."""
        return self.selection if isinstance(self.selection, Entering) else Entering.blank(self.held)

    @property
    def has_coach(self) -> bool:
        """Whether a person with the coach is deciding now."""
        deciders = {PlayScreen.HAND: self.chooser, PlayScreen.STEER: self.active}
        return deciders.get(self.screen) in self.coached

    def points_at(self, action: Action, value: object) -> bool:
        """Whether the lesson or the coach's hint says to tap this card or die."""
        if self.guide:
            return (action, value) in (self.guide.controls or ())
        if self.coaching is None:
            return False
        hinted = self.coaching.hinted_cards if action == "card" else self.coaching.hinted_dice
        return value in hinted

    def allows(self, action: Action, value: object = None) -> bool:
        controls = self.guide.controls if self.guide else None
        return controls is None or (action, value) in controls
