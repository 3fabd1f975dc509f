"""static/dom/sound.js on its own, against a stand-in for the audio output of iOS.

The stand-in follows WebKit's bug reports: it starts only during a tap, and never recovers from an
interruption. No real device was tried.
"""

import pytest

from tests.browser.playing import hide
from wette.site.node import ROOT

SOURCE = (ROOT / "static/dom/sound.js").read_text("utf-8").replace("export ", "").split("\n", 2)[2]
IOS = """
const afterPaint = async () => {}, outputs = [];
let heard = 0;
const isAudible = (output) => output.state === "running" && !output.isDead;
class AudioContext {
  state = "suspended";
  constructor() { outputs.push(this) }
  async resume() {
    if (!this.isDead && window.event?.type === "click") this.state = "running";
    else if (!this.answers) await new Promise(() => {});
  }
  async close() { this.state = "closed" }
  createDynamicsCompressor = () => ({ connect() {} });
}
window.AudioBufferSourceNode = new Proxy(AudioBufferSourceNode, {
  construct: (Real, [output, options]) => output instanceof AudioContext
    ? { connect: (node) => node, start: () => (heard += isAudible(output)) }
    : new Real(output, options),
});
"""


@pytest.fixture
def page(new_page):
    """A page whose button has made one sound. Its clock moves only when a test adds to `now`."""
    page = new_page()
    page.set_content("""<button onclick="play('hold')">Hold</button><p>Silent</p>""")
    page.add_script_tag(content=f"let now = 0; performance.now = () => now; {IOS}{SOURCE}")
    page.click("button")
    page.wait_for_function("heard === 1")
    return page


def interrupt(page, state, answers=False):
    page.evaluate(
        "changes => { Object.assign(outputs[0], changes); now += 5000 }",
        {"isDead": True, "state": state, "answers": answers},
    )


@pytest.mark.parametrize(
    ("state", "answers", "leaves"),
    [("running", True, True), ("interrupted", False, False), ("suspended", True, False)],
)
def test_the_sound_comes_back_at_the_next_tap(page, state, answers, leaves):
    interrupt(page, state, answers)
    if leaves:
        hide(page)
        hide(page, False)
    page.click("button")
    page.wait_for_function("heard === 2")
    assert page.evaluate("outputs.map(output => output.state)") == ["closed", "running"]


def test_a_silent_tap_brings_back_the_sounds_of_a_computer_player(page):
    hide(page)
    interrupt(page, "closed")
    page.evaluate("play('hold'), warmUpAudio()")
    assert page.evaluate("outputs.length") == 1
    hide(page, False)
    page.click("p")
    page.evaluate("play('hold')")
    page.wait_for_function("heard === 2")
