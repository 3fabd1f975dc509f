"""Draws a scene's screen and dialogs, and words what a screen reader announces."""

from wette.ui.i18n import tr
from wette.ui.play.screens import betting, final, lookup, result, steer, throw
from wette.ui.state.controls import Html
from wette.ui.state.dialogs import CardDialog, Dialog, FixedDialog, PlayerDialog
from wette.ui.state.frame import Frame, PlayScreen
from wette.ui.state.scene import Scene
from wette.ui.words.outcomes import bet_label, dice_label, made_cards, outcome_announcement, points
from wette.ui.words.seats import seat_name
from wette.ui.words.story import round_story


def draw(scene: Scene) -> Frame:
    """Returns the frame for a scene, without any dialog."""
    moment = f"{scene.round} {len(scene.view.rolls)} {len(scene.turned_cards)}"
    said = _announcement(scene)
    return Frame(scene.screen, _screen(scene), moment, scene.chooser, announcement=said)


def draw_dialog(scene: Scene, dialog: Dialog | None) -> Html:
    """Draws a dialog that looks something up in the game, and nothing for any other."""
    match dialog:
        case FixedDialog.LOG:
            return lookup.draw_log(scene)
        case PlayerDialog():
            return lookup.draw_player(scene, dialog)
        case CardDialog(seat, card):
            return lookup.draw_card(scene.table, seat, card)
    return Html()


def _screen(scene: Scene) -> Html:
    """Draws the screen of a game that the scene names, without any dialog."""
    match scene.screen:
        case PlayScreen.THROW:
            return throw.draw_first_throw(scene)
        case PlayScreen.ENTER:
            return throw.draw_entry(scene)
        case PlayScreen.CURTAIN:
            return betting.draw_curtain(scene)
        case PlayScreen.HAND:
            return betting.draw_hand(scene)
        case PlayScreen.SHOW:
            return betting.draw_show(scene)
        case PlayScreen.STEER:
            return steer.draw(scene)
        case PlayScreen.WATCH:
            return steer.draw_watching(scene)
        case PlayScreen.RESULT:
            return result.draw(scene)
        case PlayScreen.FINAL:
            return final.draw(scene)


def _announcement(scene: Scene) -> str:
    """Returns what a screen reader says for a scene: the coach's hint, or else the events."""
    if scene.coaching and scene.coaching.hint:
        return scene.coaching.hint
    return " ".join(filter(None, _sentences(scene)))


def _sentences(scene: Scene) -> list[str]:
    """Returns what the screen shows of the dice and cards, in order. Some may be empty."""
    table, view, round_ = scene.table, scene.view, scene.revealed
    if scene.screen in (PlayScreen.THROW, PlayScreen.ENTER, PlayScreen.FINAL):
        return []
    dice = [dice_label(scene.dice), tr("Total: {total}.", total=sum(scene.dice))]
    if round_:
        indexes = scene.reveal_beats or range(len(round_.outcomes))
        outcomes = [outcome_announcement(table, round_, index) for index in indexes]
        told = dice + outcomes if 0 in indexes else outcomes
        if scene.screen is PlayScreen.SHOW:
            return told
        said = (f"{seat_name(table, seat)}: {words}" for seat, words in result.remarks(scene))
        scores = (f"{seat_name(table, s)}: {points(n)}." for s, n in enumerate(view.scores))
        return [*told, round_story(table, scene.earlier_rounds, round_), *said, *scores]
    if scene.plan:
        return [steer.computer_status(scene)]
    if view.shown:
        return dice + [
            f"{bet_label(table, scene.thrower, card)}. "
            + (tr("Made!") if steer.is_met(scene, card) else tr("Not yet"))
            for card in view.shown
        ]
    if warning := betting.joker_warning(scene):
        return [warning]
    made = ", ".join(made_cards(table, scene.dice))
    return [*dice, made and tr("Fits now: {cards}.", cards=made)]
