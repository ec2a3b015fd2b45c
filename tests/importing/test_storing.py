import json
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile

import pytest

from firstline.errors import FirstlineError
from firstline.importing import Options, import_exports, privacy, sources
from firstline.language import load_language
from firstline.transcripts import read_folder

SAMPLES = Path(__file__).parent / "samples"


@pytest.fixture
def run(tmp_path):
    return lambda *paths, **more: import_exports(
        paths, tmp_path / "bot", load_language("en"), Options(), **more
    )


@pytest.mark.parametrize("sample", sorted(SAMPLES.iterdir()), ids=lambda path: path.name)
def test_a_second_import_adds_nothing(run, sample):
    assert [run(sample, dry_run=True)[1].added, run(sample)[1].added, run(sample)[1].added] == [1, 1, 0]


@pytest.mark.parametrize(
    "identifier", ["mia@example.com", "+12025550143", "whatsapp:12025550143", "Mia Berg"]
)
def test_nothing_personal_is_stored(run, write, tmp_path, identifier):
    rows = f"{identifier},user,Mia Berg,Write to mia@example.com\n{identifier},agent,Sam Hale,Thanks Mia"
    findings, _ = run(write("mia.csv", f"chat,role,name,text\n{rows}"))
    (file,) = (tmp_path / "bot").iterdir()
    stored = (file.name + file.read_text()).lower()
    assert not any(detail in stored for detail in ("mia", "berg", "hale", "2025550143"))
    assert findings.redacted == {"name": 1, "agent": 1, "email": 1}


def test_firstlines_own_format_is_kept_as_it_is(run, write, tmp_path):
    messages = [{"role": "action", "text": "<b>Reset</b>\n> done", "time": "noon"}]
    run(write("a.jsonl", {"id": "x/1", "messages": messages}))
    (file,) = (tmp_path / "bot").iterdir()
    assert json.loads(file.read_text()) == {"version": 1, "id": "x/1", "messages": messages}


def test_like_chats_without_ids_all_count(run, write, tmp_path):
    run(write("a.jsonl", '{"messages": [{"role": "user", "content": "Hi"}]}\n' * 3))
    assert len(read_folder(tmp_path / "bot")) == 3


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("a.jsonl", "\n{}}", "a.jsonl, line 2"),
        ("a.json", "[" * 101 + "]" * 101, "100 levels"),
        ("a.json", "[" * 100_000, "100 levels"),
        ("a.json", '{"name": "x"}', "the keys"),
        ("a.csv", 'chat,role,text\n1,user,"Hi\n1,agent,Hi', "line 2: a quotation mark"),
        ("a.csv", "chat,role,text\n1,user," + "x" * 100_001, "line 2.*limit of 100,000"),
        ("a.zip", "text", "damaged"),
        ("a.xlsx", "text", "damaged"),
        ("a.csv", "", "empty"),
    ],
    ids=range(9),
)
def test_one_bad_file_stops_the_whole_import(run, write, tmp_path, name, content, message):
    with pytest.raises(FirstlineError, match=message):
        run(SAMPLES / "table.csv", write(name, content))
    assert not (tmp_path / "bot").exists()


@pytest.mark.parametrize("name", ["a.zip", "a.xlsx"])
def test_an_archive_counts_at_its_unpacked_size(run, tmp_path, monkeypatch, name):
    monkeypatch.setattr(sources, "MAX_BYTES", 10_000)
    with ZipFile(tmp_path / name, "w", ZIP_DEFLATED) as archive:
        archive.writestr("a.json", " " * 20_000)
    with pytest.raises(FirstlineError, match="20,000 bytes, over the limit"):
        run(tmp_path / name)


def test_several_processes_store_what_one_does(run, monkeypatch):
    samples = sorted(SAMPLES.iterdir())
    added = run(*samples)[1].added
    monkeypatch.setattr(privacy, "MESSAGES_PER_PROCESS", 1)
    again = run(*samples)[1]
    assert (added > 1, again.added, again.known) == (True, 0, len(samples))
