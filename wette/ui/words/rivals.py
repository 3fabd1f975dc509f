"""The computer players as characters: their names, their habits and what they say."""

from enum import Enum, auto

from wette.engine.goals import Joker, meets
from wette.engine.scoring import Fate, Round, tally
from wette.engine.view import View
from wette.ui.i18n import tr

# Names are the same in every language, so a record means the same to everyone.
NAMES = {
    "random": "Pip",
    "dreamer": "Luna",
    "hasty": "Turbo",
    "steady": "Bruno",
    "meddler": "Rocco",
    "trickster": "Trixi",
    "expert": "Minerva",
}


class Event(Enum):
    """What a round did to a seat, the most remarkable first."""

    TRIUMPH = auto()  # one of the deck's best cards scored
    CATCH = auto()  # it threw, and spoiled a card that the first throw had made
    ROBBED = auto()  # its hidden card fitted the first throw, and was rolled away
    FLOP = auto()  # it threw, and missed its own card
    LEAD = auto()  # it went ahead of everyone
    OUTDONE = auto()  # another seat scored one of the best cards


def rival_name(level: str) -> str:
    return NAMES.get(level, NAMES["expert"])


def habit(level: str) -> str:
    """A hint, which leaves it to the player to find out what to do about it."""
    return {
        "random": tr("Just hatched, and plays any old card."),
        "dreamer": tr("Dreams of big points, whatever the dice say."),
        "hasty": tr("In too much of a hurry for a second re-roll."),
        "steady": tr("Plays it safe and never bluffs."),
        "meddler": tr("Loves to spoil the card that you seem to have."),
        "trickster": tr("Seldom hides the card that you expect."),
    }.get(level) or tr("Bluffs, and learns your habits.")


def first_try_note() -> str:
    return tr("Only your first try counts. Play it to the end to keep your streak.")


def remark(view: View, seat: int) -> str:
    """What a computer player says about the last settled round, or "" for silence.

    It reads settled rounds alone, so it can give nothing away. Only one seat speaks in a round,
    and nobody says the same thing twice in a game.
    """
    said: set[tuple[str, Event]] = set()
    speaker = None
    for count in range(1, len(view.settled) + 1):
        news = [
            (other, level, event)
            for event in Event
            for other, place in enumerate(view.table.seats)
            if (level := place.bot)
            and (level, event) not in said
            and _happened(event, view, view.settled[:count], other)
        ]
        if speaker := news[0] if news else None:
            said.add(speaker[1:])
    if speaker is None or speaker[0] != seat:
        return ""
    return dict(zip(Event, _lines(speaker[1]), strict=True))[speaker[2]]


def _happened(event: Event, view: View, rounds: tuple[Round, ...], seat: int) -> bool:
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
        case Event.TRIUMPH:
            return seat in best
        case Event.CATCH:
            return seat == past.active and bool(spoiled)
        case Event.ROBBED:
            return seat in spoiled
        case Event.FLOP:
            return any(o.seat == seat and o.fate is Fate.LOST for o in past.outcomes)
        case Event.LEAD:
            before, after = (tally(view.table, part) for part in (rounds[:-1], rounds))
            return before[seat] < max(before) and after[seat] > sorted(after)[-2]
        case Event.OUTDONE:
            return bool(best - {seat})


def _lines(level: str) -> tuple[str, ...]:
    """One for each `Event`, in that order."""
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
