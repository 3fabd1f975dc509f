"""Fills index.html, for the hosted site and for the game as one file."""

import base64
import hashlib
import json
import re
import tomllib
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache

from htpy import Renderable, fragment, link, meta, script, style, template
from markupsafe import Markup, escape

from wette.site.files import Files
from wette.site.node import ROOT
from wette.site.status import language_styles, status
from wette.ui import prerender
from wette.ui.art.sprite import sprite
from wette.ui.i18n import LANGUAGES

THEME_COLOUR = "#0f4a48"
# The loader comes last, or its work would hold up the first screen.
_INLINE = ("support.js", "early.js", "loader.js")


@dataclass(frozen=True)
class Edition:
    """What differs between the two pages."""

    addresses: Mapping[str, str]
    build: Mapping[str, object]
    source: str
    import_map: Mapping[str, str] | None = None


def page(assets: Files, edition: Edition) -> bytes:
    font = edition.addresses["font.woff2"]
    styles = re.sub(
        r"url\([^)]*\.woff2\"?\)", lambda _: f"url({font})", assets["first.css"].decode()
    )
    styles += language_styles()
    code = {name: assets[name].decode() for name in _INLINE}
    if edition.import_map:
        code["imports"] = _json({"imports": edition.import_map})
    slots = {
        "head": fragment[
            meta(http_equiv="Content-Security-Policy", content=_policy(edition, code, styles)),
            _links(edition),
            style[Markup(styles)],
            "imports" in code and script(type="importmap")[Markup(code["imports"])],
        ],
        "loader": fragment[
            status(),
            script("#wette-build", type="application/json")[Markup(_json(edition.build))],
            Markup(sprite()),
        ],
        "first-paint": fragment[screens(), (script[Markup(code[name])] for name in _INLINE)],
    }
    html = re.sub(r"\s*<!--.*?-->", "", (ROOT / "index.html").read_text("utf-8"), flags=re.S)
    config = tomllib.loads((ROOT / "pyscript.toml").read_text("utf-8"))
    html = html.replace('config="pyscript.toml"', f'config="{escape(_json(config))}"')
    slot = re.compile(r'<slot name="([\w-]+)">.*?</slot>', re.S)
    return slot.sub(lambda match: str(slots[match[1]]), html).encode()


@cache
def screens() -> Markup:
    """Set-up and the rules, drawn by the game's own views, for use before Python arrives."""
    views = {"setup": prerender.setup_html, "rules": prerender.rules_html}
    return Markup("").join(
        template(id=f"{name}-{code}")[Markup(view(code))]
        for name, view in views.items()
        for code in LANGUAGES
    )


def sha256(content: bytes) -> str:
    return base64.b64encode(hashlib.sha256(content).digest()).decode()


def _links(edition: Edition) -> Renderable:
    at = edition.addresses
    hosted = edition.import_map is None
    return fragment[
        meta(name="theme-color", content=THEME_COLOUR),
        link(rel="icon", href=at["icon.svg"], type="image/svg+xml"),
        hosted and [
            link({"as": "font"}, rel="preload", href=at["font.woff2"], crossorigin=True),
            link(rel="manifest", href="manifest.webmanifest"),
            link(rel="apple-touch-icon", href=at["icon-180.png"]),
        ],
    ]  # fmt: skip


def _policy(edition: Edition, scripts: Mapping[str, str], styles: str) -> str:
    """PyScript needs 'unsafe-eval'. Nothing inline runs unless it is listed by its hash."""
    hashes = " ".join(f"'sha256-{sha256(code.encode())}'" for code in scripts.values())
    return "; ".join(
        [
            f"default-src {edition.source}",
            f"script-src {edition.source} 'unsafe-eval' {hashes}",
            f"style-src 'sha256-{sha256(styles.encode())}'",
            "img-src 'self' data:",
            "object-src 'none'",
            "frame-src 'none'",
            "base-uri 'none'",
            "form-action 'none'",
        ]
    )


def _json(value: object) -> str:
    return json.dumps(value, separators=(",", ":")).replace("<", "\\u003c")
