"""Looks for leaks: compares a tab's memory after 20 games with its memory after 2."""

from tests.bench.figures import Figure
from tests.bench.lab import python
from tests.browser.hurried import hurry_to
from tests.tables import new_game, stored

MOST_HEAP = 64e6

# Defines `proxies()`. Pyodide's own list of proxies would keep them alive, so this uses weak ones.
COUNT_PROXIES = """() => {
  const module = wetteBoot.pyodide._module;
  const [made, destroyed] = [[], new WeakSet()];
  module.pyproxy_alloc_map.set = (proxy) => made.push(new WeakRef(proxy));
  module.pyproxy_alloc_map.delete = (proxy) => destroyed.add(proxy);
  module.enable_pyproxy_allocation_tracing();
  const lives = (ref) => ref.deref() && !destroyed.has(ref.deref());
  window.proxies = () => made.filter(lives).length + module._hiwire_num_refs();
}"""


def measure(lab):
    games = 6 if lab.quick else 20
    with lab.game(stored(new_game())) as page:
        session = page.context.new_cdp_session(page)
        page.evaluate(COUNT_PROXIES)
        levels = []
        for count in (2, games - 2):
            for _ in range(count):
                hurry_to(page)
            levels.append(level(page, session))
    for name, early in levels[0].items():
        late = levels[1][name]
        result = f"{late / early - 1:+.1%}: {early:,} after 2 games, {late:,} after {games}"
        yield Figure(name, result, "within 10%", late <= 1.1 * early)
    heap = levels[1]["Python's heap, bytes"]
    yield Figure(
        "Python's heap at the end", f"{heap / 1e6:.1f} MB", "under 64 MB", heap < MOST_HEAP
    )


def level(page, session):
    """Collects garbage, and returns each measure of memory by name."""
    # The games are played faster than the history takes them, and work in progress is no leak.
    while python(page, "from wette.browser import tasks; len(tasks._running)"):
        page.wait_for_timeout(100)
    page.wait_for_timeout(1500)  # Lets the app store the first frame.
    for _ in range(3):  # Python's garbage can keep JavaScript's alive, and the other way round.
        session.send("HeapProfiler.collectGarbage")
        page.wait_for_timeout(200)
        python(page, "import gc; gc.collect()")
    return {
        "Python's heap, bytes": page.evaluate("wetteBoot.pyodide._module.HEAPU8.length"),
        "Python's objects": python(
            page, "import gc; len(gc.get_objects()) + gc.get_freeze_count()"
        ),
        "DOM nodes": session.send("Memory.getDOMCounters")["nodes"],
        "Proxies": page.evaluate("proxies()"),
    }
