"""Plays from inside the page, in any browser, which is quicker than driving it from outside."""

from tests.browser.harness import wait_until_ready
from tests.browser.playing import saved, saved_moves, scores, screen

# An expression that takes {screen, rounds} and plays on to that screen, in that round if one is
# given. It gives the number of taps.
PLAY = """async ({ screen, rounds = 0 }) => {
  const all = (selector) => [...document.querySelectorAll(`#app ${selector}`)];
  const find = (action) => all(`[data-action="${action}"]`)[0];
  const usable = (control) => !control.matches("[aria-disabled]:not([data-guarded])");
  const any = (controls) =>
    controls[(window.seed = ((window.seed ?? 1) * 48271) % 2147483647) % controls.length];
  const choices = {
    setup: () => find("start"),
    throw: () => find("throw") ?? find("hurry"),
    curtain: () => find("open"),
    hand: () => (usable(find("confirm")) ? find("confirm") : any(all("[data-card]"))),
    steer: () => any([find("stand"), find("reroll"), any(all("[data-die]"))].filter(usable)),
    show: () => any(all("[data-card]")),
    watch: () => find("hurry"),
    result: () => find("finish") ?? find("throw") ?? find("hurry"),
    final: () => find("rematch"),
  };
  let taps = 0;
  for (let now, last, results = 0; ; last = now, taps++) {
    now = document.body.dataset.screen;
    results += now === "result" && now !== last;
    if (taps && now === screen && results >= rounds) return taps;
    if (!choices[now]) throw new Error(`no way on from ${now}`);
    const control = choices[now]();
    control.removeAttribute("aria-disabled");
    control.click();
    // Painting is most of the cost, so the page gets its turn once a round, and when it needs one.
    if (now === "result" || control.dataset.action === "hurry") {
      await new Promise((resolve) => setTimeout(resolve, 20));
    }
  }
}"""


def hurry_to(page, name="final", rounds=0):
    """Taps at least once. `rounds` is how many results to see before stopping there."""
    return page.evaluate(PLAY, {"screen": name, "rounds": rounds})


def finish_across_a_reload(page, rounds):
    """Fails unless a reload after so many rounds resumes, and the game ends as its record does."""
    hurry_to(page, "steer", rounds)
    moves = saved_moves(page)
    page.reload()
    assert (screen(wait_until_ready(page)), saved_moves(page)) == ("steer", moves)
    hurry_to(page)
    assert scores(page) == saved(page).scores
