"""Handles the taps on the set-up screen and its dialogs, and starts a game from the lineup."""

from dataclasses import replace
from typing import Any

from wette.engine.cards import Deck
from wette.engine.game import Game
from wette.engine.table import MIN_SEATS, Rules, Seat, Table
from wette.formats.decks import FAMILY
from wette.formats.meta import with_meta
from wette.formats.people import Person, new_id
from wette.formats.settings import Lineup, LineupSeat, cut_name
from wette.ui.seating import seat_for_new_game, with_people
from wette.ui.setup.actions import SeatAction, SetupAction
from wette.ui.state.deck_choice import chosen_deck, deck_key
from wette.ui.state.dialogs import FixedDialog, SeatDialog
from wette.ui.state.effects import PersistStorage
from wette.ui.state.lineup_people import has_coach, lineup_people, seat_person
from wette.ui.state.messages import Tap
from wette.ui.state.model import Model, Step
from wette.ui.words.seats import default_name


def update(model: Model, tap: Tap) -> Step:
    """Changes the lineup, opens one of its dialogs, or starts the game."""
    if isinstance(model.dialog, SeatDialog) and isinstance(tap.action, SeatAction):
        return Step(_update_seat_dialog(model, model.dialog, tap))
    lineup, count = model.lineup, len(model.lineup.seats)
    match SetupAction(tap.action):
        case SetupAction.NAME | SetupAction.SEAT if tap.value_as(int) >= count:
            return Step(model)  # The tap is on one of the hidden spare rows.
        case SetupAction.START:
            model, effects = begin_game(
                model, lineup, game_from_lineup(lineup, model.decks, tap), tap
            )
            return Step(with_people(model, model.people), effects)  # The lineup gets their ids.
        case SetupAction.NAME:
            named = lineup.with_seat(tap.value_as(int), name=cut_name(tap.text), person="")
            return Step(model.with_lineup(named))
        case SetupAction.PERSON:
            return Step(model.with_lineup(_toggle_person(model, tap.value_as(Person))))
        case SetupAction.FAMILY:
            return _toggle_family(model)
        case SetupAction.ADD_SEAT:
            level = tap.value_as(str) or None
            player = LineupSeat("", lineup.free_colours[0], level, own_cards=lineup.all_hold_cards)
            return _change_lineup(model, seats=(*lineup.seats, player))
        case SetupAction.HOUSE:
            return Step(replace(model, dialog=FixedDialog.HOUSE_RULES))
        case SetupAction.SEAT:
            return Step(replace(model, dialog=SeatDialog(tap.value_as(int))))
        case SetupAction.DECK:
            return Step(model.with_deck(tap.value_as(str)))
        case SetupAction.RULE:
            return _change_lineup(model, rules=tap.value_as(Rules))
        case SetupAction.MATCH:
            return _change_lineup(model, match=not lineup.match)
        case SetupAction.REAL_DICE:
            return _change_lineup(model, real_dice=not lineup.real_dice)
        case SetupAction.HANDS:
            return Step(replace(model, dialog=FixedDialog.OWN_CARDS))
        case SetupAction.OWN_CARDS:
            holds = lineup.seats[seat := tap.value_as(int)].own_cards
            return Step(model.with_lineup(lineup.with_seat(seat, own_cards=not holds)))
        case SetupAction.ONE_DEVICE | SetupAction.ALL_OWN_CARDS:
            own_cards = tap.action is SetupAction.ALL_OWN_CARDS
            seats = tuple(replace(player, own_cards=own_cards) for player in lineup.seats)
            return _change_lineup(model, seats=seats)


def game_from_lineup(lineup: Lineup, decks: tuple[Deck, ...], tap: Tap) -> Game:
    """Returns a new game with the lineup's seats and options, begun by this tap.

    `decks` are the player's own decks. A blank name gets its default, and two sets apply only to
    two seats.
    """
    deck = chosen_deck(lineup.deck, decks)
    seats = tuple(
        Seat(" ".join(player.name.split()) or default_name(player), player.colour, player.bot)
        for player in lineup.seats
    )
    rules = lineup.rules if len(seats) == 2 else replace(lineup.rules, sets=1)
    return with_meta(
        Game(Table(seats, deck.cards, rules, lineup.first)),
        id=new_id(tap.nonce),
        started=tap.time,
        deck=lineup.deck if lineup.deck == deck_key(deck) else None,
        dice="real" if lineup.real_dice else None,
        own_cards=lineup.card_holders or None,
        match=[] if lineup.match else None,
    )


