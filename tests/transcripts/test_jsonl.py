import json
from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from firstline.errors import FirstlineError
from firstline.transcripts import (
    Message,
    Transcript,
    format_transcript,
    jsonl,
    parse_transcript,
    read_transcripts,
)

LINE = '{"id": "1", "messages": [{"role": "customer", "text": "Grüß dich"}], "outcome": "resolved"}'
CHAT = Transcript("1", (Message("customer", "Grüß dich"),), "resolved")
seeded = settings(derandomize=True, database=None, deadline=None, max_examples=150)

texts = st.text(st.characters(codec="utf-8"), max_size=30).map(str.strip).filter(bool)
optional = st.none() | texts
messages = st.builds(Message, st.sampled_from(["customer", "agent", "action"]), texts, optional, optional)
outcomes = st.sampled_from(["resolved", "unresolved", None])
transcripts = st.builds(Transcript, texts, st.lists(messages, max_size=4).map(tuple), outcomes)
json_values = st.recursive(
    st.none() | st.booleans() | st.floats() | st.integers() | st.sampled_from(["agent", "resolved", "", "x"]),
    lambda inner: (
        st.lists(inner, max_size=3) | st.dictionaries(st.sampled_from(["role", "text", "time"]), inner)
    ),
    max_leaves=8,
)


@pytest.fixture
def read(tmp_path):
    def read(content):
        path = tmp_path / "chats.jsonl"
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return read_transcripts(path)

    return read


def line(**changes):
    return json.dumps(json.loads(LINE) | changes)


@seeded
@given(st.lists(transcripts, min_size=1, max_size=3))
def test_written_chats_read_back_the_same(tmp_path_factory, chats):
    path = tmp_path_factory.getbasetemp() / "round_trip.jsonl"
    path.write_text("\n".join(map(format_transcript, chats)), encoding="utf-8")
    assert read_transcripts(path) == chats


@seeded
@given(st.dictionaries(st.sampled_from(["id", "messages", "outcome", "version"]), json_values))
def test_any_json_is_refused_or_gives_a_chat_that_can_be_stored(changes):
    with suppress(FirstlineError):
        chat = parse_transcript(line(**changes))
        assert parse_transcript(format_transcript(chat)) == chat


@seeded
@given(st.integers(1, len(LINE) - 1))
def test_a_line_cut_short_is_refused(length):
    with pytest.raises(FirstlineError, match="not valid JSON"):
        parse_transcript(LINE[:length])


@pytest.mark.parametrize(
    "content",
    [
        LINE,
        f"\ufeff{LINE}\r\n",
        f"\n  \n{LINE}\n\n",
        line(id=1),
        line(version=1),
        line(outcome=" Resolved", channel="web"),
        line(messages=[{"role": "CUSTOMER", "text": " Grüß dich "}, {"role": "agent", "text": None}]),
    ],
)
def test_untidy_files_give_the_same_chat(read, content):
    assert read(content) == [CHAT]


def test_numbers_keep_their_spelling(read):
    (chat,) = read('{"id": 1.10, "messages": [{"role": "customer", "text": 55120, "time": 1700000000}]}')
    assert chat == Transcript("1.10", (Message("customer", "55120", time="1700000000"),))


@pytest.mark.parametrize("outcome", [None, "", "unknown"])
def test_an_unknown_outcome_is_not_resolved(read, outcome):
    assert read(line(outcome=outcome))[0].outcome is None


def test_half_an_emoji_is_replaced(read):
    (chat,) = read(line(messages=[{"role": "customer", "text": "cut \ud83d"}]))
    assert chat.messages[0].text == "cut \ufffd"


@pytest.mark.parametrize(
    ("bad", "named"),
    [
        ("id,role,text", "not valid JSON at column 1"),
        (f"[{LINE}]", "expected one chat"),
        ("[" * 100_000, "nested too deeply"),
        (line(id=None), 'no "id"'),
        (line(id=True), '"id" must be text'),
        (line(version=2), "Upgrade"),
        (line(outcome="closed"), "'closed'"),
        (line(messages="hello"), '"messages" must be a list'),
        (line(messages=[{"role": "user", "text": "hi"}]), "message 1: \"role\" is 'user'"),
        (line(messages=[{"role": "agent", "body": "hi"}]), 'message 1: expected a "role" and a "text"'),
        (line(messages=[{"role": "agent", "text": "x" * 100_001}]), "over the limit of 100,000"),
        (line(messages=[{"role": "agent", "text": "x"}] * 5_001), "over the limit of 5,000"),
        ("x" * 5_000_001, "over the limit of 5,000,000 bytes"),
    ],
    ids=lambda value: value[:20],
)
def test_errors_name_the_file_the_line_and_the_cause(read, bad, named):
    with pytest.raises(FirstlineError, match=r"chats\.jsonl, line 3") as raised:
        read(f"{LINE}\n\n{bad}\n{LINE}\n")
    assert named in str(raised.value)


def test_the_first_few_bad_lines_are_listed(read):
    with pytest.raises(FirstlineError) as raised:
        read("oops\n" * 100)
    assert str(raised.value).count("not valid JSON") == jsonl.PROBLEMS_SHOWN


@pytest.mark.parametrize("encoding", ["utf-16", "cp1252"])
def test_other_encodings_are_refused(read, encoding):
    with pytest.raises(FirstlineError, match="line 1: this is not UTF-8"):
        read(LINE.encode(encoding))


def test_empty_missing_and_huge_files_are_refused(read, tmp_path):
    with pytest.raises(FirstlineError, match="is empty"):
        read("\n")
    with pytest.raises(FirstlineError, match="Cannot read .*nothing.jsonl"):
        read_transcripts(tmp_path / "nothing.jsonl")
    with (tmp_path / "huge.jsonl").open("wb") as file:
        file.truncate(jsonl.MAX_FILE_BYTES + 1)
    with pytest.raises(FirstlineError, match="Split it"):
        read_transcripts(tmp_path / "huge.jsonl")
