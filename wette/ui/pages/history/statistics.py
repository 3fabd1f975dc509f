"""The history's two tabs of statistics: how each player has done, and how fair the dice are."""

import json
from collections import Counter, defaultdict
from dataclasses import dataclass, field
from functools import cache

import htpy as h
from htpy import Node
from markupsafe import Markup

from wette.engine.cards import Card
from wette.engine.dice import FACES
from wette.engine.text import isolate
from wette.formats.people import People, Person
from wette.formats.totals import Totals, parse_subject_goal, people_counted
from wette.ui.art.dice import pips
from wette.ui.art.goals import goal_picture
from wette.ui.art.marks import icon, rival_face
from wette.ui.i18n import decimal, plural, tr
from wette.ui.pages.shared.widgets import game_count_text, success_tip, tip
from wette.ui.state.controls import Action, Control, Go, Html
from wette.ui.widgets.controls import button, sr_only
from wette.ui.widgets.layouts import dialog_layout
from wette.ui.widgets.people import person_badge
from wette.ui.words.goals import card_name
from wette.ui.words.seats import display_name

# Fair dice exceed this chi-square value, at five degrees of freedom, one time in a hundred.
_CHI_SQUARE_LIMIT = 15.09
# The chi-square test is valid only if each face is expected at least five times.
_MIN_DICE_TO_TEST = 5 * len(FACES)

# Bars are SVG, because the security policy allows no `style` attribute to set their size.
_GAUGE = Markup('<svg class="gauge" aria-hidden="true"><rect width="{:.0%}" height="100%"/></svg>')
_COLUMN = Markup(
    '<svg class="column" aria-hidden="true"><rect x="14%" y="{:.1%}" width="72%" height="120%" '
    'rx="6"/><line x2="100%" y1="{fair:.1%}" y2="{fair:.1%}"/></svg>'
)


class PlayerAction(Action):
    MORE = "more-players"
    OPEN = "player"


@dataclass
class Player:
    """One player's totals over all games in the history."""

    person: Person | None = None  # None for a computer player
    is_stored: bool = False  # whether the page of people lists that person
    level: str = ""  # a computer player's
    games: int = 0
    wins: int = 0
    points: int = 0
    names: Counter[str] = field(default_factory=Counter)  # games by the spelling that was used
    colours: Counter[str] = field(default_factory=Counter)
    ahead: Counter[str] = field(default_factory=Counter)  # games ended ahead of each other player
    # How often each card was bet, and won its points. A card is its goal as text, and its name.
    bets: Counter[tuple[str, str]] = field(default_factory=Counter)
    won: Counter[tuple[str, str]] = field(default_factory=Counter)

    @property
    def average(self) -> str:
        """The mean score. Two people who were merged may have had two seats in one game."""
        return decimal(self.points / self.names.total())

    @property
    def picture(self) -> Node:
        return person_badge(self.person) if self.person else rival_face(self.level)

    @property
    def colour(self) -> str:
        """The colour that the player had most often."""
        return self.colours.most_common(1)[0][0]

    @property
    def name(self) -> str:
        """A person's name today, or the name that a computer player had most often."""
        if self.person:
            return isolate(display_name(self.person.name, self.person.colour or self.colour))
        name = display_name(self.names.most_common(1)[0][0], self.colour)
        return tr("{name} (computer)", name=name)


@dataclass(frozen=True)
class Statistics:
    """The history's totals, grouped for the two tabs."""

    games: int
    players: dict[str, Player]  # by the player's id, most wins first
    faces: dict[str, tuple[int, ...]]  # each face's count, for "person", "computer" and "real" dice


def from_totals(totals: Totals, stored: People) -> Statistics:
    """Groups the flat counts that `wette.formats.totals` defines by player and by who threw.

    Merged people share one row, and forgotten people have none.
    """
    people, players = stored.including(people_counted(totals)), defaultdict[str, Player](Player)

    @cache
    def row_of(player_id: str) -> str:
        """Returns the key of the row that an id counts for, and enters its person in that row."""
        if person := people.get(player_id):
            players[person.id].person = person
            players[person.id].is_stored = stored.get(person.id) is not None
        return person.id if person else player_id

    for subject, count in (+totals).items():
        match subject:
            case "table", ids:
                for key in set(map(row_of, json.loads(ids))):
                    players[key].games += count
            case "rival", key, level:
                players[key].level = level
            case "seat", key, name, colour:
                players[row_of(key)].names[name] += count
                players[row_of(key)].colours[colour] += count
            case "wins", key:
                players[row_of(key)].wins += count
            case "points", key:
                players[row_of(key)].points += count
            case "ahead", key, other:
                players[row_of(key)].ahead[row_of(other)] += count
            case "card", key, goal, name, fate:
                players[row_of(key)].bets[goal, name] += count
                players[row_of(key)].won[goal, name] += count * (fate == "won")
    order = sorted(players, key=lambda key: (-players[key].wins, -players[key].points, key))
    faces = {
        source: counts
        for source in ("person", "computer", "real")
        if any(counts := tuple(totals["face", source, str(face)] for face in FACES))
    }
    forgotten = {person.id for person in people.entries if person.forgotten}
    ranked = {key: players[key] for key in order if players[key].games and key not in forgotten}
    return Statistics(totals["games",], ranked, faces)


