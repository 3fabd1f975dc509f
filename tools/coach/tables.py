"""Draws tables of simulated people, and plays their games."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from random import Random
from statistics import fmean
from typing import NamedTuple

import wette
from tests.strategy.liveliness import FAMILY_GAME
from tests.strategy.measuring import FRIENDS, finished, player_named, replay
from tests.strategy.sparring.crowd import CROWD
from tests.strategy.sparring.strangers import draw_stranger
from wette.engine.scoring import Round
from wette.engine.view import Phase, View
from wette.strategy.expert.state import RoundState, round_states
from wette.strategy.slicing import finish

Player = Callable[[View], object]
Person = Callable[[int], Player]  # takes a seed

_SPARRING = ["aunt", "child", "fitter", "gambler", "godmother", "grandparent", "neighbour"]
_SPARRING += ["nephew", "parent", "schoolchild", "stalker", "teenager", "thrifty", "uncle"]
_LEVELS = ["dreamer", "hasty", "random", "steady"]
PEOPLE = (*CROWD, *(partial(player_named, name) for name in (*_SPARRING, *_LEVELS, *FRIENDS)))
_PUPILS = [partial(player_named, name) for name in ("steady", "gambler", "aunt", "random")]


class Table(NamedTuple):
    """The `people` who sit with a pupil in seat 0, and the `options` of their games."""

    people: Sequence[Person]
    options: dict[str, str]


class Played(NamedTuple):
    """A round, and unless the pupil threw, how often each card was `met` in replays of it."""

    state: RoundState
    settled: Round
    met: list[float] | None


def draw_table(seed: int) -> Table:
    """Returns a table of 2 to 5. At two in three, all the people play alike."""
    rng = Random(seed)
    others, options = rng.randint(1, 4), rng.choice([{}, FAMILY_GAME])
    if rng.random() < 1 / 3:
        return Table([_draw_person(rng) for _ in range(max(others, 2))], options)
    return Table([_draw_person(rng)] * others, options)


def _draw_person(rng: Random) -> Person:
    """Returns one of PEOPLE, a stranger, or a new person who takes after another in each role."""
    one, other, third = rng.choices(PEOPLE, k=3)
    if (lot := rng.random()) < 0.4:
        return one
    if lot < 0.7:
        return draw_stranger(rng)
    return partial(_take_after, one, rng.choice([one, other]), third)


def _take_after(shown: Person, hidden: Person, steering: Person, seed: int) -> Player:
    shows, hides, steers = shown(3 * seed), hidden(3 * seed + 1), steering(3 * seed + 2)
    return lambda view: (steers if view.shown else shows if view.seat == view.active else hides)(
        view
    )


def play(table: Table, seed: int, replays: int) -> Iterator[Played]:
    """Yields the rounds of one game. The seed also decides who starts, and how the pupil plays."""
    rng, seats = Random(seed), 1 + len(table.people)
    people = [_PUPILS[seed // seats % len(_PUPILS)], *table.people]
    players = [person(10 * seed + seat) for seat, person in enumerate(people)]
    game, met = wette.new_game(seats, first=seed % seats, **table.options), []
    while game.phase is not Phase.OVER:
        game = wette.throw(game, rng)
        thrower = game.view(None).active
        for seat in range(seats):
            if seat != thrower or seat == 0:
                game = game.play(players[seat](game.view(seat)))
        met.append([replay(game, players[thrower], rng) for _ in range(replays) if thrower])
        game = finished(game, players[thrower], rng)
    states = finish(round_states(game.view(None)))
    for state, settled, rows in zip(states, game.settled, met, strict=False):
        yield Played(state, settled, list(map(fmean, zip(*rows, strict=True))) or None)
