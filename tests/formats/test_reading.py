"""Tests that every kind of file is read as people save it, or refused with where and why."""

import codecs
import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

import wette
from tests.engine.playing import seeded
from tests.formats.samples import BACKUP, DECK, RECORD, changed, loads_backup, refusal
from wette.formats.decks import loads_deck
from wette.formats.documents import is_backup
from wette.formats.links import read_file_or_link
from wette.formats.text import MAX_BYTES

FILES = {"game": RECORD, "deck": DECK, "backup": BACKUP}
SAVE_AS_UTF_8 = "it is not readable as text; save the file as UTF-8"
READERS = {"game": wette.loads, "deck": loads_deck, "backup": loads_backup}


def rewritten(key=str, number=int, text=str, order=list):
    """Returns a function that rewrites a file, passing its keys, numbers and texts through these.

    `order` reorders each object's items. `meta` and `settings` stay as they are, since the reader
    returns them unchanged.
    """

    def rewrite(value):
        match value:
            case dict():
                return {
                    key(name): inner if name in ("meta", "settings") else rewrite(inner)
                    for name, inner in order(value.items())
                }
            case list():
                return list(map(rewrite, value))
            case bool():
                return value
        return number(value) if isinstance(value, int) else text(value)

    def save(file):
        lines = file.splitlines() if file is BACKUP else [file]
        return "\n".join(json.dumps(rewrite(json.loads(line))) for line in lines)

    return save


WAYS = {
    "UTF-8": str.encode,
    "mark in text": lambda file: "\ufeff" + file,
    "UTF-8 with mark": lambda file: file.encode("utf-8-sig"),
    "UTF-16 LE": lambda file: codecs.BOM_UTF16_LE + file.encode("utf-16-le"),
    "UTF-16 BE": lambda file: codecs.BOM_UTF16_BE + file.encode("utf-16-be"),
    "UTF-16 LE, no mark": lambda file: file.encode("utf-16-le"),
    "UTF-16 BE, no mark": lambda file: file.encode("utf-16-be"),
    "UTF-32": lambda file: file.encode("utf-32"),
    "UTF-32 LE, no mark": lambda file: file.encode("utf-32-le"),
    "UTF-32 BE, no mark": lambda file: file.encode("utf-32-be"),
    "CRLF": lambda file: file.replace("\n", "\r\n"),
    "CR": lambda file: file.replace("\n", "\r"),
    "blank lines": lambda file: "\n \n" + file.replace("\n", "\n\n"),
    "keys in reverse": rewritten(order=reversed),
    "keys in upper case": rewritten(key=str.upper),
    "spaces around values": rewritten(text=" {} ".format, number=" {} ".format),
    "3.0": rewritten(number=float),
    '"3"': rewritten(number=str),
    '"3.0"': rewritten(number="{}.0".format),
}


@pytest.mark.parametrize("way", WAYS)
@pytest.mark.parametrize("kind", FILES)
def test_a_file_is_read_however_it_was_saved(kind, way):
    saved = WAYS[way](FILES[kind])
    read_any = loads_backup if is_backup(saved) else read_file_or_link
    assert READERS[kind](saved) == read_any(saved) == READERS[kind](FILES[kind])


@pytest.mark.parametrize(
    ("name", "encoding"),
    [
        ("Kości", "cp1250"),
        ("Кости", "cp1251"),
        ("Würfel", "cp1252"),
        ("Dés", "mac-roman"),
        ("サイコロ", "shift-jis"),
    ],
)
@pytest.mark.parametrize("kind", FILES)
def test_a_legacy_encoding_is_refused_and_never_garbled(kind, name, encoding):
    in_ascii = rewritten()(FILES[kind])
    saved = in_ascii.replace("Boxcars", name).encode(encoding)
    read_any = loads_backup if is_backup(saved) else read_file_or_link
    assert refusal(READERS[kind], saved) == refusal(read_any, saved) == SAVE_AS_UTF_8


def test_letter_case_matters_in_names_alone():
    loud = json.loads(rewritten(text=str.upper)(RECORD))
    assert loud["moves"][1] == "BET 1 PAIRS"
    loud["seats"][0]["name"], loud["seats"][1]["name"] = "Ada", "Björn"
    loud["deck"][5]["name"] = "Boxcars 🎲"
    assert wette.loads(json.dumps(loud)) == wette.loads(RECORD)


@pytest.mark.parametrize(("given", "wanted"), [(a, b) for a in FILES for b in FILES if a != b])
def test_one_kind_of_file_is_not_taken_for_another(given, wanted):
    assert refusal(READERS[wanted], FILES[given]) == f"this is a {given}, not a {wanted}"


