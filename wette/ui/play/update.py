"""Handles the taps on a game's screens and dialogs."""

from dataclasses import replace

from wette.engine.game import Game
from wette.engine.moves import Bet, Reroll, Stand, Throw
from wette.engine.view import Phase
from wette.formats.decks import SHIPPED
from wette.formats.matches import match_goes_on, rematch
from wette.formats.meta import card_holders, own_deck_key
from wette.formats.people import new_id
from wette.ui.play.actions import LookupAction, PlayAction, PlayerAction
from wette.ui.play.moves import apply_job, ask_for_throw, due_job, make_move, show_final_scores
from wette.ui.play.scene_builder import close_hand
from wette.ui.play.seat_changes import change_seat
from wette.ui.seating import seat_for_new_game, seats_of, with_current_names
from wette.ui.state.deck_choice import chosen_deck, deck_names
from wette.ui.state.dialogs import CardDialog, FixedDialog, PlayerDialog
from wette.ui.state.effects import Sound
from wette.ui.state.frame import PlayScreen
from wette.ui.state.jobs import Pause
from wette.ui.state.live_game import live
from wette.ui.state.messages import Done, Tap
from wette.ui.state.model import Model, Step
from wette.ui.state.own_cards import OwnCardsRound, awaits_own_cards
from wette.ui.state.scene import Scene
from wette.ui.state.selection import (
    Animation,
    Correcting,
    Dealt,
    Entering,
    Holding,
    Picking,
    held_dice,
)
from wette.ui.widgets.hand import toggle_card


def update(model: Model, scene: Scene, tap: Tap) -> Step:
    """Handles a tap on a screen of the game, or in a dialog over it."""
    game = model.game
    assert game is not None
    if isinstance(tap.action, PlayerAction) and isinstance(model.dialog, PlayerDialog):
        return Step(change_seat(model, game, model.dialog, tap))
    if isinstance(tap.action, LookupAction):
        return Step(_look_up(model, scene, tap))
    match PlayAction(tap.action):
        case PlayAction.THROW:
            return Step(ask_for_throw(model, game))
        case PlayAction.OPEN if awaits_own_cards(game):
            return Step(model.with_game(OwnCardsRound(game).stored()))
        case PlayAction.OPEN:
            return Step(model.after_move(game, Picking(scene.acting_seat)))
        case PlayAction.CARD if scene.screen is PlayScreen.SHOW:
            return make_move(model, game, Bet(scene.acting_seat, (tap.value_as(str),)))
        case PlayAction.CARD:
            card_id, sets = tap.value_as(str), scene.table.rules.sets
            copies = sum(card.id == card_id for card in scene.view.hand(scene.acting_seat))
            return _pick(model, scene, toggle_card(scene.picked, card_id, copies, sets))
        case PlayAction.CONFIRM:
            return make_move(model, game, Bet(scene.acting_seat, scene.picked))
        case PlayAction.TAKE_BACK:
            return Step(model.with_game(live(game).take_back(tap.value_as(int))))
        case PlayAction.DIE:
            return _hold(model, scene.held ^ {tap.value_as(int)})
        case PlayAction.REROLL if scene.real_dice:  # The move waits until the faces are entered.
            return Step(replace(model, selection=Entering.blank(scene.held)))
        case PlayAction.REROLL:
            return make_move(model, game, Reroll(scene.free_dice))
        case PlayAction.STAND:
            return make_move(model, game, Stand())
        case PlayAction.HINT:
            return _hint(model, scene)
        case PlayAction.HURRY:
            due = due_job(model)
            return apply_job(model, Done(due)) if isinstance(due, Pause) else Step(model)
        case PlayAction.FACE:
            faces = list(scene.entry.faces)
            faces[scene.entry.cursor] = tap.value_as(int)
            cursor = faces.index(0) if 0 in faces else min(scene.entry.cursor + 1, len(faces) - 1)
            entry = replace(scene.entry, faces=tuple(faces), cursor=cursor)
            return Step(replace(model, selection=entry), (Sound("hold"),))
        case PlayAction.SLOT:
            return Step(replace(model, selection=replace(scene.entry, cursor=tap.value_as(int))))
        case PlayAction.ENTER if isinstance(scene.entry, Correcting):
            return Step(model.with_game(live(game).correct_dice(Throw(scene.entry.faces))))
        case PlayAction.ENTER:
            if scene.view.phase is Phase.STEER:
                game = live(game).play(Reroll(scene.free_dice))
            return make_move(model, game, Throw(scene.entry.faces))
        case PlayAction.CORRECT:
            before, thrown = live(game).before_last_throw()
            correcting = Correcting(held_dice(None, before), thrown, interrupted=model.selection)
            return Step(model.after_move(game, correcting))
        case PlayAction.FINISH:
            return show_final_scores(model, game)
        case PlayAction.REMATCH:
            return Step(_with_dealt_hands(_rematch(model, game, tap), game))
        case PlayAction.NEW_GAME:
            return Step(replace(model, ending="setup"))


