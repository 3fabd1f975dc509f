"""Reading aloud, from the tap to the browser's speech engine.

A test machine has no voices, so the engine is a stand-in that notes what it is told.
"""

from playwright.sync_api import expect

from tests.browser.playing import tap

ENGINE = """() => {
  globalThis.SpeechSynthesisUtterance = class { constructor(text) { this.text = text } };
  globalThis.heard = [];
  speechSynthesis.speak = ({ text, voice }) => heard.push(`${voice.name}: ${text}`);
  speechSynthesis.cancel = () => heard.push("hush");
}"""
INSTALL = """(voices) => {
  speechSynthesis.getVoices = () => voices;
  speechSynthesis.dispatchEvent(new Event("voiceschanged"));
}"""
UNFIT = [
    {"name": "on a server", "lang": "de-DE", "localService": False},
    {"name": "English", "lang": "en-GB", "localService": True, "default": True},
]
FIT = [
    {"name": "Swiss", "lang": "de-CH", "localService": True},
    {"name": "German", "lang": "de_DE", "localService": True},
]


def test_a_voice_on_the_device_reads_the_lesson_in_its_language(open_game):
    page = open_game(locale="de-DE", reduced_motion="reduce")
    page.evaluate(ENGINE)
    page.evaluate(INSTALL, UNFIT)
    tap(page, "page", "lesson")
    tap(page, "throw")
    expect(page.locator('[data-action="read-aloud"]')).to_have_count(0)
    page.evaluate(INSTALL, UNFIT + FIT)
    tap(page, "read-aloud")
    tap(page, "card", "three")
    tap(page, "back")
    assert page.evaluate("heard") == [
        "German: Zwei Fünfen! Wette, dass es drei werden.",
        "hush",
        "German: Leg sie hin. Ich wette auch.",
        "hush",
    ]
