"""The history's totals, sorted by player and by dice."""

from collections import Counter, defaultdict
from dataclasses import dataclass, field

from wette.engine.dice import FACES
from wette.formats.totals import Totals

# Fair dice pass this chi-square value, at five degrees of freedom, one time in a hundred.
_UNUSUAL = 15.09
# The test needs at least five of each face to be expected.
FEWEST_THROWN = 5 * len(FACES)


@dataclass
class Player:
    wins: int = 0
    points: int = 0
    names: Counter[str] = field(default_factory=Counter)
    colours: Counter[str] = field(default_factory=Counter)
    ahead: Counter[str] = field(default_factory=Counter)  # of each other player
    # By the card's goal and name.
    bets: Counter[tuple[str, str]] = field(default_factory=Counter)
    won: Counter[tuple[str, str]] = field(default_factory=Counter)

    @property
    def games(self) -> int:
        return self.names.total()


@dataclass(frozen=True)
class Statistics:
    games: int
    players: dict[str, Player]  # most wins first
    faces: dict[str, tuple[int, ...]]  # by who threw: person, computer or real


def statistics(totals: Totals) -> Statistics:
    players: defaultdict[str, Player] = defaultdict(Player)
    for subject, count in (+totals).items():
        match subject:
            case "seat", key, name, colour:
                players[key].names[name] += count
                players[key].colours[colour] += count
            case "wins", key:
                players[key].wins = count
            case "points", key:
                players[key].points = count
            case "ahead", key, other:
                players[key].ahead[other] = count
            case "card", key, goal, name, fate:
                players[key].bets[goal, name] += count
                players[key].won[goal, name] += count * (fate == "won")
    ranked = sorted(players, key=lambda key: (-players[key].wins, -players[key].points, key))
    faces = {
        source: tuple(totals["face", source, str(face)] for face in FACES)
        for source in ("person", "computer", "real")
    }
    return Statistics(
        totals["games",],
        {key: players[key] for key in ranked if players[key].games},
        {source: counts for source, counts in faces.items() if any(counts)},
    )


def is_unusual(counts: tuple[int, ...]) -> bool:
    fair = sum(counts) / len(counts)
    return sum((count - fair) ** 2 / fair for count in counts) > _UNUSUAL
