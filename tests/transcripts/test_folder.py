import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from firstline.errors import FirstlineError
from firstline.transcripts import (
    Additions,
    Message,
    Transcript,
    add_transcripts,
    read_folder,
    read_transcripts,
)


def export(path, *chats):
    lines = [{"id": key, "messages": [{"role": "customer", "text": text}]} for key, text in chats]
    path.write_text("\n".join(map(json.dumps, lines)))
    return path


def add_files(files, folder):
    return add_transcripts([chat for file in files for chat in read_transcripts(file)], folder)


def stored(folder):
    return {chat.id: chat.messages[0].text for chat in read_folder(folder)}


@pytest.fixture
def folder(tmp_path):
    return tmp_path / "data" / "transcripts"


def test_import_keeps_ids_and_a_second_import_adds_nothing(tmp_path, folder):
    file = export(tmp_path / "a.jsonl", ("7", "printer"), ("x/1", "vpn"))
    assert add_files([file], folder) == Additions(added=2, known=0, renamed=(), total=2)
    written = list(folder.iterdir())
    assert add_files([file], folder) == Additions(added=0, known=2, renamed=(), total=2)
    assert list(folder.iterdir()) == written
    assert stored(folder) == {"7": "printer", "x/1": "vpn"}
    assert json.loads(written[0].read_text().splitlines()[0])["version"] == 1


def test_another_chat_with_a_known_id_is_kept_beside_it(tmp_path, folder):
    add_files([export(tmp_path / "a.jsonl", ("1", "printer"))], folder)
    (renamed,) = add_files([export(tmp_path / "a.jsonl", ("1", "vpn"))], folder).renamed
    assert renamed.startswith("1~")
    assert stored(folder) == {"1": "printer", renamed: "vpn"}


def test_files_copied_in_by_hand_count_each_chat_once(folder):
    folder.mkdir(parents=True)
    with pytest.raises(FirstlineError, match="firstline import"):
        read_folder(folder)
    export(folder / "a.jsonl", ("1", "printer"))
    export(folder / "b.jsonl", ("1", "printer"), ("1", "vpn"))
    assert sorted(stored(folder).values()) == ["printer", "vpn"]


chats = st.tuples(st.sampled_from(["1", "2", "9" * 500]), st.sampled_from(["vpn", "printer", "login"]))


@settings(derandomize=True, database=None, deadline=None, max_examples=40)
@given(st.lists(st.lists(chats, min_size=1, max_size=5), min_size=1, max_size=3))
def test_imports_lose_nothing_and_repeat_nothing(tmp_path_factory, exports):
    root = tmp_path_factory.mktemp("imports")
    files = [export(root / f"{number}.jsonl", *chats) for number, chats in enumerate(exports)]
    for file in reversed(files):
        add_files([file], root / "bot")
    offered = {chat for chats in exports for chat in chats}
    assert sorted(stored(root / "bot").values()) == sorted(text for _, text in offered)
    assert stored(root / "bot").keys() >= {key for key, _ in offered}
    assert add_files(files, root / "bot").added == 0


def test_a_chat_that_was_exported_again_after_it_went_on_counts_once(tmp_path):
    messages = (
        Message("customer", "It is broken"),
        Message("agent", "Is it on?"),
        Message("customer", "yes"),
    )
    for length in (2, 3):
        add_transcripts([Transcript("7", messages[:length])], tmp_path)
    assert [chat.messages for chat in read_folder(tmp_path)] == [messages]