def begin_game(model: Model, lineup: Lineup, game: Game, tap: Tap) -> Step:
    """Puts a lineup's new game on the table with its people in it, and closes all pages."""
    seated = zip(lineup.seats, lineup_people(lineup.seats, model.people), strict=True)
    coached = [seat for seat, (player, person) in enumerate(seated) if has_coach(player, person)]
    model = seat_for_new_game(
        model, with_meta(game, coach=coached or None), lineup.seats, tap.nonce
    )
    return Step(replace(model, pages=(), notice=None), (PersistStorage(),))


def _toggle_family(model: Model) -> Step:
    """Chooses the family deck with equal turns, or goes back to the deck and turns before it."""
    lineup = model.lineup
    if lineup.is_family_game:
        before = model.before_family or Lineup(deck=model.settings.site.deck or Lineup.deck)
        rules = replace(lineup.rules, rounds=before.rules.rounds)
        return _change_lineup(replace(model, before_family=None), deck=before.deck, rules=rules)
    rules = replace(lineup.rules, rounds="equal")
    return _change_lineup(replace(model, before_family=lineup), deck=FAMILY, rules=rules)


def _toggle_person(model: Model, person: Person) -> Lineup:
    """Frees a person's seat if they have one. Else they get the first blank seat, or a new one."""
    lineup, seats = model.lineup, list(model.lineup.seats)
    seated = lineup_people(seats, model.people)
    if person in seated and len(seats) > MIN_SEATS:
        return _reorder(lineup, [seat for seat, other in enumerate(seated) if other != person])
    if person in seated:
        seats[seated.index(person)] = seat_person(seats[seated.index(person)], None)
    elif blank := [seat for seat, other in enumerate(seated) if other and not other.name]:
        seats[blank[0]] = seat_person(seats[blank[0]], person)
    else:
        added = LineupSeat("", lineup.free_colours[0], own_cards=lineup.all_hold_cards)
        seats.append(seat_person(added, person))
    return replace(lineup, seats=tuple(seats))


def _change_lineup(model: Model, **changes: Any) -> Step:
    return Step(model.with_lineup(replace(model.lineup, **changes)))


def _update_seat_dialog(model: Model, dialog: SeatDialog, tap: Tap) -> Model:
    """Handles a tap in a seat's dialog. Choosing a colour that is taken swaps the two."""
    seat, lineup, players = dialog.seat, model.lineup, model.lineup.seats
    others = [other for other in range(len(players)) if other != seat]
    person = lineup_people(players, model.people)[seat]
    match SeatAction(tap.action):
        case SeatAction.COLOUR:
            for other in others:
                if players[other].colour == tap.value:
                    lineup = lineup.with_seat(other, colour=players[seat].colour)
            return model.with_lineup(lineup.with_seat(seat, colour=tap.value))
        case SeatAction.LEVEL if players[seat].bot and tap.value:
            return model.with_lineup(lineup.with_seat(seat, bot=tap.value))
        case SeatAction.LEVEL:
            # A computer player never sits there under a person's name, nor a person under its name.
            new = dialog.unseated or LineupSeat("", players[seat].colour)
            lineup = lineup.with_seat(
                seat, bot=tap.value, name=new.name, person=new.person, face=new.face
            )
            dialog = SeatDialog(seat, players[seat] if tap.value else None)
            return replace(model.with_lineup(lineup), dialog=dialog)
        case SeatAction.FACE if person and person.id:
            return with_people(model, model.people.edit(person, person.name, tap.value_as(str)))
        case SeatAction.FACE:
            return model.with_lineup(lineup.with_seat(seat, face=tap.value))
        case SeatAction.COACH if person and person.id:
            people = model.people.with_coach(person, not has_coach(players[seat], person))
            return replace(model.with_lineup(lineup.with_seat(seat, coach=False)), people=people)
        case SeatAction.COACH:
            return model.with_lineup(lineup.with_seat(seat, coach=not players[seat].coach))
        case SeatAction.FIRST:
            first = (seat + 1) % len(players) if lineup.first == seat else seat
            return model.with_lineup(replace(lineup, first=first))
        case SeatAction.MOVE:
            others.insert(target := tap.value_as(int), seat)
            return replace(
                model.with_lineup(_reorder(lineup, others)), dialog=replace(dialog, seat=target)
            )
        case SeatAction.REMOVE:
            return replace(model.with_lineup(_reorder(lineup, others)), dialog=None)


def _reorder(lineup: Lineup, order: list[int]) -> Lineup:
    """Returns the lineup with only the seats in `order`. Whoever was to start still does."""
    first = order.index(lineup.first) if lineup.first in order else 0
    return replace(lineup, seats=tuple(lineup.seats[seat] for seat in order), first=first)
