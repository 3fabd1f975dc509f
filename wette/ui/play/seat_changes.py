"""Changes a seat in mid-game, from its player's dialog: its name, who plays it, and its coach."""

from dataclasses import replace

from wette.engine.game import Game
from wette.engine.moves import Bet
from wette.formats.daily import is_first_try, try_owner
from wette.formats.identity import (
    people_in,
    person_ids,
    player_ids,
    with_person,
    with_person_ids,
    with_player,
)
from wette.formats.meta import (
    card_holders,
    coached_seats,
    daily_date,
    earlier_bots,
    handed_over_seats,
    with_meta,
)
from wette.formats.names import player_key
from wette.formats.people import Person, new_id
from wette.formats.settings import LineupSeat, clean_person_name, latest_tries
from wette.formats.tables import LEVELS
from wette.ui.play.actions import OWN_CARDS, PlayerAction
from wette.ui.seating import learn, put_in_seat, seats_of, with_people
from wette.ui.state.dialogs import PlayerDialog, SeatBefore
from wette.ui.state.lineup_people import lineup_people, seat_person
from wette.ui.state.live_game import live
from wette.ui.state.messages import Tap
from wette.ui.state.model import Model
from wette.ui.state.selection import Dealt, Entering, Holding, Passing
from wette.ui.words.rivals import rival_name


def change_seat(model: Model, game: Game, dialog: PlayerDialog, tap: Tap) -> Model:
    """Returns the model after a tap in the dialog of one seat.

    The tap renames the player, says whether that name is someone else's, switches their coach, or
    hands the seat to or from a computer player.
    """
    seat, people = dialog.seat, learn(model.people, people_in(game))
    person = people.get(person_ids(game)[seat] or "")
    game = with_person_ids(game, person_ids(game))  # The seat's name may be about to change.
    before = dialog.before or SeatBefore(
        people,
        model.lineup,
        person,
        game.table.seats[seat].bot,
        handed_over_seats(game),
        model.settings.first_tries if is_first_try(game) else None,
    )
    match PlayerAction(tap.action):
        case PlayerAction.RENAME:
            dialog = replace(dialog, typed=clean_person_name(tap.text))
            return _move_first_try(_rename(model, game, dialog, before, tap), before)
        case PlayerAction.SOMEONE_ELSE:
            dialog = replace(dialog, is_someone_else=not dialog.is_someone_else)
            return _move_first_try(_rename(model, game, dialog, before, tap), before)
        case PlayerAction.COACH:
            seats = sorted(set(coached_seats(game)) ^ {seat})
            people = people.with_coach(person, seat in seats) if person else people
            game = with_meta(game, coach=seats or None)
            return replace(model, game=game, people=people, dialog=PlayerDialog(seat))
        case PlayerAction.RESEAT:
            before = replace(before, people=people, lineup=model.lineup, person=person)
            return _hand_over(
                replace(model, dialog=PlayerDialog(seat, before)), game, seat, before, tap
            )


def _rename(model: Model, game: Game, dialog: PlayerDialog, before: SeatBefore, tap: Tap) -> Model:
    """Renames the seat's person, or gives the seat to the person whom the typed name means."""
    seat, name, old = dialog.seat, dialog.typed, before.person
    dialog, player = replace(dialog, before=before), game.table.seats[seat]
    model = replace(model.with_lineup(before.lineup), people=before.people, dialog=dialog)
    if player.bot:
        return replace(model, game=with_player(game, seat, name=name or rival_name(player.bot)))
    is_same_name = old is not None and name != "" and player_key(name) == player_key(old.name)
    if old and (is_same_name or (dialog.renamed_person and not dialog.is_someone_else)):
        people = before.people.edit(old, name, old.face)
        return with_people(replace(model, game=with_person(game, seat, old)), people)
    seats = seats_of(game, before.people)
    seats[seat] = LineupSeat(name, player.colour)
    person = lineup_people(seats, before.people)[seat]
    assert person is not None
    person = replace(person, id=person.id or new_id(tap.nonce))
    # The next game has the same person, in the seat that they took here.
    lineup = zip(
        before.lineup.seats, lineup_people(before.lineup.seats, before.people), strict=True
    )
    followed = tuple(seat_person(one, person) if old and was == old else one for one, was in lineup)
    model = model.with_lineup(replace(before.lineup, seats=followed))
    return replace(
        model, people=before.people.with_first([person]), game=put_in_seat(game, seat, person)
    )


def _move_first_try(model: Model, before: SeatBefore) -> Model:
    """Makes a first try at a game of the day that of whoever has its seat now.

    If they have had their own, the game becomes practice, and the try stays with whoever began it.
    """
    if not (model.game and before.person) or before.first_tries is None:
        return model
    day, new = str(daily_date(model.game)), player_ids(model.game)[0]
    owners = {one: try_owner(one[1], model.people) for one in before.first_tries if one[0] == day}
    old = try_owner(before.person.id, model.people)
    is_spent = try_owner(new, model.people) in set(owners.values()) - {old}
    moved = (*(one for one in before.first_tries if owners.get(one) != old), (day, new))
    model = model.with_settings(first_tries=before.first_tries if is_spent else latest_tries(moved))
    return replace(model, game=model.game and with_meta(model.game, practice=is_spent or None))


def _bots_so_far(game: Game, seat: int, old: str | None, new: str | None) -> list[list[str | None]]:
    """Returns who has played the seats before, once `seat` goes from the level `old` to `new`.

    The coach goes by who plays, so the review has to know that to judge a move as the coach did.
    """
    bots = [old if at == seat else player.bot for at, player in enumerate(game.table.seats)]
    bots = [bot if bot in LEVELS else None for bot in bots]
    earlier = [other for other in earlier_bots(game) if other != bots]
    return [*earlier, bots] if game.moves and old != new else earlier


def _hand_over(model: Model, game: Game, seat: int, before: SeatBefore, tap: Tap) -> Model:
    """Gives a seat to a level, or to a person who bets on the device or holds own cards.

    A seat remembers its person while a computer plays it, so that they can have it back, unless
    they have taken another seat meanwhile.
    """
    choice, player = tap.value_as(str), game.table.seats[seat]
    level = choice if choice in LEVELS else None
    holders = set(card_holders(game)) - {seat} | ({seat} if choice == OWN_CARDS else set())
    has_begun = any(isinstance(move, Bet) for move in game.moves)
    handed_over = {*before.handed_over, *([seat] if has_begun and level != before.level else [])}
    game = with_meta(
        game,
        own_cards=sorted(holders) or None,
        handed_over=sorted(handed_over) or None,
        earlier_bots=_bots_so_far(game, seat, before.level, level) or None,
    )
    people = before.people
    others = lineup_people(seats_of(game, people), people)
    game = with_player(game, seat, bot=level)
    if level and level != player.bot:
        game = with_player(game, seat, name=rival_name(level))
    elif player.bot and not level:
        guest = people.find("", player.colour) or Person(new_id(tap.nonce), colour=player.colour)
        person = before.person if before.person and before.person not in others else guest
        game, people = put_in_seat(game, seat, person), people.with_first([person])
    # Held dice, typed faces and a bet to take back stay, unless their own seat changes hands.
    match model.selection:
        case Holding() | Entering():
            stays = seat != live(game).view().active or bool(level) == bool(player.bot)
        case Passing(just_bet):
            stays = seat != just_bet
        case Dealt():
            stays = choice != OWN_CARDS
        case _:
            stays = False
    return replace(model.after_move(game, model.selection if stays else None), people=people)
