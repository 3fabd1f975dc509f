"""Writes licences.txt: the notices of all that an export bundles, taken from the packages."""

import json
from collections.abc import Iterable
from importlib import metadata
from pathlib import Path

from wette.site.archives import DEPENDENCIES
from wette.site.node import ROOT

# Holds the licence texts that some packages name but do not include, and the notices of the
# work inside a package that its own licence file leaves out.
TEXTS = ROOT / "static" / "licences"
# The Mozilla Public License requires that the source of changes to Pyodide is made available.
_PATCHES = ("wette/site/tools/patches.mjs", "static/boot/no-network.js")
# polyscript's worker is published as a finished bundle, so esbuild does not see these inside it.
_PREBUNDLED = ("node_modules/@ungap/with-resolvers", "node_modules/@webreflection/idb-map")


def licences(packages: Iterable[str]) -> bytes:
    """Returns licences.txt: the notices of all third-party code in the site, and the patches to it.

    `packages` are the folders of the bundled npm packages.
    """
    notices = [
        "Wette bundles the following work.",
        *map(_npm_notice, sorted({*packages, *_PREBUNDLED})),
        *(path.read_text("utf-8") for path in sorted(TEXTS.glob("inside-*.txt"))),
        *map(_python_notice, DEPENDENCIES),
        *(f"Patch: {name}\n\n{(ROOT / name).read_text('utf-8')}" for name in _PATCHES),
    ]
    return f"\n\n{'=' * 78}\n".join(dict.fromkeys(notices)).encode()


def _npm_notice(folder: str) -> str:
    """Returns the name, version and licence text of the npm package in `folder`.

    A package without a licence file gets its author and the standard text of the licence it names.
    """
    about = json.loads((ROOT / folder / "package.json").read_bytes())
    title = f"{about['name']} {about['version']} ({about['license']})"
    if paths := sorted((ROOT / folder).glob("LICEN[SC]E*")):
        return "\n\n".join([title, *(path.read_text("utf-8") for path in paths)])
    author = about.get("author", f"the authors of {about['name']}")
    text = (TEXTS / f"{about['license']}.txt").read_text("utf-8")
    return f"{title}\n\nCopyright {author}\n\n{text}"


def _python_notice(name: str) -> str:
    """Returns the name, version and licence text of the installed Python package `name`."""
    package = metadata.distribution(name)
    texts = [path.read_text("utf-8") for path in package.files or () if "LICEN" in path.name]
    if not texts:  # A package that is a single module has its notice at the top of it.
        source = Path(str(package.locate_file(f"{name}.py"))).read_text("utf-8")
        texts = [source.partition("\n\n")[0]]
    return "\n\n".join([f"{name} {package.version}", *texts])
