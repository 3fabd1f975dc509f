"""Reading aloud, from the tap to the browser's speech engine.

A test machine has no voices, so the engine is a stand-in that notes what it is told.
"""

from playwright.sync_api import expect

from tests.browser.playing import tap
from wette.site.node import ROOT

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
# As WebKit lists them: each is the default, and the robotic ones are among the first.
APPLE = [
    {"name": name, "lang": lang, "voiceURI": f"com.apple.{kind}.{name}", "localService": True}
    for name, lang, kind in [
        ("Karen", "en-AU", "voice.compact.en-AU"),
        ("Daniel", "en-GB", "voice.compact.en-GB"),
        ("Albert", "en-US", "speech.synthesis.voice"),
        ("Eddy", "en-US", "eloquence.en-US"),
        ("Samantha", "en-US", "voice.compact.en-US"),
        ("Sandy", "de-DE", "eloquence.de-DE"),
        ("Anna", "de-DE", "voice.compact.de-DE"),
        ("Amélie", "fr-CA", "voice.compact.fr-CA"),
        ("Jacques", "fr-FR", "eloquence.fr-FR"),
        ("Thomas", "fr-FR", "voice.compact.fr-FR"),
    ]
]
SOURCE = (ROOT / "static/dom/voice.js").read_text("utf-8").replace("export ", "")


def test_an_apple_device_reads_in_a_natural_voice_of_its_region(new_page):
    page = new_page()
    page.evaluate(ENGINE)
    page.add_script_tag(content=SOURCE)

    def reader(language, device, voices=APPLE, default=None):
        page.evaluate(INSTALL, [v | {"default": default in (None, v["name"])} for v in voices])
        return page.evaluate(
            """([language, value]) => {
              Object.defineProperty(navigator, "languages", { value, configurable: true });
              speak("", language);
              return heard.pop().slice(0, -2);
            }""",
            [language, device.split()],
        )

    assert reader("en", "en-US") == reader("en", "en-US@posix") == "Samantha"
    assert reader("en", "en-GB en-AU") == "Daniel"
    assert reader("de", "de-DE") == reader("de", "de-CH") == "Anna"
    assert reader("fr", "fr-CA") == reader("fr", "en-CA") == "Amélie"
    assert (reader("en", "de-DE"), reader("fr", "fr")) == ("Samantha", "Thomas")
    assert reader("de", "de-DE", APPLE[:6]) == "Sandy"  # A robotic voice is better than none.
    assert reader("en", "en-US", default="Karen") == "Karen"  # Elsewhere, the default is a choice.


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
