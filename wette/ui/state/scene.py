"""The scene, which is all that a screen of a game is drawn from.

A scene holds a view and never the game, so no screen can show another seat's face-down card.
"""

from collections.abc import Mapping
from dataclasses import dataclass, field

from htpy import Node

from wette.engine.cards import Cards
from wette.engine.dice import POSITIONS, Dice, Positions
from wette.engine.moves import Move
from wette.engine.scoring import Round
from wette.engine.table import Table
from wette.engine.view import View
from wette.ui.state.controls import Action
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
    """Turns a scene into a guided one, for the lesson or for retrying a move in a review."""

    speech: Node  # what the mascot says, instead of the screen's prompt
    # The enabled controls as (action, value), or None to enable all.
    controls: tuple[tuple[Action, object], ...] | None
    title: str = ""  # the top bar's title; "" gives that of the lesson
    tools: Node = None  # extra buttons for the top bar


@dataclass(frozen=True)
class Scene:
    """One moment of a game, as the people in front of the device may see it."""

    screen: PlayScreen  # which screen to draw
    view: View  # the chooser's view on `hand`, and otherwise an onlooker's
    selection: Selection  # what has been chosen since the last move, and not confirmed
    animation: Animation = Animation()  # what the last move set moving
    faces: Mapping[int, str] = field(default_factory=dict)  # by seat; guests and rivals have none
    chooser: int | None = None  # the seat that is asked for a card, on `curtain`, `hand` and `show`
    revealed: Round | None = None  # on `show` and `result`: the round, with its face-up cards
    lone_bet: Cards = ()  # on `watch`: the bet of a person who plays alone against computers
    coached: tuple[int, ...] = ()  # the seats that have the coach
    real_dice: bool = False  # People throw physical dice and tap in the faces.
    can_correct_dice: bool = False  # The last throw of real dice may be entered again.
    coaching: Coaching | None = None  # the coach's figures, while a coached person is deciding
    card_holders: tuple[int, ...] = ()  # the seats that hold their own cards
    turned_cards: tuple[str, ...] = ()  # the ids of the own cards that the chooser has tapped in
    turned_seats: tuple[int, ...] = ()  # the seat of each own card that can be taken back
    has_fixed_seats: bool = False  # Who plays a seat cannot change until the round is over.
    is_daily: bool = False  # whether this is a game of the day
    is_practice: bool = False  # That game does not count for a result or a streak.
    par: int | None = None  # that day's par, once the game is over and it has been worked out
    match_games: tuple[View, ...] = ()  # the match's games up to this one; empty outside a match
    quick_pass: bool | None = None  # whether that is on, on the one curtain that offers it
    guide: Guide | None = None  # set in the lesson, and when a move is retried
    link_seat: int | None = None  # in a game by link, the seat that is played on this device
    bar: Node = None  # buttons in place of the screen's own at the bottom
    afterwards: Node = None  # on `final`: buttons in place of those that lead to other pages

    @property
    def table(self) -> Table:
        return self.view.table

    @property
    def round(self) -> int:
        """The number of the round on the screen, from 1. A result still counts as its round."""
        return len(self.view.settled) + (self.screen not in (PlayScreen.RESULT, PlayScreen.FINAL))

    @property
    def earlier_rounds(self) -> tuple[Round, ...]:
        """The settled rounds before the one on the screen."""
        return self.view.settled[: self.round - 1]

    @property
    def reveal_beats(self) -> dict[int, int]:
        """Maps the index of each outcome that the reveal turns up now to its beat, from 0."""
        indexes = range(len(self.revealed.outcomes) if self.revealed else 0)
        turning = indexes[len(indexes) - self.animation.revealing :]
        return {index: beat for beat, index in enumerate(turning)}

    @property
    def thrower(self) -> int:
        """The seat that throws in the round on the screen."""
        return self.table.active_in(self.round - 1)

    @property
    def acting_seat(self) -> int:
        """The seat that the screen addresses: the chooser if there is one, or else the thrower."""
        return self.thrower if self.chooser is None else self.chooser

    @property
    def dice(self) -> Dice:
        """The five faces on the screen."""
        return self.revealed.dice if self.revealed else self.view.dice

    @property
    def held(self) -> frozenset[int]:
        """The positions of the dice that show as held."""
        return held_dice(self.selection, self.view)

    @property
    def free_dice(self) -> Positions:
        """The positions of the dice that the next throw would move."""
        return tuple(sorted(set(POSITIONS) - self.held))

    @property
    def picked(self) -> tuple[str, ...]:
        """The ids of the cards that the chooser has picked and not yet confirmed."""
        if isinstance(self.selection, Picking) and self.selection.seat == self.chooser:
            return self.selection.cards
        return ()

    @property
    def just_bet(self) -> int | None:
        """The seat whose bet on the device can still be taken back."""
        return self.selection.just_bet if isinstance(self.selection, Passing) else None

    @property
    def last_turned(self) -> int | None:
        """The seat whose own card was entered last, while that can be taken back."""
        return self.turned_seats[-1] if self.turned_seats else None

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
        deciders = {PlayScreen.HAND: self.chooser, PlayScreen.STEER: self.thrower}
        return deciders.get(self.screen) in self.coached

    @property
    def holds_as_hinted(self) -> bool:
        """Whether a hint is showing, and the held dice have the faces that it would keep."""
        if not (self.coaching and self.coaching.hint):
            return False
        hinted = self.coaching.hinted_dice
        return sorted(self.dice[at] for at in self.held) == sorted(self.dice[at] for at in hinted)

    def points_at(self, action: Action, value: object) -> bool:
        """Tells whether the lesson or the coach's hint says to tap this card or die."""
        if self.guide:
            return (action, value) in (self.guide.controls or ())
        if self.coaching is None:
            return False
        hinted = self.coaching.hinted_cards if action == "card" else self.coaching.hinted_dice
        return value in hinted

    def allows(self, action: Action, value: object = None) -> bool:
        """Tells whether a control is enabled. Only a guide ever disables one."""
        controls = self.guide.controls if self.guide else None
        return controls is None or (action, value) in controls
