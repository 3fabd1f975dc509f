"""What a screen reader is told as the game goes on. It is what the screen shows, in order."""

from wette.ui.i18n import tr
from wette.ui.play.screens.hand import joker_warning
from wette.ui.play.screens.result import remarks
from wette.ui.play.screens.steer import computer_doing, is_met
from wette.ui.state.frame import PlayScreen
from wette.ui.state.scene import Scene
from wette.ui.words.outcomes import bet_told, dice_named, made_cards, outcome_told, points
from wette.ui.words.seats import seat_name
from wette.ui.words.story import round_story


def announcement(scene: Scene) -> str:
    if scene.coaching and scene.coaching.hint:
        return scene.coaching.hint
    return " ".join(filter(None, _sentences(scene)))


def _sentences(scene: Scene) -> list[str]:
    table, view, past = scene.table, scene.view, scene.past
    if scene.screen in (PlayScreen.THROW, PlayScreen.ENTER, PlayScreen.FINAL):
        return []
    dice = [dice_named(scene.dice), tr("Total: {total}.", total=sum(scene.dice))]
    if past:
        places = scene.beats or range(len(past.outcomes))
        told = [*(dice if 0 in places else ()), *(outcome_told(table, past, at) for at in places)]
        if scene.screen is PlayScreen.SHOW:
            return told
        said = (f"{seat_name(table, seat)}: {words}" for seat, words in remarks(scene))
        scores = (f"{seat_name(table, s)}: {points(n)}." for s, n in enumerate(view.scores))
        return [*told, round_story(table, scene.earlier, past), *said, *scores]
    if scene.plan:
        return [computer_doing(scene)]
    if view.shown:
        return dice + [
            f"{bet_told(table, scene.active, card)}. "
            + (tr("Made!") if is_met(scene, card) else tr("Not yet"))
            for card in view.shown
        ]
    if warning := joker_warning(scene):
        return [warning]
    made = ", ".join(made_cards(table, scene.dice))
    return [*dice, made and tr("Fits now: {cards}.", cards=made)]