def back(model: Model) -> Model:
    """Handles Back during a game: it cancels the entry of real dice, or closes an open hand."""
    phase = live(model.game).view().phase if model.game else None
    match model.selection:
        case Correcting(interrupted=interrupted):
            return close_hand(replace(model, selection=interrupted))
        case Entering(held) if phase is Phase.STEER:
            return replace(model, selection=Holding(held))
        case Entering() if phase is Phase.THROW:
            return replace(model, selection=None)
    return close_hand(model)


def _pick(model: Model, scene: Scene, cards: tuple[str, ...]) -> Step:
    return Step(replace(model, selection=Picking(scene.acting_seat, cards)), (Sound("pick"),))


def _hold(model: Model, held: frozenset[int]) -> Step:
    return Step(replace(model, selection=Holding(held), animation=Animation()), (Sound("hold"),))


def _hint(model: Model, scene: Scene) -> Step:
    """Asks the coach for a hint or, if one is showing, selects the cards or dice that it names."""
    if not (scene.coaching and scene.coaching.hint):
        return Step(replace(model, wants_hint=True))
    if scene.screen is PlayScreen.STEER:
        return _hold(model, frozenset(scene.coaching.hinted_dice))
    return _pick(model, scene, scene.coaching.hinted_cards)


def _rematch(model: Model, game: Game, tap: Tap) -> Model:
    """Starts the next game. Outside a match, it gets any edits to its own deck."""
    again = rematch(game, tap.time, new_id(tap.nonce))
    if match_goes_on(game):
        return model.with_game(with_current_names(again, model.people))
    if (key := own_deck_key(game)) not in SHIPPED and key in deck_names(model.decks):
        again = replace(again, table=replace(again.table, deck=chosen_deck(key, model.decks).cards))
    return seat_for_new_game(model, again, seats_of(game, model.people), tap.nonce)


def _with_dealt_hands(model: Model, before: Game) -> Model:
    """Notes that own cards are still there from the game `before`, and whether they still fit."""
    if model.game is None or not card_holders(model.game):
        return model
    return replace(model, selection=Dealt(outdated=model.game.table.deck != before.table.deck))


def _look_up(model: Model, scene: Scene, tap: Tap) -> Model:
    """Opens a dialog over the game."""
    cards = {card.id: card for card in scene.table.deck}
    match LookupAction(tap.action):
        case LookupAction.LOG:
            return replace(model, dialog=FixedDialog.LOG)
        case LookupAction.PLAYER:
            return replace(model, dialog=PlayerDialog(tap.value_as(int)))
        case LookupAction.EXPLAIN:
            return replace(model, dialog=tap.value_as(CardDialog))
        case LookupAction.EXPLAIN_PICKED:
            return replace(model, dialog=CardDialog(scene.acting_seat, cards[scene.picked[-1]]))
