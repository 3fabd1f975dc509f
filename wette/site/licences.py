"""The notices of all that the site bundles, taken from the pinned packages themselves."""

import json
from collections.abc import Iterable
from importlib import metadata

from wette.site.archives import DEPENDENCIES
from wette.site.node import ROOT


def licences(packages: Iterable[str]) -> bytes:
    notices = [*map(_npm_notice, sorted(set(packages))), *map(_python_notice, DEPENDENCIES)]
    return f"\n\n{'=' * 78}\n".join(["Wette bundles the following work.", *notices]).encode()


def _npm_notice(folder: str) -> str:
    about = json.loads((ROOT / folder / "package.json").read_bytes())
    texts = [path.read_text("utf-8") for path in sorted((ROOT / folder).glob("LICEN[SC]E*"))]
    return "\n\n".join([f"{about['name']} {about['version']} ({about['license']})", *texts])


def _python_notice(name: str) -> str:
    package = metadata.distribution(name)
    texts = [path.read_text("utf-8") for path in package.files or () if "LICEN" in path.name]
    return "\n\n".join([f"{name} {package.version}", *texts])
