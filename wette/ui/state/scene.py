"""What a screen is given to draw. It holds a view, so no screen can show a face-down card."""

from dataclasses import dataclass

from wette.engine.dice import POSITIONS, Dice, Positions
from wette.engine.table import Table
from wette.engine.view import View
from wette.ui.state.actions import Action
from wette.ui.state.screens import PlayScreen
from wette.ui.state.selection import Coaching, Selection


@dataclass(frozen=True)
class Guide:
    """The lesson's words, and the controls it leaves open as (action, value)."""

    text: str
    controls: tuple[tuple[str, str], ...]


@dataclass(frozen=True)
class Scene:
    screen: PlayScreen
    view: View
    selection: Selection
    chooser: int | None = None  # on `curtain` and `hand`
    coached: tuple[int, ...] = ()  # the seats that have the coach
    real_dice: bool = False
    match: tuple[View, ...] = ()
    guide: Guide | None = None

    @property
    def table(self) -> Table:
        return self.view.table

    @property
    def looks_back(self) -> bool:
        """Whether the screen is about the round just settled and not the one in play."""
        return self.screen in (PlayScreen.RESULT, PlayScreen.FINAL)

    @property
    def round(self) -> int:
        """Counted from 1."""
        return len(self.view.settled) + (not self.looks_back)

    @property
    def active(self) -> int:
        return self.table.active_in(self.round - 1)

    @property
    def turn(self) -> int:
        """Whose move it is."""
        return self.active if self.chooser is None else self.chooser

    @property
    def dice(self) -> Dice:
        return self.view.settled[-1].dice if self.looks_back else self.view.dice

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
            return self.allows(action, value)
        if self.coaching is None:
            return False
        hinted = self.coaching.hinted_cards if action == "card" else self.coaching.hinted_dice
        return value in map(str, hinted)

    def allows(self, action: Action, value: str = "") -> bool:
        return self.guide is None or (action, value) in self.guide.controls
