"""review.yml as people and the command write it."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from firstline.errors import FirstlineError
from firstline.review import read_decisions
from firstline.review.making import Review

PRICE, FIX = "Express shipping costs $12.", "Screw the bulb in firmly."
V1 = "version: 1\n"


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("", "no `version`"),
        ("version: 2", "version 2"),
        (V1 + "approved_only: maybe", r"line 2 \(approved_only\)"),
        (V1 + "approved_only:", r"line 2 \(approved_only\)"),
        (V1 + "replies:\n  - block: a\n  - blok: b", r"line 4 \(replies, entry 2, blok\).*spelling"),
        (V1 + "replies:\n  - block: a\nreplies:\n  - block: b", "duplicate key"),
        (V1 + "replies:\n  - {block: a, approve: a}", "exactly one"),
        (V1 + "replies:\n  - edit: a", "needs `to`"),
        (V1 + "replies:\n  - {edit: a, to: 'Hi {nmae}'}", r"nothing fills \{nmae\}"),
        (V1 + "replies:\n  - {edit: a, to: 'Hi {{name}}'}", "mask"),
        (V1 + "replies:\n  - {edit: a, to: 'Hi [name_1]'}", "placeholder"),
        (V1 + "replies:\n  - edit: a\n    to: {name}, hello", "needs quotes"),
        pytest.param(V1 + "replies: " + "[" * 1000, "not valid YAML", id="deep"),
        pytest.param(V1 + "#" * 2_000_000, "over 2,000,000 bytes", id="big"),
    ],
)
def test_a_fault_is_named_and_the_file_left_alone(shop, tmp_path, content, message):
    (tmp_path / "review.yml").write_text(content)
    with pytest.raises(FirstlineError, match=message):
        Review(shop, tmp_path).block(FIX)
    assert (tmp_path / "review.yml").read_text() == content


PIECES = [
    "\n",
    "  ",
    "- ",
    ": ",
    "replies",
    "block",
    "edit",
    "to",
    "actions",
    "1",
    "[",
    "]",
    "{",
    "}",
    "&a ",
    "*a",
]


@settings(max_examples=200, derandomize=True, deadline=None)
@given(st.lists(st.sampled_from(PIECES) | st.text(max_size=2), max_size=15))
def test_any_file_is_read_or_refused_clearly(tmp_path_factory, pieces):
    folder = tmp_path_factory.getbasetemp()
    (folder / "review.yml").write_text(V1 + "".join(pieces), encoding="utf-8")
    with suppress(FirstlineError):
        assert read_decisions(folder).version == 1


@pytest.mark.parametrize(
    "text", ["no", "12", "Do: this # now", "1. One\n\n2. Two", "${HOME", "'a' \"b\" ü 👍 " * 20 + "."]
)
def test_a_teams_text_stays_text(shop, tmp_path, text):
    Review(shop, tmp_path).edit(FIX, text)
    assert read_decisions(tmp_path).replies[0].text == text


def test_comments_and_other_entries_are_kept(shop, tmp_path):
    path = tmp_path / "review.yml"
    path.write_text(f"# Ours\n{V1}replies:\n  - block: Long gone.  # Legal said so\n")
    team = Review(shop, tmp_path)
    team.block(PRICE)
    team.approve("shipping costs")
    assert [(entry.verb, entry.wording) for entry in read_decisions(tmp_path).replies] == [
        ("approve", PRICE),
        ("block", "Long gone."),
    ]
    assert "# Ours" in path.read_text() and "# Legal said so" in path.read_text()
    team.undo(PRICE)
    team.undo("Long gone.")
    assert not read_decisions(tmp_path).replies


def test_reviewers_at_work_together_lose_nothing(shop, tmp_path):
    texts = [PRICE, FIX, "Is the lamp on a dimmer?", "What is your password?"]
    with ThreadPoolExecutor(4) as pool:
        list(pool.map(lambda text: Review(shop, tmp_path).block(text), texts))
    assert {entry.wording for entry in read_decisions(tmp_path).replies} == set(texts)


def test_what_cannot_hold_is_refused_and_not_written(shop, tmp_path):
    team = Review(shop, tmp_path)
    for change, message in [
        (lambda: team.approve("refunded"), "bind an action"),
        (lambda: team.edit("your order number", "Hi {name}, which order?"), "cannot have slots"),
        (lambda: team.block("dimmer"), "3 match"),
        (lambda: team.block("zebra"), "None matches"),
        (lambda: team.undo(FIX), "no decision"),
    ]:
        with pytest.raises(FirstlineError, match=message):
            change()
    assert not (tmp_path / "review.yml").exists()


def test_an_edit_that_still_claims_a_deed_gets_a_warning(shop, tmp_path):
    team = Review(shop, tmp_path)
    assert "something is done" in team.edit("refunded", "I have refunded you in full.")
    assert team.edit("refunded", "Please open your orders page and choose Return.") is None
