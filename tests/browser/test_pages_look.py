"""The history, the decks and the links are for everyone, in every state."""

from tests.browser.harness import axe_source
from tests.browser.playing import at_rest
from tests.browser.tour import tour

AXE = """async (options) => (await axe.run(document, options)).violations
  .flatMap((rule) => rule.nodes.map((node) => `${rule.id}: ${node.target}`))"""
# Only colours differ between the themes.
COLOURS = {"runOnly": ["color-contrast"]}
MISFITS = """() => {
  const scope = document.querySelector("dialog[open]") ?? document.querySelector("#app");
  const small = [...scope.querySelectorAll("button, input")].filter((control) => {
    const { width, height } = control.getBoundingClientRect();
    return Math.min(width, height) < 43.9;
  });
  const wide = [document.documentElement, ...scope.querySelectorAll(".sheet-body, .panel, .button")]
    .filter((box) => box.scrollWidth > box.clientWidth + 1);
  return [...small, ...wide].map((element) => element.outerHTML.slice(0, 90));
}"""


def test_no_state_has_an_axe_violation_a_small_target_or_an_overflow(open_game):
    page = open_game(viewport={"width": 320, "height": 568}, reduced_motion="reduce")
    page.evaluate(axe_source())
    faults = {}
    for state in tour(page):
        at_rest(page)
        page.emulate_media(color_scheme="dark")
        found = page.evaluate(AXE, COLOURS)
        page.emulate_media(color_scheme="light")
        found += page.evaluate(AXE, {})
        for size in ("200%", ""):
            page.evaluate("size => { document.documentElement.style.fontSize = size }", size)
            found += page.evaluate(MISFITS)
        if found:
            faults[state] = found
    assert faults == {}
