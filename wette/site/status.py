"""Draws what shows without Python, and so holds every language: the status strip and 404.html."""

import htpy as h
from htpy import Element, Renderable, button, div, fragment, noscript, p, progress, span
from markupsafe import Markup

from wette.engine.errors import Phrase
from wette.ui.i18n import LANGUAGES, in_language, tr_phrase

# The text for each `data-state` that static/boot/status.js can set.
_STATES = {
    "loading": Phrase("Getting the dice ready…"),
    "offline": Phrase("The download stopped. Check your connection."),
    "host": Phrase("This site sends a file damaged, or not at all. Please tell its owner."),
    "broken": Phrase("The game could not start."),
    "slow": Phrase("The game is taking too long to start."),
    "locked": Phrase(
        "Wette needs WebAssembly, which is switched off in this browser. "
        "If you use Lockdown Mode, turn it off for this site."
    ),
    "old": Phrase("This browser is too old for Wette. Please update it."),
    "saved": Phrase("Ready for offline play"),
}


def status() -> Renderable:
    """Returns the HTML of the progress bar and messages that show while the app loads.

    It has the texts for all states and languages, of which static/boot/status.css shows one.
    """
    texts = (p(id=f"loader-{state}")[_translate(span, text)] for state, text in _STATES.items())
    return fragment[
        div("#loader", data_state="loading")[
            progress(value="0", aria_labelledby="loader-loading"),
            div(role="status")[texts],
            button(type="button")[_translate(span, Phrase("Retry"))],
        ],
        noscript[_translate(p, Phrase("Wette needs JavaScript. Please turn it on."))],
    ]


def language_styles() -> str:
    """Returns the CSS that hides the loading messages in all languages but the document's."""
    others = ",".join(f":root:not([lang={code}]) #loader [lang={code}]" for code in LANGUAGES)
    return others + "{display:none}"


def not_found(script: bytes) -> bytes:
    """Returns 404.html, with `script` inline. It shows at any path, so it loads no file."""
    head = h.head[
        h.meta(charset="utf-8"),
        h.meta(name="viewport", content="width=device-width, initial-scale=1"),
        h.title["Wette"],
        h.style[":root{color-scheme:light dark;font:1.25rem system-ui;text-align:center}"],
    ]
    texts = _translate(p, Phrase("There is nothing at this address."))
    body = h.main[h.h1[h.a(href=".")["Wette"]], texts, h.script[Markup(script.decode())]]
    return str(h.html(lang="en")[head, h.body[body]]).encode()


def _translate(element: Element, phrase: Phrase) -> list[Element]:
    """Returns a copy of `element` for each language, holding the phrase in that language."""
    versions = []
    for code in LANGUAGES:
        with in_language(code):
            versions.append(element(lang=code)[tr_phrase(phrase)])
    return versions
