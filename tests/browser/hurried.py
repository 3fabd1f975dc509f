"""Plays by a script inside the document. That works in any browser, and is faster than a driver."""

from tests.browser.harness import wait_until_ready
from tests.browser.playing import saved, saved_moves, scores, screen

# A function that plays until it has seen `rounds` results and is on `screen`. It returns the
# number of taps.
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
    // An unrelated key ends a reveal and the double-tap guard, which spares waiting for them.
    document.body.dispatchEvent(new KeyboardEvent("keydown", { key: "Pause" }));
    control.click();
    // Painting is slow, so this yields only once a round, and while a computer player moves.
    if (now === "result" || control.dataset.action === "hurry") {
      await new Promise((resolve) => setTimeout(resolve, 20));
    }
  }
}"""


def hurry_to(page, name="final", rounds=0):
    """Plays on to the screen `name`, past at least `rounds` results. It taps at least once."""
    return page.evaluate(PLAY, {"screen": name, "rounds": rounds})


def finish_across_a_reload(page, rounds):
    """Plays to the end with a reload after so many rounds, and checks the moves and scores."""
    hurry_to(page, "steer", rounds)
    moves = saved_moves(page)
    page.reload()
    assert (screen(wait_until_ready(page)), saved_moves(page)) == ("steer", moves)
    hurry_to(page)
    assert scores(page) == saved(page).scores
