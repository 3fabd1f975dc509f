"""Every step of the lesson fits the smallest phone, in the longest language."""

from tests.browser.looks import faults, violations
from tests.browser.playing import tap
from wette.ui.pages.lesson.script import STEPS

VOICE = """() => {
  speechSynthesis.getVoices = () => [{ lang: "de-DE", localService: true }];
  speechSynthesis.speak = () => {};
  globalThis.SpeechSynthesisUtterance = class {};
}"""


def steps(page):
    for number, lesson_step in enumerate(STEPS):
        yield f"step {number}"
        for action, value in lesson_step.taps:
            tap(page, action, value)
    yield "farewell"


def test_the_lesson_fits_from_its_first_step_to_its_farewell(open_game):
    page = open_game(locale="de-DE", reduced_motion="reduce")
    page.evaluate(VOICE)
    tap(page, "page", "lesson")
    tap(page, "read-aloud")
    assert violations(page) == []
    assert faults(page, steps(page), axe=False) == {}
    assert violations(page) == []