def draw_players(stats: Statistics, shown: int) -> Node:
    """Draws the `shown` players with the most wins."""
    players = list(stats.players.items())
    return [
        h.h2(".heading")[tr("Most wins"), " ", h.small[game_count_text(stats.games)]],
        h.ol(".list-rows")[(h.li[_player_row(key, player)] for key, player in players[:shown])],
        len(players) > shown and button(tr("Show more players"), Control(PlayerAction.MORE)),
    ]


def draw_player_dialog(stats: Statistics, key: str) -> Html:
    """Draws one player's totals, and their results against each opponent and with each card."""
    player = stats.players[key]
    figures: dict[str, Node] = {
        plural("Game", "Games", player.games): player.games,
        plural("Win", "Wins", player.wins): player.wins,
        tr("Average score"): player.average,
    }
    opponents = [
        _opponent_row(other, player.ahead[other_key], other.ahead[key])
        for other_key, other in stats.players.items()
        if other is not player and (player.ahead[other_key] or other.ahead[key])
    ]
    cards = sorted(player.bets, key=lambda card: -player.won[card] / player.bets[card])
    figure_rows = (h.li[h.b[figure], " ", label] for label, figure in figures.items())
    row_list = h.ul(".records", data_colour=player.colour)
    return dialog_layout(
        player.name,
        h.ul(".figures", data_colour=player.colour)[figure_rows],
        opponents and [h.h3[tr("Head to head")], row_list[opponents]],
        h.h3[tr("Success with each card")],
        row_list[(_card_row(player, card) for card in cards)],
        player.is_stored
        and button(tr("Rename, merge or forget"), Control(Go.PERSON, key), "pencil"),
    )


def _player_row(key: str, player: Player) -> Node:
    """Draws the button that opens a player's dialog, with their wins, games and average score."""
    wins = plural("{count} win", "{count} wins", player.wins)
    games, average = game_count_text(player.games), player.average
    about = tr("{games}, {points} points on average", games=games, points=average)
    head = h.span(".row-head")[h.b[player.name], " ", h.b[wins]]
    body = h.span[head, _GAUGE.format(player.wins / player.games), h.small[about]]
    row = Control(PlayerAction.OPEN, key).button(".list-row.panel", data_colour=player.colour)
    return row[player.picture, body, icon("next")]


def _opponent_row(opponent: Player, ahead: int, behind: int) -> Node:
    result = tr("won {ahead}, lost {behind}", ahead=ahead, behind=behind)
    return _gauge_row(opponent.picture, opponent.name, result, ahead / (ahead + behind))


def _card_row(player: Player, card: tuple[str, str]) -> Node:
    """Draws how often a player's bets of one card won. `card` is its goal as JSON, and its name."""
    goal, won, bets = parse_subject_goal(card[0]), player.won[card], player.bets[card]
    result = tr("{won} of {bets}", won=won, bets=bets)
    return _gauge_row(goal_picture(goal), card_name(Card("", 0, goal, card[1])), result, won / bets)


def _gauge_row(picture: Node, name: str, result: str, share: float) -> Node:
    """Draws a list item with a bar that is filled to `share`, from 0 to 1."""
    head = h.span(".row-head")[h.b[name], " ", h.small[result]]
    return h.li[picture, h.span[head, _GAUGE.format(share)]]


def draw_dice(stats: Statistics) -> Node:
    """Draws how often each face has come up, beside what fair dice would give."""
    titles = {
        "person": tr("Thrown by people"),
        "computer": tr("Thrown by computer players"),
        "real": tr("Your real dice"),
    }
    charts = (_dice_chart(titles[source], counts) for source, counts in stats.faces.items())
    footnote = tip(tr("Games of the day and games by link have fixed dice, so they do not count."))
    return h.div(".charts")[charts], footnote


def _dice_chart(title: str, counts: tuple[int, ...]) -> Node:
    """Draws a column for each face's count, a line at the fair share, and a verdict on the dice."""
    thrown = sum(counts)
    fair, top = thrown / len(FACES), 1.03 * max(counts)
    columns = (
        h.li[
            sr_only(tr("Face {face}:", face=face)),
            h.b[count],
            _COLUMN.format(1 - count / top, fair=1 - fair / top),
            pips(face),
        ]
        for face, count in zip(FACES, counts, strict=True)
    )
    return h.div(".panel.stack")[
        h.h2(".heading")[title, " ", h.small[plural("{count} die", "{count} dice", thrown)]],
        h.ol(".columns")[columns],
        h.p(".fair-line")[tr("Fair dice give about {count} of each.", count=round(fair))],
        _fairness_tip(counts),
    ]


def _fairness_tip(counts: tuple[int, ...]) -> Node:
    """Draws whether the faces' counts are normal for fair dice, unusual, or too few to tell."""
    if sum(counts) < _MIN_DICE_TO_TEST:
        return tip(tr("That is too few dice to tell whether they are fair."))
    if is_unusual(counts):
        return tip(tr("Unusual! Fair dice are this uneven less than 1 time in 100."))
    return success_tip(tr("Differences like these are normal for fair dice."))


def is_unusual(counts: tuple[int, ...]) -> bool:
    """Tells whether the faces' counts fail a chi-square test for fair dice, at the 1% level."""
    fair = sum(counts) / len(counts)
    return sum((count - fair) ** 2 / fair for count in counts) > _CHI_SQUARE_LIMIT