@pytest.mark.parametrize("kind", FILES)
def test_a_newer_version_is_named_before_what_is_new_in_it(kind):
    newer = FILES[kind].replace('"version": 1', '"novelty": 1, "version": 2', 1)
    assert refusal(READERS[kind], newer) == "version 2 needs a newer Wette"


@pytest.mark.parametrize(
    ("source", "message"),
    [
        ("", "it is empty"),
        (codecs.BOM_UTF8 + b" \r\n", "it is empty"),
        ("[1]", "this is not a Wette file: its “format” is missing or unknown"),
        ('{"format": "chess"}', "this is not a Wette file: its “format” is missing or unknown"),
        ('{"format": "wette-decks"}', "its “format” must be “wette-game”, not “wette-decks”"),
        ('{"format": "wette-game"}', "“version” is missing"),
        ("hello", "line 1, column 1 is not valid JSON, at “hello”"),
        ("// mine\n{}", "line 1, column 1 is not valid JSON, at “// mine”"),
        ("{\n“a”: 1}", "line 2, column 1 is not valid JSON, at ““a”: 1}”"),
        ('{"a": [\n1,,\n]}', "line 2, column 3 is not valid JSON, at “,”"),
        ('{"a": [1]]', "line 1, column 10 is not valid JSON, at “]”"),
        ("{}\n{}", "line 2, column 1 is not valid JSON, at “{}”"),
        ("{} x", "line 1, column 4 is not valid JSON, at “x”"),
        ('{"format": 1, "Format": 2}', "“format” is given twice"),
        (b"\x89PNG\r\n\x1a\n\0\0", SAVE_AS_UTF_8),
        ('{"ö'.encode() + b'\xff"}', SAVE_AS_UTF_8),
    ],
)
def test_what_is_no_record_gets_one_sentence(source, message):
    assert refusal(wette.loads, source) == message


@pytest.mark.parametrize(
    "file",
    [DECK.rstrip(), DECK.rstrip().encode(), DECK.rstrip().encode("utf-16"), WAYS["3.0"](DECK)],
    ids=["text", "UTF-8", "UTF-16", "escapes and decimals"],
)
def test_a_file_cut_anywhere_says_so(file):
    for length in range(4 if isinstance(file, bytes) else 1, len(file)):
        assert refusal(loads_deck, file[:length]).startswith("it is cut short in line "), length


def test_the_limit_is_one_megabyte_of_bytes():
    padded = RECORD + " " * (MAX_BYTES - len(RECORD.encode()))
    assert wette.loads(padded) == wette.loads(padded.encode()) == wette.loads(RECORD)
    for source in (padded + " ", padded.encode() + b" "):
        assert refusal(wette.loads, source) == "it is larger than 1 MB"


def nested(levels):
    """Returns a record whose JSON is nested this many levels deep."""
    return changed(RECORD, "meta", json.loads('{"a":' * (levels - 1) + "0" + "}" * (levels - 1)))


def test_the_limit_is_twenty_levels():
    assert wette.loads(nested(20)).meta
    for source in (nested(21), "[" * MAX_BYTES, '["\\\\",' * 30):
        assert refusal(wette.loads, source) == "it is nested more than 20 levels deep"


@pytest.mark.parametrize("name", ["[" * 30, '"' + "{" * 30, "wette-backup", '\\"[' * 30])
def test_a_name_is_not_mistaken_for_structure(name):
    assert wette.loads(changed(RECORD, "seats/0/name", name)).table.seats[0].name == name


@pytest.mark.parametrize("number", ["1e999", "NaN", "-Infinity", "9" * 5000])
def test_a_number_beyond_reason_is_refused_with_its_key(number):
    points = RECORD.replace('"points": 4', f'"points": {number}')
    assert refusal(wette.loads, points).startswith("card 2: “points” must be a whole number")
    meta = RECORD.replace('"real"', number)
    assert refusal(wette.loads, meta) == "“meta” holds an infinite number or NaN"


def paths(data, prefix=""):
    """Yields the path of every value in JSON data, such as "seats/0/name"."""
    for step, inner in data.items() if isinstance(data, dict) else enumerate(data):
        yield f"{prefix}{step}"
        if isinstance(inner, dict | list):
            yield from paths(inner, f"{prefix}{step}/")


ANYTHING = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(st.characters()),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(), inner, max_size=3),
    max_leaves=4,
)


@seeded(400)
@given(st.sampled_from(list(paths(json.loads(RECORD)))), ANYTHING)
def test_any_value_anywhere_is_read_or_refused_in_one_line(path, value):
    try:
        game = wette.loads(changed(RECORD, path, value))
    except wette.RecordError as error:
        assert str(error).isprintable() and len(str(error)) < 250
    else:
        assert wette.loads(wette.dumps(game).encode()) == game
