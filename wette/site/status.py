"""The loader's strip, in every language, since it speaks before Python is there."""

from collections.abc import Callable

from htpy import Element, Renderable, button, div, fragment, noscript, p, progress, span

from wette.ui.i18n import LANGUAGES, speaking, tr


def status() -> Renderable:
    """static/boot/status.js sets the state, and the styles show the words that go with it."""
    return fragment[
        div("#loader", data_state="loading")[
            progress(value="0", aria_labelledby="loader-loading"),
            div(role="status")[
                _line("loading", lambda: tr("Getting the dice ready…")),
                _line("offline", lambda: tr("The download stopped. Check your connection.")),
                _line(
                    "host",
                    lambda: tr(
                        "This site sends a file damaged, or not at all. Please tell its owner."
                    ),
                ),
                _line("broken", lambda: tr("The game could not start.")),
                _line("old", lambda: tr("This browser is too old for Wette. Please update it.")),
                _line("saved", lambda: tr("Ready for offline play")),
            ],
            button(type="button")[_in_each_language(span, lambda: tr("Retry"))],
        ],
        noscript[_in_each_language(p, lambda: tr("Wette needs JavaScript. Please turn it on."))],
    ]


def language_styles() -> str:
    others = ",".join(f":root:not([lang={code}]) #loader [lang={code}]" for code in LANGUAGES)
    return others + "{display:none}"


def _line(state: str, words: Callable[[], str]) -> Element:
    return p(id=f"loader-{state}")[_in_each_language(span, words)]


def _in_each_language(element: Element, words: Callable[[], str]) -> list[Element]:
    versions = []
    for code in LANGUAGES:
        with speaking(code):
            versions.append(element(lang=code)[words()])
    return versions
