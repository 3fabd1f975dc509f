"""static/dom/morph.js on its own, with no Python."""

import random

import pytest

from wette.site.node import ROOT

SOURCE = (ROOT / "static/dom/morph.js").read_text("utf-8").replace("export ", "")


@pytest.fixture
def blank(new_page):
    page = new_page()
    page.set_content(f"<div id=app></div><script>{SOURCE}</script>")
    return page


def morph(page, html):
    page.evaluate("html => morph(app, html)", html)


def any_html(chance, depth=3):
    parts = []
    for _ in range(chance.randrange(5)):
        tag = chance.choice(["div", "span", "i"])
        names = chance.sample(["id", "class", "title"], chance.randrange(3))
        attributes = "".join(f' {name}="{chance.choice("abc")}"' for name in names)
        inner = any_html(chance, depth - 1) if depth else ""
        parts.append(chance.choice([f"<{tag}{attributes}>{inner}</{tag}>"] * 3 + ["x", "y"]))
    return "".join(parts)


def test_any_page_becomes_any_other(blank):
    chance = random.Random(1)
    wrong = blank.evaluate(
        """pages => pages.filter(html => {
            morph(app, html);
            return !app.isEqualNode(Object.assign(app.cloneNode(), {innerHTML: html}));
        })""",
        [any_html(chance) for _ in range(1000)],
    )
    assert wrong == []


def test_what_stays_keeps_its_element_and_a_new_id_gets_a_new_one(blank):
    morph(blank, '<p class="tip">a</p><p class="row"><input></p><i id="one"></i>')
    blank.focus("input")
    blank.evaluate("window.first = one")
    for before in ("", '<p class="note"></p><p class="tip"></p>', "<aside></aside>"):
        morph(blank, f'{before}<p class="row lit"><input></p><i id="two"></i>')
        assert blank.evaluate("[document.activeElement.localName, first.isConnected]") == [
            "input",
            False,
        ]


def test_fields_follow_the_frame_unless_someone_is_typing(blank):
    html = '<input id="a" value="1"><input id="b" value="2"><select><option>x<option selected>y'
    morph(blank, html)
    blank.select_option("select", "x")
    blank.fill("#a", "refused")
    blank.fill("#b", "typing")
    morph(blank, html)
    assert [blank.input_value(field) for field in ("#a", "#b", "select")] == ["1", "typing", "y"]
