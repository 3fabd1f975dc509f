"""Setting the table, and starting a game from it."""

from dataclasses import replace
from typing import Any

from wette.engine.table import Rules
from wette.formats.settings import NAME_LENGTH, Lineup, Place
from wette.ui.setup.actions import SeatAction, SetupAction
from wette.ui.setup.own_cards import all_hold
from wette.ui.setup.start import begin, game_for
from wette.ui.state.dialogs import FixedDialog, SeatDialog
from wette.ui.state.messages import Tap
from wette.ui.state.model import Model, Step


def update(model: Model, tap: Tap) -> Step:
    if isinstance(model.dialog, SeatDialog) and isinstance(tap.action, SeatAction):
        return Step(_change_seat(model, model.dialog.seat, tap))
    lineup = model.lineup
    match SetupAction(tap.action):
        case SetupAction.NAME | SetupAction.FIRST | SetupAction.SEAT if tap.value_as(int) >= len(
            lineup.places
        ):
            return Step(model)  # The screen has spare rows, which are hidden.
        case SetupAction.START:
            return begin(model, game_for(lineup, model.decks, tap.time))
        case SetupAction.NAME:
            named = _with_place(lineup, tap.value_as(int), name=tap.text[:NAME_LENGTH])
            return Step(model.with_lineup(named))
        case SetupAction.FIRST:
            return _set(model, first=tap.value_as(int))
        case SetupAction.ADD_SEAT:
            level = tap.value_as(str) or None
            place = Place("", lineup.free_colours[0], level, own_cards=all_hold(lineup))
            return _set(model, places=(*lineup.places, place))
        case SetupAction.HOUSE:
            return Step(replace(model, dialog=FixedDialog.HOUSE_RULES))
        case SetupAction.SEAT:
            return Step(replace(model, dialog=SeatDialog(tap.value_as(int))))
        case SetupAction.DECK:
            return _set(model, deck=tap.value_as(str))
        case SetupAction.RULE:
            return _set(model, rules=tap.value_as(Rules))
        case SetupAction.MATCH:
            return _set(model, match=not lineup.match)
        case SetupAction.REAL_DICE:
            return _set(model, real_dice=not lineup.real_dice)
        case SetupAction.HANDS:
            return Step(replace(model, dialog=FixedDialog.OWN_CARDS))
        case SetupAction.OWN_CARDS:
            holds = lineup.places[seat := tap.value_as(int)].own_cards
            return Step(model.with_lineup(_with_place(lineup, seat, own_cards=not holds)))
        case SetupAction.ALL_OWN_CARDS:
            return _set(model, places=_all_holding(lineup, not all_hold(lineup)))
        case SetupAction.BOX:
            model = replace(model, dialog=FixedDialog.BOXED_GAME)
            return _set(model, places=_all_holding(lineup, True), real_dice=True)


def _set(model: Model, **changes: Any) -> Step:
    return Step(model.with_lineup(replace(model.lineup, **changes)))


def _change_seat(model: Model, seat: int, tap: Tap) -> Model:
    lineup, places = model.lineup, model.lineup.places
    others = [other for other in range(len(places)) if other != seat]
    match SeatAction(tap.action):
        case SeatAction.COLOUR:
            for other in others:
                if places[other].colour == tap.value:
                    lineup = _with_place(lineup, other, colour=places[seat].colour)
            return model.with_lineup(_with_place(lineup, seat, colour=tap.value))
        case SeatAction.LEVEL:
            return model.with_lineup(_with_place(lineup, seat, bot=tap.value))
        case SeatAction.COACH:
            return model.with_lineup(_with_place(lineup, seat, coach=not places[seat].coach))
        case SeatAction.MOVE:
            others.insert(target := tap.value_as(int), seat)
            return replace(model.with_lineup(_reordered(lineup, others)), dialog=SeatDialog(target))
        case SeatAction.REMOVE:
            return replace(model.with_lineup(_reordered(lineup, others)), dialog=None)


def _with_place(lineup: Lineup, seat: int, **changes: Any) -> Lineup:
    places = list(lineup.places)
    places[seat] = replace(places[seat], **changes)
    return replace(lineup, places=tuple(places))


def _all_holding(lineup: Lineup, own_cards: bool) -> tuple[Place, ...]:
    return tuple(replace(place, own_cards=own_cards) for place in lineup.places)


def _reordered(lineup: Lineup, order: list[int]) -> Lineup:
    first = order.index(lineup.first) if lineup.first in order else 0
    return replace(lineup, places=tuple(lineup.places[seat] for seat in order), first=first)
