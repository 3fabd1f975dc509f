"""Setting the table, and starting a game from it."""

from dataclasses import replace
from typing import Any

from wette.engine.game import Game
from wette.engine.table import COLOURS, MAX_SEATS, MIN_SEATS, Seat, Table
from wette.formats.settings import LEVELS, NAME_LENGTH, Lineup, Place
from wette.ui.effects import KeepStorage
from wette.ui.flow.values import number_in
from wette.ui.messages import Input
from wette.ui.model import Dialog, Model, Step
from wette.ui.notes import noted
from wette.ui.shelf import chosen_deck
from wette.ui.turn import Turn
from wette.ui.words.seats import default_name


def at_setup(model: Model, tap: Input) -> Step:
    if tap.action == "start":
        return _start(model, tap.time)
    if model.dialog and model.dialog.name == "seat":
        seat = number_in(model.dialog.subject, range(len(model.lineup.places)))
        return Step(model if seat is None else _in_seat_dialog(model, seat, tap))
    return Step(replace(model, lineup=_changed(model.lineup, tap)))


def _changed(lineup: Lineup, tap: Input) -> Lineup:
    places, rules = lineup.places, lineup.rules
    seat = number_in(tap.value, range(len(places)))
    match tap.action, tap.value:
        case "name", _ if seat is not None:
            return _with_place(lineup, seat, name=tap.text[:NAME_LENGTH])
        case "first", _ if seat is not None:
            return replace(lineup, first=seat)
        case "add-seat", level if len(places) < MAX_SEATS:
            place = Place("", lineup.free_colours[0], level if level in LEVELS else None)
            return replace(lineup, places=(*places, place))
        case "rule", "sets":
            return replace(lineup, rules=replace(rules, sets=1 if rules.sets == 2 else 2))
        case "rule", "joker":
            owner = rules.joker == "owner"
            return replace(lineup, rules=replace(rules, joker="active" if owner else "owner"))
        case "rule", "rounds":
            equal = rules.rounds == "equal"
            return replace(lineup, rules=replace(rules, rounds="all" if equal else "equal"))
        case "rule", "match":
            return replace(lineup, match=not lineup.match)
        case "rule", "real-dice":
            return replace(lineup, real_dice=not lineup.real_dice)
        case "deck", _:
            return replace(lineup, deck=tap.text)
    return lineup


def _in_seat_dialog(model: Model, seat: int, tap: Input) -> Model:
    lineup = model.lineup
    places = lineup.places
    match tap.action, tap.value:
        case "colour", colour if colour in COLOURS:
            for other, place in enumerate(places):
                if place.colour == colour:
                    lineup = _with_place(lineup, other, colour=places[seat].colour)
            lineup = _with_place(lineup, seat, colour=colour)
        case "level", level:
            lineup = _with_place(lineup, seat, bot=level if level in LEVELS else None)
        case "coach", _:
            lineup = _with_place(lineup, seat, coach=not places[seat].coach)
        case "move-seat", to if (target := number_in(to, range(len(places)))) is not None:
            order = [other for other in range(len(places)) if other != seat]
            order.insert(target, seat)
            return replace(
                model, lineup=_reordered(lineup, order), dialog=Dialog("seat", str(target))
            )
        case "remove-seat", _ if len(places) > MIN_SEATS:
            order = [other for other in range(len(places)) if other != seat]
            return replace(model, lineup=_reordered(lineup, order), dialog=None)
    return replace(model, lineup=lineup)


def _with_place(lineup: Lineup, seat: int, **changes: Any) -> Lineup:
    places = list(lineup.places)
    places[seat] = replace(places[seat], **changes)
    return replace(lineup, places=tuple(places))


def _reordered(lineup: Lineup, order: list[int]) -> Lineup:
    first = order.index(lineup.first) if lineup.first in order else 0
    return replace(lineup, places=tuple(lineup.places[seat] for seat in order), first=first)


def _start(model: Model, started: str) -> Step:
    lineup = model.lineup
    seats = tuple(
        Seat(" ".join(place.name.split()) or default_name(place), place.colour, place.bot)
        for place in lineup.places
    )
    rules = lineup.rules if len(seats) == 2 else replace(lineup.rules, sets=1)
    table = Table(seats, chosen_deck(lineup.deck, model.decks).cards, rules, lineup.first)
    game = noted(
        Game(table),
        started=started,
        dice="real" if lineup.real_dice else None,
        coach=[seat for seat, place in enumerate(lineup.places) if place.coach] or None,
        match=[] if lineup.match else None,
    )
    settings = replace(model.settings, lineup=lineup)
    model = replace(model, game=game, settings=settings, turn=Turn(), dialog=None, notice=None)
    return Step(model, (KeepStorage(),))
