"""Makes the site's parts from a checkout. This needs Node.js; putting them together does not."""

from wette.site import assets, node
from wette.site.archives import archives
from wette.site.catalogues import compile_catalogues
from wette.site.files import Files
from wette.site.licences import licences
from wette.site.packing import packed
from wette.site.styles import styles


def build() -> Files:
    node.install_packages()
    compile_catalogues()
    scripts, packages = assets.scripts()
    parts = archives() | scripts | styles() | assets.art()
    parts |= packed("styles.bin", parts.pop("pages.css"))
    parts["licences.txt"] = licences([*packages, assets.FONT_PACKAGE])
    for name in ("index.html", "pyscript.toml"):
        parts[name] = (node.ROOT / name).read_text("utf-8").encode()
    return parts
