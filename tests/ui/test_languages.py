import io
from string import Formatter

import pytest
from babel.messages.pofile import read_po

from tests.ui.tab import Tab
from wette.site.catalogues import LOCALES
from wette.site.messages import messages
from wette.ui.i18n import LANGUAGES, preferred, speaking
from wette.ui.words.outcomes import points


def forms(text):
    return (text,) if isinstance(text, str) else tuple(text)


def fields(text):
    return {field for _, field, _, _ in Formatter().parse(text) if field}


@pytest.mark.parametrize("code", sorted(LANGUAGES.keys() - {"en"}))
def test_every_message_is_translated_with_its_values(code):
    catalogue = read_po(io.BytesIO((LOCALES / f"{code}.po").read_bytes()))
    translated = {forms(entry.id): forms(entry.string) for entry in catalogue if entry.id}
    said = {forms(entry.id) for entry in messages() if entry.id}
    assert translated.keys() == said, "run python -m wette.site.messages"
    for english, versions in translated.items():
        assert len(versions) == (1 if len(english) == 1 else catalogue.num_plurals), english
        assert all(versions), english
        assert fields(versions[-1]) == fields(english[-1]), english
        assert fields(versions[0]) - {"count"} == fields(english[0]) - {"count"}, english


@pytest.mark.parametrize(
    ("code", "words"),
    [
        ("en", ["0 points", "1 point", "2 points"]),
        ("de", ["0 Punkte", "1 Punkt", "2 Punkte"]),
        ("fr", ["0 point", "1 point", "2 points"]),
    ],
)
def test_each_language_counts_in_its_own_way(code, words):
    with speaking(code):
        assert [points(count) for count in range(3)] == words


def test_the_language_follows_the_browser_until_one_is_chosen():
    assert [preferred(tags) for tags in (["it", "de-CH", "en"], ["FR"], [])] == ["de", "fr", "en"]
    tab = Tab(language="de")
    assert "Wer spielt mit?" in tab.text
    assert "Qui joue" in tab.type("language", "fr").reload().text


def test_the_cause_of_an_error_is_translated_too():
    tab = Tab({"wette:game": '{"format": "wette-game", "version": 2}'}, language="de")
    assert "Version 2 braucht ein neueres Wette" in tab.text
