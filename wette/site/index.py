"""Turns the plain app's index.html into an export's.

The tags that load the plain app are removed. In their place come inline styles, a security policy,
the loader, and the first frame in each language. The `<script type="py">` stays.
"""

import json
import re
import tomllib
from collections.abc import Callable, Mapping
from functools import cache
from urllib.parse import quote

from htpy import fragment, link, meta, script, style, template
from markupsafe import Markup, escape

from wette.site.files import Files, sha256
from wette.site.status import language_styles, status
from wette.ui import prerender
from wette.ui.art.sprite import sprite
from wette.ui.i18n import LANGUAGES

# The inline scripts in order. The loader's requests run while the first frame is drawn.
_INLINE = ("support.js", "loader.js", "early.js")
# Matches what only the plain app needs, and comments. Indentation goes too, so that the Python in
# the HTML survives a host's minifier that trims only its first line.
_PLAIN_ONLY = r'\s*(<!--.*?-->|<link .*?>|<script(?! type="py").*?</script>)|^ +'


def index(
    parts: Files,
    urls: Mapping[str, str],
    build: Mapping[str, object],
    deck: str | None,
    import_map: Mapping[str, str] | None = None,
) -> bytes:
    """Returns the HTML document of the hosted site or, given `import_map`, of the one-file game.

    `parts` has the built files and `urls` their addresses, both by name. `build` is the release's
    id and file list, which static/boot/build.js reads. `deck` is the JSON of the deck that a first
    visit plays, or None. `import_map` maps module paths to data: URLs.
    """
    font = urls["font.woff2"]
    styles = re.sub(r"url\([^)]*\.woff2\"?\)", f"url({font})", parts["first.css"].decode())
    styles += language_styles()
    # `ran` tells static/boot/rescue.js that the browser did not block the script.
    inline = [f"document.currentScript.ran=1;{parts[name].decode()}" for name in _INLINE]
    opening = _json({"imports": import_map}) if import_map else parts["own-address.js"].decode()
    policy = _policy("data:" if import_map else "'self'", [opening, *inline], styles)
    # The icon is inline, since a request would wake an old service worker and delay an update.
    icon = "data:image/svg+xml," + quote(parts["icon.svg"], safe=" <>=/:,()'")
    head = fragment[
        meta(http_equiv="Content-Security-Policy", content=policy),
        script(type="importmap" if import_map else None)[Markup(opening)],
        meta(name="theme-color", content=json.loads(parts["manifest.webmanifest"])["theme_color"]),
        link(rel="icon", href=icon),
        not import_map and link({"as": "font"}, rel="preload", href=font, crossorigin=True),
        style("#wette-styles")[Markup(styles)],
    ]
    top = fragment[
        status(),
        script("#wette-build", type="application/json")[Markup(_json({**build, "deck": deck}))],
        Markup(sprite()),
    ]
    bottom = fragment[
        _templates("setup", prerender.setup_html, deck),
        (script(data_wette=True)[Markup(code)] for code in inline),
        # A deferred script that never arrives would keep the document from counting as parsed.
        not import_map and script({"async": True}, src=urls["rescue.js"]),
    ]
    # One pass, so that no text of the deck is ever taken for one of these tags.
    filled = {
        "</head>": f"{head}</head>",
        "<body>": f"<body>{top}",
        "</body>": f"{bottom}</body>",
    }
    return re.sub("|".join(filled), lambda tag: filled[tag[0]], _skeleton(parts)).encode()


def _skeleton(parts: Files) -> str:
    """Returns the index.html in `parts`, the built files, stripped as the base of an export's.

    Comments, links and JavaScript tags are removed, #app is emptied, and PyScript's config is put
    inline.
    """
    html = re.sub(_PLAIN_ONLY, "", parts["index.html"].decode(), flags=re.S | re.M)
    html = re.sub(r'(<div id="app".*?>).*?(?=</div>)', r"\1", html, flags=re.S)
    # JSON spares a request and the TOML parser. The loader brings the files, and sets the URLs.
    config = tomllib.loads(parts["pyscript.toml"].decode())
    del config["files"], config["interpreter"], config["js_modules"]
    return html.replace('config="pyscript.toml"', f'config="{escape(_json(config))}"')


def rules_script(deck: str | None) -> bytes:
    """Returns a script that adds the pre-rendered rules, which are too large for index.html.

    It appends a <template> for each language to the document's head. `deck` is the JSON of the deck
    that the rules show, or None for the standard one.
    """
    templates = json.dumps(_templates("rules", prerender.rules_html, deck))
    return f'document.head.insertAdjacentHTML("beforeend",{templates})'.encode()


@cache
def _templates(name: str, view: Callable[[str, str | None], str], deck: str | None) -> Markup:
    """Returns the HTML `view(language, deck)` in a <template id="NAME-LANGUAGE"> per language.

    `deck` is a deck's JSON, or None for the standard one. static/boot/early.js shows the templates.
    """
    return Markup("").join(
        template(id=f"{name}-{code}")[Markup(view(code, deck))] for code in LANGUAGES
    )


def _policy(source: str, scripts: list[str], styles: str) -> str:
    """Returns a content security policy that allows `source`, such as "'self'" or "data:".

    `scripts` and `styles` are the texts of the inline code, which is allowed by its hash.
    """
    hashes = " ".join(f"'sha256-{sha256(code.encode())}'" for code in scripts)
    directives = [
        f"default-src {source}",
        f"script-src {source} 'unsafe-eval' {hashes}",  # PyScript does not start without eval.
        f"style-src 'sha256-{sha256(styles.encode())}'",
        "img-src 'self' data:",
        # Chromium also checks some of the cards' data: images against connect-src.
        f"connect-src {' '.join(dict.fromkeys([source, 'data:']))}",
        "object-src 'none'; frame-src 'none'; base-uri 'none'; form-action 'none'",
    ]
    return "; ".join(directives)


def _json(value: object) -> str:
    """Returns JSON that is safe inside a <script> element."""
    return json.dumps(value, separators=(",", ":")).replace("<", "\\u003c")
