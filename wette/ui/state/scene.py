"""What a screen is given to draw. It holds a view, so no screen can show a face-down card."""

from dataclasses import dataclass

from htpy import Node

from wette.engine.dice import POSITIONS, Dice, Positions
from wette.engine.scoring import Round
from wette.engine.table import Table
from wette.engine.view import View
from wette.ui.state.actions import Action
from wette.ui.state.coaching import Coaching
from wette.ui.state.screens import PlayScreen
from wette.ui.state.selection import Selection


@dataclass(frozen=True)
class Guide:
    """What the lesson says, and the controls it leaves open as (action, value); None is all."""

    speech: Node
    controls: tuple[tuple[str, str], ...] | None
    title: str = ""  # in place of the lesson's
    tools: Node = None  # for the top bar


@dataclass(frozen=True)
class Scene:
    screen: PlayScreen
    view: View
    selection: Selection
    chooser: int | None = None  # on `curtain`, `hand` and `show`
    past: Round | None = None  # on `show` and `result`: the round, with the cards that are up
    coached: tuple[int, ...] = ()  # the seats that have the coach
    real_dice: bool = False
    can_mend: bool = False  # their last throw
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
        turning = places[len(places) - self.selection.revealing :]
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
    def thrown(self) -> Positions:
        """The places of the dice in the throw that is due."""
        return tuple(position for position in POSITIONS if position not in self.selection.held)

    @property
    def entered(self) -> Dice:
        """The faces tapped in for that throw, 0 where there is none yet."""
        return self.selection.faces or (0,) * len(self.thrown)

    @property
    def coaching(self) -> Coaching | None:
        return self.selection.coaching if self.has_coach else None

    @property
    def has_coach(self) -> bool:
        """Whether a person with the coach is deciding now."""
        deciders = {PlayScreen.HAND: self.chooser, PlayScreen.STEER: self.active}
        return deciders.get(self.screen) in self.coached

    def points_at(self, action: Action, value: str) -> bool:
        """Whether the lesson or the coach's hint says to tap this card or die."""
        if self.guide:
            return (action, value) in (self.guide.controls or ())
        if self.coaching is None:
            return False
        hinted = self.coaching.hinted_cards if action == "card" else self.coaching.hinted_dice
        return value in map(str, hinted)

    def allows(self, action: Action, value: str = "") -> bool:
        controls = self.guide.controls if self.guide else None
        return controls is None or (action, value) in controls
