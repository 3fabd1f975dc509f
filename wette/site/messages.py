"""Extracts the translatable texts from the source.

`python -m wette.site.messages [CODE]` updates all catalogues, or creates or updates that one.
"""

import ast
import io
import sys
from collections.abc import Iterator
from pathlib import Path

from babel.messages.catalog import Catalog
from babel.messages.pofile import read_po, write_po

from wette.site.catalogues import LOCALES

PACKAGE = Path(__file__).parents[1]
# The command line is left out, because it is only in English.
SOURCES = ("engine/*.py", "formats/*.py", "ui/**/*.py", "browser/**/*.py", "site/status.py")
# The callables that take texts to translate, and how many of their first arguments are such texts.
TRANSLATORS = {"plural": 2, "tr": 1, "Phrase": 1, "IllegalMove": 1, "RecordError": 1}


def messages() -> Catalog:
    """Returns a catalogue of every text that the app can show, with no translations."""
    template = Catalog()
    for path in (path for pattern in SOURCES for path in sorted(PACKAGE.glob(pattern))):
        for one, *many in _templates(ast.parse(path.read_bytes())):
            template.add((one, *many) if many else one)
    return template


def _templates(node: ast.AST) -> Iterator[list[str]]:
    """Yields the texts of each call of one of `TRANSLATORS` in a syntax tree.

    Each list is [text] or [singular, plural]. Babel's own extractor misses some of these calls.
    """
    match node:
        case ast.Call(func=ast.Name(id=name), args=[ast.Constant(), *_]) if name in TRANSLATORS:
            yield [ast.literal_eval(argument) for argument in node.args[: TRANSLATORS[name]]]
    for child in ast.iter_child_nodes(node):
        yield from _templates(child)


def update(code: str) -> None:
    """Creates or updates the .po file for a language `code`, such as "de", from the source.

    New texts get empty translations, and unused ones are removed.
    """
    path = LOCALES / f"{code}.po"
    catalogue = read_po(io.BytesIO(path.read_bytes())) if path.exists() else Catalog(code)
    catalogue.update(messages(), no_fuzzy_matching=True)
    for message in catalogue:
        message.flags.clear()
    header = [
        f"{name}: {value}\\n"
        for name, value in catalogue.mime_headers
        if name in ("Language", "Plural-Forms", "Content-Type")
    ]
    with path.open("wb") as file:
        # Babel's own header has placeholders and dates, which would change with every run.
        file.write('msgid ""\nmsgstr ""\n"{}"\n\n'.format('"\n"'.join(header)).encode())
        write_po(file, catalogue, 0, no_location=True, omit_header=True, ignore_obsolete=True)


if __name__ == "__main__":
    for code in sys.argv[1:] or [path.stem for path in LOCALES.glob("*.po")]:
        update(code)
