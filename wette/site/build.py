"""Builds the parts of an export from a checkout. This needs Node.js; editions.py does not."""

from wette.site import assets, node
from wette.site.archives import archives
from wette.site.catalogues import compile_catalogues
from wette.site.files import Files
from wette.site.licences import licences


def build() -> Files:
    """Builds the site's scripts, styles, Python archives, art and licences, keyed by file name.

    `editions.assemble` makes a site of these parts. They do not depend on a deck, so a wheel can
    carry them.
    """
    node.install_packages()
    compile_catalogues()
    bundles, packages = assets.bundles()
    parts = archives() | bundles | assets.art()
    parts["licences.txt"] = licences([*packages, assets.FONT_PACKAGE])
    for path in ("index.html", "pyscript.toml", "static/art/manifest.webmanifest"):
        parts[path.rpartition("/")[2]] = (node.ROOT / path).read_text("utf-8").encode()
    return parts
