import json
from itertools import count
from pathlib import Path

import pytest

from wette.cli.main import main
from wette.site.export import RECEIPT, export
from wette.site.files import SiteError, read_folder, write_folder

OLD = {"index.html": b"old", "app/game-1.bin": b"1"}
NEW = {"index.html": b"new", "app/game-2.bin": b"2"}


def without_receipt(folder):
    return {name: content for name, content in read_folder(folder).items() if name != RECEIPT}


def test_the_command_writes_the_whole_site(site, tmp_path):
    assert main(["export", str(tmp_path / "new" / "folder")]) == 0
    assert without_receipt(tmp_path / "new" / "folder") == site


def test_a_new_export_replaces_the_old_one_and_keeps_what_was_added(tmp_path):
    export(OLD, tmp_path)
    write_folder(tmp_path, {"CNAME": b"mine"})
    export(NEW, tmp_path)
    assert without_receipt(tmp_path) == NEW | {"CNAME": b"mine"}


@pytest.mark.parametrize("files", [{"notes.txt": b"mine"}, {RECEIPT: b"[]"}, {RECEIPT: b"\xff"}])
def test_a_folder_of_other_files_is_left_alone(files, tmp_path):
    write_folder(tmp_path, files)
    with pytest.raises(SiteError, match="is not empty"):
        export(NEW, tmp_path)
    assert read_folder(tmp_path) == files


def test_the_page_for_missing_files_is_in_the_receipt_unless_the_owner_has_their_own(tmp_path):
    site = NEW | {"404.html": b"ours"}
    export(site, tmp_path)
    assert "404.html" in json.loads((tmp_path / RECEIPT).read_bytes())["files"]
    write_folder(tmp_path, {"404.html": b"mine"})
    for _ in range(2):
        export(site, tmp_path)
        assert without_receipt(tmp_path) == NEW | {"404.html": b"mine"}
        assert "404.html" not in json.loads((tmp_path / RECEIPT).read_bytes())["files"]


def test_an_edited_file_is_not_overwritten(tmp_path):
    export(OLD, tmp_path)
    write_folder(tmp_path, {"index.html": b"edited"})
    before = read_folder(tmp_path)
    with pytest.raises(
        SiteError, match=r"index\.html was not written by Wette, or has been changed"
    ):
        export(NEW, tmp_path)
    assert read_folder(tmp_path) == before


def test_a_receipt_cannot_name_a_file_outside_its_folder(tmp_path):
    export(OLD, tmp_path / "site")
    receipt = json.loads((tmp_path / "site" / RECEIPT).read_bytes())
    receipt["files"]["../index.html"] = receipt["files"]["index.html"]
    write_folder(tmp_path, {"index.html": b"old", f"site/{RECEIPT}": json.dumps(receipt).encode()})
    export(NEW, tmp_path / "site")
    assert (tmp_path / "index.html").exists()


def test_a_file_in_the_folders_place_gets_one_sentence(tmp_path):
    write_folder(tmp_path, {"site": b"a file"})
    with pytest.raises(SiteError, match="cannot write to"):
        export(NEW, tmp_path / "site")


def test_an_export_of_the_first_release_can_be_replaced(tmp_path):
    receipt = Path(__file__).parents[1] / "fixtures" / "site-1.json"
    write_folder(tmp_path, OLD | {RECEIPT: receipt.read_bytes()})
    export(NEW, tmp_path)
    assert without_receipt(tmp_path) == NEW


@pytest.mark.parametrize("earlier", [{}, OLD], ids=["first", "second"])
@pytest.mark.parametrize("again", [NEW, OLD], ids=["the-same", "another"])
@pytest.mark.parametrize("stop", range(len(NEW) + 2))
def test_an_interrupted_export_is_finished_by_the_next(earlier, again, stop, tmp_path, monkeypatch):
    write_bytes, writes = Path.write_bytes, count()

    def write_or_stop(path, content):
        if next(writes) == stop:
            write_bytes(path, content[: len(content) // 2])
            raise KeyboardInterrupt
        write_bytes(path, content)

    if earlier:
        export(earlier, tmp_path)
    monkeypatch.setattr(Path, "write_bytes", write_or_stop)
    with pytest.raises(KeyboardInterrupt):
        export(NEW, tmp_path)
    export(again, tmp_path)
    assert without_receipt(tmp_path) == again


def test_a_shipped_deck_is_exported_by_its_name_as_a_release_of_its_own(site, tmp_path):
    assert main(["export", str(tmp_path), "--deck", "easy"]) == 0
    written = without_receipt(tmp_path)
    changed = {name for name in site if written.get(name) != site[name] and "rules" not in name}
    assert changed == {"index.html", "wette.html", "sw.js"}


@pytest.mark.parametrize("text", ["", "{", '{"format": "wette-deck", "version": 1, "cards": []}'])
def test_a_bad_deck_stops_the_export_and_changes_nothing(text, tmp_path, capsys):
    export(OLD, tmp_path / "site")
    (tmp_path / "deck.json").write_text(text)
    before = read_folder(tmp_path)
    for folder in ("site", "new"):
        assert main(["export", str(tmp_path / folder), "--deck", str(tmp_path / "deck.json")]) == 1
        assert "deck.json" in capsys.readouterr().err
    assert read_folder(tmp_path) == before
    assert not (tmp_path / "new").exists()
