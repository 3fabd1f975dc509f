"""The lesson, in which the fox guides a learner through a scripted game."""

import pytest

from tests.tables import new_game, played, stored
from tests.ui.tab import Tab
from wette.engine.scoring import Fate
from wette.engine.view import Phase
from wette.ui.i18n import LANGUAGES
from wette.ui.pages.lesson.script import STEPS
from wette.ui.state.effects import Sound
from wette.ui.state.jobs import FindVoice, Speak
from wette.ui.state.messages import Input, VisibilityChanged

LOOKING = ("rules", "player", "explain", "explain-picked", "back")


def test_the_lesson_shows_every_outcome_and_leaves_a_saved_game_untouched():
    game = played(new_game(), 3, Phase.STEER)
    tab = Tab(stored(game)).tap("menu").tap("page", "lesson")
    for step in STEPS:
        assert str(step.words) in tab.text
        offered = (c for c in tab.frame.controls if c.enabled and c.action not in LOOKING)
        assert {(control.action, control.value) for control in offered} == set(step.taps)
        tab.send(Input("coach", "0"))
        for tap in step.taps:
            tab.tap(*tap)
    rounds = tab.model.pages[-1].game.settled
    assert [[outcome.fate for outcome in past.outcomes] for past in rounds] == [
        [Fate.WON, Fate.WON],
        [Fate.WON, Fate.CAPTURED],
        [Fate.WON, Fate.CAPTURED],
        [Fate.LOST, Fate.WON],
        [Fate.WON, Fate.CAPTURED],
    ]
    assert "You win, 15 to 8!" in tab.text
    assert all(isinstance(effect, Sound) for effect in tab.effects)
    assert (tab.tap("back").screen, tab.game) == ("steer", game)


def test_the_learner_spoils_a_shaky_card_and_captures_it():
    tab = Tab().tap("page", "lesson")
    for step in STEPS:
        if "spoil my card" in tab.text:
            (stake,) = tab.page.having("data-at-stake")
            assert (stake["data-at-stake"], stake["data-safe"]) == ("three", "false")
            assert 'data-at-stake="three"' not in tab.tap("reroll").frame.html
            assert "Red captures it from Fox" in tab.tap("stand").frame.announcement
            return
        for tap in step.taps:
            tab.tap(*tap)
    pytest.fail("no step has the learner spoil a card")


def test_the_lesson_ignores_other_taps():
    tab = Tab().tap("page", "lesson").tap("throw")
    frame = tab.frame
    assert tab.send(Input("card", "pair")).send(Input("confirm")).frame == frame


def heard(language="en"):
    """Returns all that the voice says in the whole lesson, and checks that it is on screen too."""
    tab = Tab(language=language).tap("page", "lesson").answer(True).tap("read-aloud")
    said = []
    for taps in (*(step.taps for step in STEPS), ()):
        (speech,) = tab.running
        assert speech.language == language
        assert " ".join(speech.text.split()) in tab.text
        said.append(speech.text)
        for tap in taps:
            tab.tap(*tap)
    return said


def test_the_lesson_has_at_most_143_words_and_a_picture_for_each_step():
    assert len(" ".join(heard()).split()) <= 143
    assert all(step.pictures for step in STEPS)


@pytest.mark.parametrize("language", LANGUAGES)
def test_each_step_is_read_aloud_in_a_breath(language):
    assert max(map(len, heard(language)[:-1])) <= 64


def test_reading_aloud_is_offered_only_with_a_voice_and_waits_to_be_asked():
    tab = Tab(language="fr").tap("page", "lesson")
    assert (tab.running, tab.values("read-aloud")) == ([FindVoice("fr")], [])
    tab.tap("throw").answer(True)
    assert (tab.running, tab.values("read-aloud")) == ([], [""])


def test_the_voice_stops_when_told_or_hidden_or_left():
    tab = Tab().tap("page", "lesson").answer(True)
    reading = [Speak("Let’s bet on five dice. Throw!", "en")]
    assert tab.tap("read-aloud").running == reading
    assert tab.tap("read-aloud").running == []
    assert tab.tap("read-aloud").send(VisibilityChanged(False)).running == []
    assert tab.send(VisibilityChanged(True)).running == reading
    assert tab.tap("back").running == []
