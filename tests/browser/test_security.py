"""What the page may load and run, and where it may send anything."""

from tests.browser.harness import BASE, Host, wait_until_settled
from tests.browser.hurried import hurry_to
from tests.browser.playing import tap

# Markup that a bug might let through, and ways for a script to reach another site.
TRY_ALL = """async (other) => {
  const refused = new Set();
  const all = new Promise((resolve) => addEventListener("securitypolicyviolation", (event) => {
    if (refused.add(event.effectiveDirective).size === 7) resolve();
  }));
  document.body.insertAdjacentHTML("beforeend", `
    <img src="${other}" onerror="window.ran = true"><iframe src="${other}"></iframe>
    <form id="leak" action="${other}"></form><style>body { display: none }</style>`);
  const script = Object.assign(document.createElement("script"), { text: "window.ran = true" });
  document.body.append(script);
  fetch(other).catch(() => {});
  document.getElementById("leak").submit();
  await Promise.race([all, new Promise((resolve) => setTimeout(resolve, 20_000))]);
  return [...refused];
}"""


def test_no_request_leaves_the_site_and_all_that_is_stored_is_named_as_ours(new_page, host):
    page, requests = new_page(service_workers="allow"), []
    page.context.on("request", lambda request: requests.append(request))
    page.goto(host.url)
    assert wait_until_settled(page)
    hurry_to(page)
    tap(page, "menu")
    assert requests
    for request in requests:
        assert (request.method, request.url[: len(host.url)]) == ("GET", host.url)
    assert {path.removeprefix(BASE) for path in host.requests} <= {"", *host.site}

    page.evaluate("async () => { while (!(await indexedDB.databases()).length); }")
    names = page.evaluate("""async () => [
      ...Object.keys(localStorage), ...Object.keys(sessionStorage), ...await caches.keys(),
      ...(await indexedDB.databases()).map(({ name }) => name)]""")
    assert [name for name in names if not name.startswith("wette")] == []
    assert page.context.cookies() == []


def test_the_policy_stops_stray_markup_and_other_sites(page):
    with Host({}) as other:
        assert set(page.evaluate(TRY_ALL, other.url)) == {
            *("script-src-elem", "script-src-attr", "style-src-elem"),
            *("img-src", "frame-src", "connect-src", "form-action"),
        }
        assert other.requests == []
    assert not page.evaluate("'ran' in window")
    page.context.close()  # A breach can be reported late.
    page.errors.clear()
