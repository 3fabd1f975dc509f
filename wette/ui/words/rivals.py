"""The rivals: the computer players' names, their habits and their remarks on a round."""

from enum import Enum, auto

from wette.engine.goals import Joker, meets
from wette.engine.scoring import Fate, Round, tally
from wette.engine.view import View
from wette.formats.names import RIVAL_NAMES
from wette.ui.i18n import tr


class _Event(Enum):
    """Something in a round that a rival may remark on. An earlier member takes priority."""

    TRIUMPH = auto()  # The rival won one of the deck's most valuable cards.
    CATCH = auto()  # As the thrower, it spoiled a card that the first throw had met.
    ROBBED = auto()  # The first throw met its face-down card, and the thrower spoiled that.
    FLOP = auto()  # As the thrower, it missed its own card.
    LEAD = auto()  # It came from behind to take the lead.
    OUTDONE = auto()  # Another seat won one of the most valuable cards.


def rival_name(level: str) -> str:
    """Returns the name of a level's rival. An unknown level is played by the expert."""
    return RIVAL_NAMES.get(level, RIVAL_NAMES["expert"])


def habit(level: str) -> str:
    """Describes how a rival plays, and leaves the player to work out how to exploit that."""
    return {
        "random": tr("Just hatched, and plays any old card."),
        "dreamer": tr("Dreams of big points, whatever the dice say."),
        "hasty": tr("In too much of a hurry for a second re-roll."),
        "steady": tr("Plays it safe and never bluffs."),
        "meddler": tr("Loves to spoil the card that you seem to have."),
        "trickster": tr("Seldom hides the card that you expect."),
    }.get(level) or tr("Bluffs, and learns your habits.")


def first_try_reminder() -> str:
    """Reminds the player that only their first try at the game of the day counts."""
    return tr("Only your first try counts. Play it to the end to keep your streak.")


def remark(view: View, seat: int) -> str:
    """Returns what the rival in `seat` says about the last settled round, or "" for nothing.

    Only settled rounds are read, so a remark cannot give away a face-down card. At most one seat
    speaks in a round, and the earlier rounds are replayed so that no line is said twice in a game.
    """
    said: set[tuple[str, _Event]] = set()
    speaker = None
    for count in range(1, len(view.settled) + 1):
        candidates = [
            (other, level, event)
            for event in _Event
            for other, player in enumerate(view.table.seats)
            if (level := player.bot)
            and (level, event) not in said
            and _happened(event, view, view.settled[:count], other)
        ]
        if speaker := candidates[0] if candidates else None:
            said.add(speaker[1:])
    if speaker is None or speaker[0] != seat:
        return ""
    return dict(zip(_Event, _lines(speaker[1]), strict=True))[speaker[2]]


def _happened(event: _Event, view: View, rounds: tuple[Round, ...], seat: int) -> bool:
    """Tells whether `event` happened to `seat` in the last of `rounds`."""
    past = rounds[-1]
    points = sorted(card.points for card in view.table.deck)
    ordinary = points[len(points) * 2 // 3]
    best = {o.seat for o in past.outcomes if o.fate is Fate.WON and o.points > ordinary}
    spoiled = {
        o.seat
        for o in past.outcomes
        if o.fate is Fate.CAPTURED
        and not isinstance(o.card.goal, Joker)
        and meets(past.rolls[0], o.card.goal)
    }
    match event:
        case _Event.TRIUMPH:
            return seat in best
        case _Event.CATCH:
            return seat == past.active and bool(spoiled)
        case _Event.ROBBED:
            return seat in spoiled
        case _Event.FLOP:
            return any(o.seat == seat and o.fate is Fate.LOST for o in past.outcomes)
        case _Event.LEAD:
            before, after = (tally(view.table, part) for part in (rounds[:-1], rounds))
            return before[seat] < max(before) and after[seat] > sorted(after)[-2]
        case _Event.OUTDONE:
            return bool(best - {seat})


def _lines(level: str) -> tuple[str, ...]:
    """Returns a rival's remarks, one for each `_Event` in order."""
    match level:
        case "random":
            return (
                tr("Cheep! Did I do that?"),
                tr("Ooh, is that one for me?"),
                tr("Where did my card go?"),
                tr("Oops! Wrong dice."),
                tr("Look, look! I am in front!"),
                tr("Wow! How did you do that?"),
            )
        case "dreamer":
            return (
                tr("Just like in my dream!"),
                tr("Oh, a present? How sweet."),
                tr("And it was such a lovely dream…"),
                tr("It worked when I dreamt it."),
                tr("In the lead? Don't wake me."),
                tr("That was dreamy!"),
            )
        case "hasty":
            return (
                tr("Zoom! Done already!"),
                tr("Snatched it! Too slow!"),
                tr("Hey! I had that one!"),
                tr("Missed. Never mind, next!"),
                tr("Overtaking! Beep beep!"),
                tr("Whoa, wait for me!"),
            )
        case "steady":
            return (
                tr("Slow and steady does it."),
                tr("Pardon me. I trod on your card."),
                tr("Hm. It looked so safe."),
                tr("Well, well. That can happen."),
                tr("One step at a time."),
                tr("I take my hat off to you."),
            )
        case "meddler":
            return (
                tr("What a haul!"),
                tr("Hee hee! Did you need that?"),
                tr("Hey, that is my trick!"),
                tr("Bah. Slippery paws."),
                tr("Sneaked right past you!"),
                tr("Rats! I wanted to spoil that."),
            )
        case "trickster":
            return (
                tr("Ta-da! Out of the hat!"),
                tr("Now you see it, now you don't."),
                tr("Who told you my secret?"),
                tr("I meant to do that. Honest."),
                tr("Abracadabra, I am ahead!"),
                tr("Nice trick. Will you teach me?"),
            )
    return (
        tr("Just as I hoped."),
        tr("I had my eye on that card."),
        tr("Well spotted."),
        tr("Even owls cannot command the dice."),
        tr("Patience pays."),
        tr("Well played. I shall remember that."),
    )
