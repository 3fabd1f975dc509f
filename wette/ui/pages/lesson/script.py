"""The lesson: a whole game of five rounds against the fox, with its dice and bets fixed."""

from dataclasses import dataclass

from wette.engine.errors import Phrase
from wette.ui.play.actions import PlayAction

Tap = tuple[str, str]  # a control's action and value

CARDS = ("joker", "pair", "high", "three", "small_straight")


@dataclass(frozen=True)
class Beat:
    """The fox says `words`. Once the learner has made the `taps`, the `moves` follow."""

    words: Phrase
    taps: tuple[Tap, ...]
    moves: tuple[str, ...] = ()


def _tap(action: PlayAction, *values: object) -> tuple[Tap, ...]:
    return tuple((action, str(value)) for value in values or [""])


BEATS = (
    # Bet, steer and win.
    Beat(
        Phrase("Hello! We bet on how five dice will end up. You are red, and you throw first."),
        _tap(PlayAction.THROW),
        ("throw 5 5 2 6 1", "bet 1 pair"),
    ),
    Beat(
        Phrase("Two fives! Can you get a third? Tap the card with the three pigs."),
        _tap(PlayAction.CARD, "three"),
    ),
    Beat(Phrase("Lay it face down. I bet a secret card, too."), _tap(PlayAction.CONFIRM)),
    Beat(
        Phrase("Only the thrower shows their card, and re-rolls. Tap both fives to keep them."),
        _tap(PlayAction.DIE, 0, 1),
    ),
    Beat(Phrase("Now re-roll the other three."), _tap(PlayAction.REROLL), ("throw 5 3 6",)),
    Beat(
        Phrase("Three fives! You may re-roll once more, but why? Tap Stop."), _tap(PlayAction.STAND)
    ),
    Beat(
        Phrase("You win 4 points! The dice show my Pair as well, so I win 2. Now I throw."),
        _tap(PlayAction.THROW),
        ("throw 3 3 4 5 1", "bet 1 small_straight"),
    ),
    # A card is captured.
    Beat(
        Phrase("You bet on my dice, too. A tick means that a card fits now. Try your Pair."),
        _tap(PlayAction.CARD, "pair"),
    ),
    Beat(Phrase("Lay it face down. Each card is played only once."), _tap(PlayAction.CONFIRM)),
    Beat(
        Phrase("Surprise! I want four in a row, so I roll your pair away."),
        _tap(PlayAction.HURRY),
        ("reroll 0 4", "throw 2 1"),
    ),
    Beat(Phrase("There is my row. I stop."), _tap(PlayAction.HURRY), ("stand",)),
    Beat(
        Phrase("Your Pair missed. The thrower captures such a card, for 1 point. Your turn!"),
        _tap(PlayAction.THROW),
        ("throw 1 1 1 5 6", "bet 1 three"),
    ),
    # Bluff, and capture.
    Beat(
        Phrase("I will surely bet on those three ones. So bluff! Tap the elephant: a high total."),
        _tap(PlayAction.CARD, "high"),
    ),
    Beat(Phrase("Lay it face down, and keep a straight face."), _tap(PlayAction.CONFIRM)),
    Beat(Phrase("Oh no, what is this? Keep the five and the six."), _tap(PlayAction.DIE, 3, 4)),
    Beat(Phrase("And roll my ones away."), _tap(PlayAction.REROLL), ("throw 4 6 3",)),
    Beat(Phrase("That adds up to 24. Tap Stop."), _tap(PlayAction.STAND)),
    Beat(
        Phrase("You fooled me! You win your card and capture mine. That is why we bluff."),
        _tap(PlayAction.THROW),
        ("throw 3 4 5 6 1", "bet 1 high"),
    ),
    # A card is lost.
    Beat(
        Phrase("Keep your Joker until you throw yourself. Tap the ducks: four in a row."),
        _tap(PlayAction.CARD, "small_straight"),
    ),
    Beat(Phrase("Lay it face down, and hope."), _tap(PlayAction.CONFIRM)),
    Beat(
        Phrase("I need 21. Any die but a one or a two will do!"),
        _tap(PlayAction.HURRY),
        ("reroll 4", "throw 2"),
    ),
    Beat(
        Phrase("Only 20. I have one more re-roll."), _tap(PlayAction.HURRY), ("reroll 4", "throw 1")
    ),
    Beat(
        Phrase("Oh dear! A thrower’s card that misses is lost. Yours wins 5 points."),
        _tap(PlayAction.THROW),
        ("throw 2 6 4 1 2",),
    ),
    # The Joker.
    Beat(
        Phrase("The last card plays itself. Your Joker needs no dice, so stop."),
        _tap(PlayAction.STAND),
    ),
    Beat(Phrase("The thrower gets every Joker: yours, and mine too."), _tap(PlayAction.FINISH)),
)
