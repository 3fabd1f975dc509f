"""Draws a scene's screen and dialogs, and words what a screen reader announces."""

from wette.engine.scoring import Round, tally
from wette.ui.i18n import tr
from wette.ui.play.screens import betting, final, lookup, result, steer, throw
from wette.ui.state.controls import Html
from wette.ui.state.dialogs import CardDialog, Dialog, FixedDialog, PlayerDialog
from wette.ui.state.frame import Frame, PlayScreen
from wette.ui.state.scene import Scene
from wette.ui.widgets.par import par_sentence
from wette.ui.words.outcomes import bet_label, dice_label, made_cards, outcome_announcement, points
from wette.ui.words.seats import seat_name
from wette.ui.words.stakes import stakes_sentence
from wette.ui.words.story import round_story


def draw(scene: Scene) -> Frame:
    """Returns the frame for a scene, without any dialog."""
    moment = f"{scene.round} {len(scene.view.rolls)} {len(scene.turned_cards)}"
    situation, scores = _situation(scene), _scores(scene)
    said = "\n".join(filter(None, _announcement(scene, situation, scores)))
    recap = _joined(*situation, scores)
    return Frame(
        scene.screen, _screen(scene), moment, scene.chooser, announcement=said, recap=recap
    )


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


def _announcement(scene: Scene, situation: list[str], scores: str) -> list[str]:
    """Returns the lines that a screen reader says for a scene. Some may be empty."""
    if scene.coaching and scene.coaching.hint:
        return [scene.coaching.hint]
    if scene.revealed:
        return _reveal_lines(scene, scene.revealed, scores)
    if scene.par is not None:
        return [par_sentence(scene.par, scene.view.scores[0])]
    if scene.plan:
        return [steer.computer_status(scene)]
    if warning := betting.joker_warning(scene):
        return [warning]
    return [_headphones_advice(scene), *situation]


def _situation(scene: Scene) -> list[str]:
    """Returns lines on the dice, and on the cards that they meet as far as everyone knows."""
    table, view = scene.table, scene.view
    if scene.screen in (PlayScreen.THROW, PlayScreen.ENTER, PlayScreen.FINAL):
        return []
    if scene.revealed:
        return [_dice(scene)]
    if view.shown:
        bets = (
            f"{bet_label(table, scene.thrower, card)}. "
            + (tr("Made!") if steer.is_met(scene, card) else tr("Not yet") + ".")
            for card in view.shown
        )
        return [_joined(_dice(scene), *bets), stakes_sentence(view, scene.held)]
    made = ", ".join(made_cards(table, scene.dice))
    return [_joined(_dice(scene), made and tr("Fits now: {cards}.", cards=made))]


def _reveal_lines(scene: Scene, round_: Round, scores: str) -> list[str]:
    """Returns a line for each card that turns up now, and once all are up, one that sums up."""
    table, indexes = scene.table, scene.reveal_beats or range(len(round_.outcomes))
    cards = [
        _joined("" if index else _dice(scene), outcome_announcement(table, round_, index))
        for index in indexes
    ]
    if scene.screen is PlayScreen.SHOW:
        return cards
    said = (f"{seat_name(table, seat)}: {words}" for seat, words in result.remarks(scene))
    return [*cards, _joined(round_story(table, scene.earlier_rounds, round_), *said, scores)]


def _headphones_advice(scene: Scene) -> str:
    """Returns a warning for a person whose hand others could hear being read aloud, or ""."""
    people = [seat for seat, player in enumerate(scene.table.seats) if not player.bot]
    if scene.screen is PlayScreen.SHOW or scene.chooser not in people or len(people) < 2:
        return ""
    if scene.link_seat is not None:  # The other player is out of earshot.
        return ""
    name = seat_name(scene.table, scene.acting_seat)
    return tr("{name}, use headphones, or the others will hear your cards.", name=name)


def _dice(scene: Scene) -> str:
    return _joined(dice_label(scene.dice), tr("Total: {total}.", total=sum(scene.dice)))


def _scores(scene: Scene) -> str:
    """Returns a sentence for each player's score, counting this round's face-up cards."""
    table, round_ = scene.table, scene.revealed
    scores = tally(table, (*scene.earlier_rounds, round_)) if round_ else scene.view.scores
    return _joined(*(f"{seat_name(table, seat)}: {points(n)}." for seat, n in enumerate(scores)))


def _joined(*sentences: str) -> str:
    return " ".join(filter(None, sentences))
