import html
import io
import re
from string import Formatter

import pytest
from babel.messages.pofile import read_po

from tests.ui.tab import Tab
from wette.site.assets import _LETTERS
from wette.site.catalogues import LOCALES
from wette.site.messages import messages
from wette.ui.i18n import LANGUAGES, in_language, preferred_language
from wette.ui.words.outcomes import points


def forms(text):
    return (text,) if isinstance(text, str) else tuple(text)


def fields(text):
    return {field for _, field, _, _ in Formatter().parse(text) if field}


def catalogue_of(code):
    return read_po(io.BytesIO((LOCALES / f"{code}.po").read_bytes()))


def texts(code):
    if code == "en":
        return [text for entry in messages() if entry.id for text in forms(entry.id)]
    return [text for entry in catalogue_of(code) if entry.id for text in forms(entry.string)]


@pytest.mark.parametrize("code", sorted(LANGUAGES.keys() - {"en"}))
def test_every_message_is_translated_with_its_values(code):
    catalogue = catalogue_of(code)
    translated = {forms(entry.id): forms(entry.string) for entry in catalogue if entry.id}
    said = {forms(entry.id) for entry in messages() if entry.id}
    assert translated.keys() == said, "run python -m wette.site.messages"
    for english, versions in translated.items():
        assert len(versions) == (1 if len(english) == 1 else catalogue.num_plurals), english
        assert all(versions), english
        assert fields(versions[-1]) == fields(english[-1]), english
        assert fields(versions[0]) - {"count"} == fields(english[0]) - {"count"}, english


@pytest.mark.parametrize("code", LANGUAGES)
def test_the_font_has_every_letter(code):
    missing = set("".join(texts(code)) + LANGUAGES[code]) - set(_LETTERS)
    assert not missing, "add them to the letters in wette/site/assets.py"


@pytest.mark.parametrize(
    ("code", "slip"),
    [("de", r"['\"«»”]| [%…]"), ("fr", r"['\"“”„]|« |[^\xa0][;:!?%»]")],
)
def test_each_language_has_its_own_punctuation(code, slip):
    """French keeps its space before a mark from breaking, so that no mark begins a line."""
    assert [text for text in texts(code) if re.search(slip, text)] == []


@pytest.mark.parametrize("code", sorted(LANGUAGES.keys() - {"en"}))
def test_a_text_that_quotes_a_button_quotes_its_translation(code):
    words = {entry.id: entry.string for entry in catalogue_of(code) if not entry.pluralizable}
    for english, text in words.items():
        for quoted in set(re.findall("“([A-Z][^”]*)”", english)) & words.keys():
            assert words[quoted] in text, english


def test_whatever_is_counted_has_a_singular():
    single = [entry.id for entry in messages() if not entry.pluralizable]
    counting = r"\{(count|number|wins|games|rounds)\} (win|game|round|card|point|day|deck|time)s"
    assert [text for text in single if re.search(counting, text)] == [], "use plural"


@pytest.mark.parametrize("code", LANGUAGES)
def test_what_is_read_aloud_holds_what_is_shown(code):
    """Someone who steers by voice says the words that they see on a button."""
    tab = Tab(language=code)
    frames = [tab.frame, tab.tap("seat", 0).frame, tab.tap("back").tap("house").frame]
    frames += [tab.tap("back").tap("menu").frame, tab.go_to("decks").frame]
    tab.tap("back")
    while tab.screen != "final":
        frames.append(tab.step().frame)
    page = "".join(str(frame.dialog or frame.html) for frame in frames)
    buttons = set(re.findall(r'<button[^>]* aria-label="([^"]*)"[^>]*>(.*?)</button>', page))
    assert buttons
    for label, inside in buttons:
        shown = re.findall(r"[^\W\d]{2,}", html.unescape(re.sub(r"<[^>]*>", " ", inside)).lower())
        assert all(word in html.unescape(label).lower() for word in shown), (label, shown)


@pytest.mark.parametrize(
    ("code", "words"),
    [
        ("en", ["0 points", "1 point", "2 points"]),
        ("de", ["0 Punkte", "1 Punkt", "2 Punkte"]),
        ("fr", ["0 point", "1 point", "2 points"]),
    ],
)
def test_each_language_counts_in_its_own_way(code, words):
    with in_language(code):
        assert [points(count) for count in range(3)] == words


def test_the_language_follows_the_browser_until_one_is_chosen():
    assert [preferred_language(tags) for tags in (["it", "de-CH", "en"], ["FR"], [])] == [
        "de",
        "fr",
        "en",
    ]
    tab = Tab(language="de")
    assert "Wer spielt mit?" in tab.text
    assert "Qui joue" in tab.tap("menu").type("language", "fr").reload().text


def test_the_cause_of_an_error_is_translated_too():
    tab = Tab({"wette:game": '{"format": "wette-game", "version": 2}'}, language="de")
    assert "Version 2 braucht ein neueres Wette" in tab.text
