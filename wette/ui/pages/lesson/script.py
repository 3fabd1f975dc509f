"""The lesson's script: a whole game of five rounds against the fox, with fixed dice and bets."""

from dataclasses import dataclass

from wette.engine.dice import Dice
from wette.engine.errors import Phrase
from wette.ui.play.actions import PlayAction
from wette.ui.state.controls import Action

YOU, FOX = 0, 1  # the seats
CARDS = ("joker", "pair", "high", "three", "small_straight")  # the deck, by standard card ids

Taps = tuple[tuple[Action, object], ...]  # Each tap is a control's action and value.


@dataclass(frozen=True)
class CardOf:
    """The picture of a card in a seat's colour. Without an id it is a card's back."""

    seat: int
    card_id: str | None = None


@dataclass(frozen=True)
class Gain:
    """The picture of points that a seat scores."""

    seat: int
    points: int


Picture = Dice | CardOf | Gain | str  # A string is the name of an icon.


@dataclass(frozen=True)
class LessonStep:
    """One step of the tutorial: the `words` that the fox says, and what the learner must tap."""

    words: Phrase
    pictures: tuple[Picture, ...]  # shown beside the words, for those who cannot read yet
    taps: Taps  # the only game controls that are enabled; the step ends when all were tapped
    moves: tuple[str, ...] = ()  # the throws and the fox's moves that then follow


def _taps(action: PlayAction, *values: object) -> Taps:
    return tuple((action, value) for value in values or [None])


STEPS = (
    # Round 1: the learner bets, steers and wins.
    LessonStep(
        Phrase("Let’s bet on five dice. Throw!"),
        (CardOf(YOU), (1, 2, 3, 4, 5), CardOf(FOX)),
        _taps(PlayAction.THROW),
        ("throw 5 5 2 6 1", "bet 1 pair"),
    ),
    LessonStep(
        Phrase("Two fives! Bet on getting three."),
        ((5, 5), "next", (5, 5, 5), CardOf(YOU, "three")),
        _taps(PlayAction.CARD, "three"),
    ),
    LessonStep(
        Phrase("Lay it down. I bet too."),
        (CardOf(YOU, "three"), "next", CardOf(YOU), CardOf(FOX)),
        _taps(PlayAction.CONFIRM),
    ),
    LessonStep(
        Phrase("Only the thrower re-rolls. Keep both fives."),
        ((5, 5), "lock"),
        _taps(PlayAction.DIE, 0, 1),
    ),
    LessonStep(
        Phrase("Re-roll the rest."),
        ((2, 6, 1), "reroll"),
        _taps(PlayAction.REROLL),
        ("throw 5 3 6",),
    ),
    LessonStep(
        Phrase("Three fives! Stop."),
        ((5, 5, 5), CardOf(YOU, "three"), "check"),
        _taps(PlayAction.STAND),
    ),
    LessonStep(
        Phrase("Both cards fit and score. My turn!"),
        (CardOf(YOU, "three"), Gain(YOU, 4), CardOf(FOX, "pair"), Gain(FOX, 2)),
        _taps(PlayAction.THROW),
        ("throw 3 3 4 5 1", "bet 1 small_straight"),
    ),
    # Round 2: the fox captures the learner's card.
    LessonStep(
        Phrase("Bet on my dice: a pair!"),
        ((3, 3), CardOf(YOU, "pair"), "check"),
        _taps(PlayAction.CARD, "pair"),
    ),
    LessonStep(
        Phrase("Each card plays only once."),
        (CardOf(YOU, "pair"), "next", CardOf(YOU)),
        _taps(PlayAction.CONFIRM),
    ),
    LessonStep(
        Phrase("Surprise! I roll your pair away."),
        ((3, 3), "reroll", CardOf(FOX, "small_straight")),
        _taps(PlayAction.HURRY),
        ("reroll 0 4", "throw 2 1"),
    ),
    LessonStep(
        Phrase("My straight! I stop."),
        ((2, 3, 4, 5), CardOf(FOX, "small_straight"), "check"),
        _taps(PlayAction.HURRY),
        ("stand",),
    ),
    LessonStep(
        Phrase("You missed, so I capture your card."),
        (CardOf(YOU, "pair"), "cross", "next", Gain(FOX, 1)),
        _taps(PlayAction.THROW),
        ("throw 1 1 1 5 6", "bet 1 three"),
    ),
    # Round 3: the learner bluffs, and spoils the card that the fox hides.
    LessonStep(
        Phrase("Three ones? Bluff: take the elephant!"),
        (CardOf(YOU, "high"),),
        _taps(PlayAction.CARD, "high"),
    ),
    LessonStep(
        Phrase("Don’t giggle!"),
        (CardOf(YOU, "high"), "next", CardOf(YOU)),
        _taps(PlayAction.CONFIRM),
    ),
    LessonStep(
        Phrase("Am I hiding three ones? Keep the others."),
        ((5, 6), "lock"),
        _taps(PlayAction.DIE, 3, 4),
    ),
    LessonStep(
        Phrase("Re-roll to spoil my card!"),
        ((1, 1, 1), "reroll", CardOf(FOX), "cross"),
        _taps(PlayAction.REROLL),
        ("throw 4 6 3",),
    ),
    LessonStep(
        Phrase("That makes 24. Stop!"),
        ((4, 6, 3, 5, 6), CardOf(YOU, "high"), "check"),
        _taps(PlayAction.STAND),
    ),
    LessonStep(
        Phrase("Spoiled! You capture my card."),
        (CardOf(FOX, "three"), "cross", "next", Gain(YOU, 1)),
        _taps(PlayAction.THROW),
        ("throw 3 4 5 6 1", "bet 1 high"),
    ),
    # Round 4: the fox misses its own goal, so its card is lost.
    LessonStep(
        Phrase("Four in a row! Take the ducks."),
        ((3, 4, 5, 6), CardOf(YOU, "small_straight")),
        _taps(PlayAction.CARD, "small_straight"),
    ),
    LessonStep(
        Phrase("Fingers crossed!"),
        (CardOf(YOU, "small_straight"), "next", CardOf(YOU)),
        _taps(PlayAction.CONFIRM),
    ),
    LessonStep(
        Phrase("I need 21."),
        (CardOf(FOX, "high"), (1,), "reroll"),
        _taps(PlayAction.HURRY),
        ("reroll 4", "throw 2"),
    ),
    LessonStep(
        Phrase("My last re-roll!"),
        (CardOf(FOX, "high"), (2,), "reroll"),
        _taps(PlayAction.HURRY),
        ("reroll 4", "throw 1"),
    ),
    LessonStep(
        Phrase("I threw and missed: nobody gets mine."),
        (CardOf(FOX, "high"), "cross", "next", "trash"),
        _taps(PlayAction.THROW),
        ("throw 2 6 4 1 2",),
    ),
    # Round 5: both have only the Joker left.
    LessonStep(
        Phrase("Your Joker fits any dice. Stop!"),
        (CardOf(YOU, "joker"), "check"),
        _taps(PlayAction.STAND),
    ),
    LessonStep(
        Phrase("The thrower gets every Joker."),
        (CardOf(YOU, "joker"), CardOf(FOX, "joker"), "next", Gain(YOU, 2)),
        _taps(PlayAction.FINISH),
    ),
)
