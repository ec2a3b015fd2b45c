"""Each sample is the same model-written chat, among the clutter that its format has."""

import json
from pathlib import Path
from zipfile import ZipFile

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from firstline.errors import FirstlineError
from firstline.importing import Options, read_unredacted

SAMPLES = Path(__file__).parent / "samples"
VENDORS = Path(__file__).parents[3] / "shared" / "formats"
CHAT = ["c: The lamp flickers", "a: Tighten the bulb, then switch it on.", "c: That worked"]


@pytest.mark.parametrize("sample", sorted(SAMPLES.iterdir()), ids=lambda path: path.name)
def test_only_the_talk_is_kept(read, sample):
    assert read(sample) == [CHAT]
    (chat,), _ = read_unredacted([sample], Options())
    assert chat.outcome == (None if sample.stem in ("twcs", "telegram", "rasa") else "resolved")
    assert chat.messages[1].time == (None if sample.stem == "messages" else "2024-03-14T10:03:00+00:00")


def test_freshdesk_parts_join_across_files(read, write):
    parts = json.loads((SAMPLES / "freshdesk.json").read_text())
    assert read(*(write(f"{name}.json", records) for name, records in reversed(parts.items()))) == [CHAT]


def test_zendesk_comments_find_their_ticket_and_their_users(write):
    ticket = json.loads((SAMPLES / "zendesk.json").read_text())
    files = [
        write("comments.json", {"comments": ticket["comments"]}),
        write("users.json", {"users": [ticket["requester"], ticket["assignee"]]}),
        write("tickets.json", {"tickets": [{"id": 7, "requester_id": 1, "description": CHAT[0][3:]}]}),
    ]
    (chat,), findings = read_unredacted(files, Options())
    assert (chat.id, [m.author for m in chat.messages]) == ("7", ["Mia Berg", "Sam Hale", "Mia Berg"])
    assert (findings.agents, findings.left_out["private notes"]) == ({"Sam Hale": 1}, 1)


def test_a_zendesk_live_chat_is_split_into_messages(read, write):
    body = "(10:00:01) *** Visitor 12 joined ***\n(10:00:05) Visitor 12: No light\n(10:00:30) Sam: Plug it in"
    comments = [{"author_id": -1, "public": True, "body": body}]
    export = write("a.json", {"id": 1, "requester_id": 5, "comments": comments})
    assert read(export) == [["c: No light", "a: Plug it in"]]


def test_slack_threads_become_chats(read, tmp_path):
    def said(second, user, text, thread=None):
        thread = {"thread_ts": f"171041040{thread}.1"} if thread else {}
        return {"type": "message", "ts": f"171041040{second}.1", "user": user, "text": text, **thread}

    day = [
        said(0, "U1", "joined") | {"subtype": "channel_join"},
        said(1, "U1", "<!here> VPN is *down* :cry:", 1),
        said(2, "U9", "<@U1> See <https://example.com/?a=1&amp;b=2|the guide>", 1),
        said(3, "U2", "same here", 1),
        said(4, "U3", "No sound"),
        said(5, "U9", "Unmute it"),
    ]
    with ZipFile(export := tmp_path / "slack.zip", "w") as archive:
        archive.writestr("users.json", json.dumps([{"id": "U9", "profile": {"real_name": "Sam Hale"}}]))
        archive.writestr("channels.json", json.dumps([{"id": "C1", "name": "help"}]))
        archive.writestr("help/2024-03-14.json", json.dumps(day))
        archive.writestr("D01234567/2024-03-14.json", json.dumps([said(7, "U1", "Hi"), said(8, "U9", "Hi")]))
    thread = ["c: VPN is down", "a: See the guide (https://example.com/?a=1&b=2)"]
    assert sorted(read(export)) == [["c: No sound", "a: Unmute it"], thread]
    assert read(export, channels=("D01234567",)) == [["c: Hi", "a: Hi"]]
    assert read(export, agents=("U2",)) == [["c: VPN is down", "a: same here"]]


def test_a_telegram_group_is_untangled_by_its_replies(read, write):
    said = [("Mia", "No light", None), ("Ola", "No sound", None), ("Sam", "Plug it in", 0)]
    said += [("Sam", "Unmute it", 1), ("Mia", "Thanks", None)]
    messages = [
        {"id": n, "date_unixtime": 1710410400 + n, "from": name, "text": text, "reply_to_message_id": parent}
        for n, (name, text, parent) in enumerate(said)
    ]
    assert read(write("result.json", {"type": "private_group", "messages": messages})) == [
        ["c: No light", "a: Plug it in", "c: Thanks"],
        ["c: No sound", "a: Unmute it"],
    ]


@pytest.mark.skipif(not VENDORS.is_dir(), reason="the vendors' samples are not here")
@pytest.mark.parametrize(("vendor", "chats"), [("zendesk", 2), ("freshdesk", 1), ("intercom", 2)])
def test_vendors_samples(read, vendor, chats):
    found = read(VENDORS / vendor)
    assert len(found) == chats
    assert "private" not in str(found) and "<" not in str(found)


def slots(value):
    for key in list(value) if isinstance(value, dict) else range(len(value)):
        yield value, key
        if isinstance(value[key], dict | list):
            yield from slots(value[key])


@settings(derandomize=True, database=None, deadline=None, max_examples=400)
@given(st.sampled_from(sorted(SAMPLES.glob("*.json*"))), st.data())
def test_any_wrong_value_is_read_or_refused_clearly(read, tmp_path_factory, sample, data):
    export = json.loads(sample.read_text())
    places = list(slots(export))
    holder, key = places[data.draw(st.integers(0, len(places) - 1))]
    holder[key] = data.draw(
        st.sampled_from([None, "", "x\ud800", -1, 1e99, True, [], [1], {}, [{}], {"a": []}])
    )
    path = tmp_path_factory.getbasetemp() / "changed.json"
    path.write_text(json.dumps(export))
    try:
        assert all(read(path))
    except FirstlineError as error:
        assert "changed.json" in str(error) or "--agent" in str(error)
