"""Fills index.html, for the hosted site and for the game as one file."""

import json
import re
import tomllib
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import cache
from urllib.parse import quote

from htpy import Renderable, fragment, link, meta, script, style, template
from markupsafe import Markup, escape

from wette.site.files import Files, sha256
from wette.site.status import language_styles, status
from wette.ui import prerender
from wette.ui.art.sprite import sprite
from wette.ui.i18n import LANGUAGES

THEME_COLOUR = "#0f4a48"
# The loader comes last, or its work would hold up the first screen.
_INLINE = ("support.js", "early.js", "loader.js")


@dataclass(frozen=True)
class Edition:
    """What differs between the two."""

    addresses: Mapping[str, str]
    build: Mapping[str, object]
    deck: str | None
    source: str
    import_map: Mapping[str, str] | None = None


def index(parts: Files, edition: Edition) -> bytes:
    font = edition.addresses["font.woff2"]
    styles = re.sub(
        r"url\([^)]*\.woff2\"?\)", lambda _: f"url({font})", parts["first.css"].decode()
    )
    styles += language_styles()
    # The mark is for static/boot/rescue.js.
    code = {name: f"document.currentScript.ran=1;{parts[name].decode()}" for name in _INLINE}
    if edition.import_map:
        first = script(type="importmap")[Markup(opening := _json({"imports": edition.import_map}))]
    else:
        first = script[Markup(opening := parts["slash.js"].decode())]
    policy = _policy(edition, [opening, *code.values()], styles)
    slots = {
        "head": fragment[
            meta(http_equiv="Content-Security-Policy", content=policy),
            first,
            _links(parts, edition),
            style("#wette-styles")[Markup(styles)],
        ],
        "loader": fragment[
            status(),
            script("#wette-build", type="application/json")[
                Markup(_json({**edition.build, "deck": edition.deck}))
            ],
            Markup(sprite()),
        ],
        "first-paint": fragment[
            _templates("setup", prerender.setup_html, edition.deck),
            (script(data_wette=True)[Markup(code[name])] for name in _INLINE),
            not edition.import_map and script(src=edition.addresses["rescue.js"], defer=True),
        ],
    }
    # Without indentation, the Python in it survives a minifier that trims its first line.
    html = re.sub(r"\s*<!--.*?-->|^ +", "", parts["index.html"].decode(), flags=re.S | re.M)
    config = tomllib.loads(parts["pyscript.toml"].decode())
    html = html.replace('config="pyscript.toml"', f'config="{escape(_json(config))}"')
    slot = re.compile(r'<slot name="([\w-]+)">.*?</slot>', re.S)
    return slot.sub(lambda match: str(slots[match[1]]), html).encode()


def rules_script(deck: str | None) -> bytes:
    """The rules would be a fifth of what must arrive before names can be typed, so they follow."""
    templates = json.dumps(_templates("rules", prerender.rules_html, deck))
    return f'document.head.insertAdjacentHTML("beforeend",{templates})'.encode()


@cache
def _templates(name: str, view: Callable[[str, str | None], str], deck: str | None) -> Markup:
    """A screen in each language, drawn by the game's own views, for use before Python arrives."""
    return Markup("").join(
        template(id=f"{name}-{code}")[Markup(view(code, deck))] for code in LANGUAGES
    )


def _links(parts: Files, edition: Edition) -> Renderable:
    # A request for the icon would wake an old release's service worker, and delay an update.
    icon = "data:image/svg+xml," + quote(parts["icon.svg"], safe=" <>=/:,()'")
    font = link(
        {"as": "font"}, rel="preload", href=edition.addresses["font.woff2"], crossorigin=True
    )
    return fragment[
        meta(name="theme-color", content=THEME_COLOUR),
        link(rel="icon", href=icon),
        not edition.import_map and font,
    ]


def _policy(edition: Edition, scripts: list[str], styles: str) -> str:
    """PyScript needs 'unsafe-eval'. Nothing inline runs unless it is listed by its hash."""
    hashes = " ".join(f"'sha256-{sha256(code.encode())}'" for code in scripts)
    return "; ".join(
        [
            f"default-src {edition.source}",
            f"script-src {edition.source} 'unsafe-eval' {hashes}",
            f"style-src 'sha256-{sha256(styles.encode())}'",
            "img-src 'self' data:",
            # Chromium also checks some of the cards' images against this. They reach no host.
            f"connect-src {' '.join(dict.fromkeys([edition.source, 'data:']))}",
            "object-src 'none'",
            "frame-src 'none'",
            "base-uri 'none'",
            "form-action 'none'",
        ]
    )


def _json(value: object) -> str:
    return json.dumps(value, separators=(",", ":")).replace("<", "\\u003c")
