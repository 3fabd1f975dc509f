"""The lesson: a whole game of five rounds against the fox, with its dice and bets fixed."""

from dataclasses import dataclass

from wette.engine.errors import Phrase
from wette.ui.pages.lesson.pictures import FOX, YOU, Gain, Picture, Played
from wette.ui.play.actions import PlayAction
from wette.ui.state.actions import Action

Press = tuple[Action, object]  # a control's action and value

CARDS = ("joker", "pair", "high", "three", "small_straight")


@dataclass(frozen=True)
class Beat:
    """The fox says `words` and shows `pictures`. After the learner's `taps`, the `moves` follow."""

    words: Phrase
    pictures: tuple[Picture, ...]
    taps: tuple[Press, ...]
    moves: tuple[str, ...] = ()


def _tap(action: PlayAction, *values: object) -> tuple[Press, ...]:
    return tuple((action, value) for value in values or [None])


BEATS = (
    # Bet, steer and win.
    Beat(
        Phrase("Let’s bet on five dice. Throw!"),
        (Played(YOU), (1, 2, 3, 4, 5), Played(FOX)),
        _tap(PlayAction.THROW),
        ("throw 5 5 2 6 1", "bet 1 pair"),
    ),
    Beat(
        Phrase("Two fives! Bet on getting three."),
        ((5, 5), "next", (5, 5, 5), Played(YOU, "three")),
        _tap(PlayAction.CARD, "three"),
    ),
    Beat(
        Phrase("Lay it down. I bet too."),
        (Played(YOU, "three"), "next", Played(YOU), Played(FOX)),
        _tap(PlayAction.CONFIRM),
    ),
    Beat(
        Phrase("Only the thrower re-rolls. Keep both fives."),
        ((5, 5), "lock"),
        _tap(PlayAction.DIE, 0, 1),
    ),
    Beat(
        Phrase("Re-roll the rest."),
        ((2, 6, 1), "reroll"),
        _tap(PlayAction.REROLL),
        ("throw 5 3 6",),
    ),
    Beat(
        Phrase("Three fives! Stop."),
        ((5, 5, 5), Played(YOU, "three"), "check"),
        _tap(PlayAction.STAND),
    ),
    Beat(
        Phrase("Both cards fit and score. My turn!"),
        (Played(YOU, "three"), Gain(YOU, 4), Played(FOX, "pair"), Gain(FOX, 2)),
        _tap(PlayAction.THROW),
        ("throw 3 3 4 5 1", "bet 1 small_straight"),
    ),
    # A card is captured.
    Beat(
        Phrase("Bet on my dice: a pair!"),
        ((3, 3), Played(YOU, "pair"), "check"),
        _tap(PlayAction.CARD, "pair"),
    ),
    Beat(
        Phrase("Each card plays only once."),
        (Played(YOU, "pair"), "next", Played(YOU)),
        _tap(PlayAction.CONFIRM),
    ),
    Beat(
        Phrase("Surprise! I roll your pair away."),
        ((3, 3), "reroll", Played(FOX, "small_straight")),
        _tap(PlayAction.HURRY),
        ("reroll 0 4", "throw 2 1"),
    ),
    Beat(
        Phrase("My straight! I stop."),
        ((2, 3, 4, 5), Played(FOX, "small_straight"), "check"),
        _tap(PlayAction.HURRY),
        ("stand",),
    ),
    Beat(
        Phrase("You missed, so I capture your card."),
        (Played(YOU, "pair"), "cross", "next", Gain(FOX, 1)),
        _tap(PlayAction.THROW),
        ("throw 1 1 1 5 6", "bet 1 three"),
    ),
    # Bluff, and capture.
    Beat(
        Phrase("I expect three ones. Bluff: take the elephant!"),
        (Played(YOU, "high"),),
        _tap(PlayAction.CARD, "high"),
    ),
    Beat(
        Phrase("Don’t giggle!"),
        (Played(YOU, "high"), "next", Played(YOU)),
        _tap(PlayAction.CONFIRM),
    ),
    Beat(Phrase("Keep the big numbers."), ((5, 6), "lock"), _tap(PlayAction.DIE, 3, 4)),
    Beat(
        Phrase("Oh no, my ones!"), ((1, 1, 1), "reroll"), _tap(PlayAction.REROLL), ("throw 4 6 3",)
    ),
    Beat(
        Phrase("That makes 24. Stop!"),
        ((4, 6, 3, 5, 6), Played(YOU, "high"), "check"),
        _tap(PlayAction.STAND),
    ),
    Beat(
        Phrase("Fooled me! You capture my card."),
        (Played(FOX, "three"), "cross", "next", Gain(YOU, 1)),
        _tap(PlayAction.THROW),
        ("throw 3 4 5 6 1", "bet 1 high"),
    ),
    # A card is lost.
    Beat(
        Phrase("Four in a row! Take the ducks."),
        ((3, 4, 5, 6), Played(YOU, "small_straight")),
        _tap(PlayAction.CARD, "small_straight"),
    ),
    Beat(
        Phrase("Fingers crossed!"),
        (Played(YOU, "small_straight"), "next", Played(YOU)),
        _tap(PlayAction.CONFIRM),
    ),
    Beat(
        Phrase("I need 21."),
        (Played(FOX, "high"), (1,), "reroll"),
        _tap(PlayAction.HURRY),
        ("reroll 4", "throw 2"),
    ),
    Beat(
        Phrase("My last re-roll!"),
        (Played(FOX, "high"), (2,), "reroll"),
        _tap(PlayAction.HURRY),
        ("reroll 4", "throw 1"),
    ),
    Beat(
        Phrase("I threw and missed: nobody gets mine."),
        (Played(FOX, "high"), "cross", "next", "trash"),
        _tap(PlayAction.THROW),
        ("throw 2 6 4 1 2",),
    ),
    # The Joker.
    Beat(
        Phrase("Your Joker fits any dice. Stop!"),
        (Played(YOU, "joker"), "check"),
        _tap(PlayAction.STAND),
    ),
    Beat(
        Phrase("The thrower gets every Joker."),
        (Played(YOU, "joker"), Played(FOX, "joker"), "next", Gain(YOU, 2)),
        _tap(PlayAction.FINISH),
    ),
)
