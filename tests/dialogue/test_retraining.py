"""The caches of a training change nothing but its time, and hold no words."""

import os
import sqlite3
from dataclasses import replace

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from scipy import sparse

from firstline.dialogue import Settings, train
from firstline.dialogue.notes import Notes
from firstline.dialogue.rereading import read_chats
from firstline.encoders import load_encoder
from firstline.encoders.cache import VectorStore, cache_folder
from firstline.encoders.entailment import load_entailment
from firstline.encoders.training import NumberCache
from firstline.language import load_language
from firstline.mining.merging import MANY_ROWS, Sums, merge_clusters, nearest_pairs, shared_entries
from firstline.mining.products import Products
from firstline.mining.reading import ChatReader
from firstline.mining.samples import spread_sample
from firstline.screening import Screen
from firstline.transcripts import Message

ADDRESS = "zebulon@example.com"


@pytest.fixture
def empty_cache(tmp_path, monkeypatch):
    """Switches to a new cache folder. The models are loaded first, so that they are not converted again."""
    load_encoder("minilm"), load_entailment(Settings().entailment_name)

    def empty_cache(name):
        monkeypatch.setenv("FIRSTLINE_CACHE", str(tmp_path / name))
        return cache_folder("vectors")

    return empty_cache


@pytest.fixture
def transcripts(chats):
    opening, question = ["the oven stays cold", "my oven does not heat"], "Is the clock on the oven flashing?"
    first, *others = chats(
        (
            7,
            opening,
            question,
            ["it flashes", "it keeps blinking"],
            "Set the clock to any time.",
            "works now",
        ),
        (7, opening, question, ["it is dark", "I see nothing"], "Reset the circuit breaker.", "works now"),
    )
    unredacted = Message("customer", f"the oven stays cold, write to {ADDRESS}")
    return [replace(first, messages=(unredacted, *first.messages[1:])), *others]


def stored(folder):
    files = sorted(folder.glob("*.sqlite"))
    return [sqlite3.connect(file).execute("SELECT count(*) FROM vectors").fetchone()[0] for file in files]


def test_retraining_gives_the_model_of_a_first_training(transcripts, empty_cache, tmp_path):
    empty_cache("warm")
    train(transcripts[:-2], Settings(), kept=tmp_path / "kept")
    again = train(transcripts, Settings(), kept=tmp_path / "kept")
    empty_cache("cold")
    cold = train(transcripts, Settings())
    assert again.record == cold.record
    assert np.array_equal(again.knowledge.vectors, cold.knowledge.vectors)
    assert ADDRESS not in again.record.json()


def test_nothing_is_kept_of_a_removed_transcript_or_of_what_was_redacted(transcripts, tmp_path):
    def kept():
        return b"".join(file.read_bytes() for file in tmp_path.rglob("*") if file.is_file())

    first, *others, last = transcripts
    last = replace(last, messages=(Message("customer", "my quince tart stays cold"), *last.messages[1:]))
    train([first, *others, last], Settings(), kept=tmp_path)
    assert b"quince" in kept() and b"zebulon" not in kept()
    train([first, *others], Settings(), kept=tmp_path)
    assert b"quince" not in kept()


def test_noted_chats_are_those_that_reading_gives_though_the_products_change(demo_transcripts, tmp_path):
    language, notes = load_language("en"), Notes(tmp_path, "maker")
    screen, some = Screen(language, load_encoder("minilm")), demo_transcripts[::8]
    found = []
    for products in ([], ["printer"], ["printer", "laptop"], ["printer", "laptop"]):
        reader = ChatReader(language, Products(frozenset(products)), screen)
        with language.remembering():
            found.append(read_chats(notes, reader, some))
        assert found[-1] == reader.read(some)
    assert found[0] != found[1] != found[2]


def test_a_note_is_worked_out_once_unless_its_file_is_damaged_or_of_another_maker(tmp_path):
    def get(inputs, value, maker="one"):
        return list(Notes(tmp_path, maker).get("kind", inputs, lambda places: [value] * len(places)))

    assert get("ab", "first") == ["first", "first"]
    assert get("bc", "second") == ["first", "second"]
    (tmp_path / "kind").write_bytes((tmp_path / "kind").read_bytes()[:-3])
    assert get("bc", "third") == ["third", "third"]
    assert get("b", "fourth", maker="another") == ["fourth"]


def test_the_cache_drops_its_oldest_rows_and_its_stale_files(empty_cache, monkeypatch):
    stale = empty_cache("cache") / "old.v1.sqlite"
    stale.touch()
    os.utime(stale, (0, 0))
    monkeypatch.setattr("firstline.encoders.cache.MAX_ROWS", 2)
    store, keys = VectorStore("test"), [b"c", b"a", b"b"]
    for key in keys:
        store.write({key: np.ones(1, np.float32)})
    assert store.read(keys).keys() == {b"a", b"b"}
    assert not stale.exists()


def test_the_cache_holds_no_words_and_nothing_of_served_messages(transcripts, empty_cache, customer_of):
    folder = empty_cache("cache")
    model = train(transcripts, Settings())
    before = stored(folder)
    customer_of(model).say("the oven is stone cold today", "the digits go on and off")
    assert len(before) == 3 and all(before)
    assert stored(folder) == before
    assert not any(word in file.read_bytes() for file in folder.iterdir() for word in (b"zebulon", b" oven "))


def test_a_changed_word_list_is_not_answered_from_the_cache(transcripts, tmp_path):
    def warned(model):
        return [s.reply.text for s in model.record.scenarios[0].steps.values() if s.reply.concerns]

    (tmp_path / "en.yml").write_text("words: {screen_destructive: [circuit breaker]}")
    assert warned(train(transcripts, Settings())) == []
    assert warned(train(transcripts, Settings(), tmp_path)) == ["Reset the circuit breaker."]


def test_a_number_is_worked_out_once(empty_cache):
    empty_cache("cache")
    first = NumberCache("test")
    assert first.get("size", ["a", "bb", "a"], lambda places: [10 + at for at in places]) == [12, 11, 12]
    first.save()
    assert NumberCache("test").get("size", ["bb", "c"], lambda places: [-1] * len(places)) == [11, -1]
    assert NumberCache("test").get("other", ["bb"], lambda places: [-1]) == [-1]


def test_a_few_more_texts_leave_a_sample_nearly_the_same():
    texts = [f"text {number}" for number in range(1010)]
    assert len(set(spread_sample(texts[10:], 100)) & set(spread_sample(texts, 100))) >= 95


@settings(max_examples=30, deadline=None, derandomize=True)
@given(st.lists(st.lists(st.integers(0, 2), min_size=4, max_size=4), min_size=1, max_size=5))
def test_shared_entries_are_those_of_both_rows(rows):
    firsts, seconds = np.indices((len(rows), len(rows))).reshape(2, -1)
    assert sorted(zip(*shared_entries(sparse.csr_matrix(rows), firsts, seconds), strict=True)) == [
        (pair, column, ours, theirs)
        for pair, (first, second) in enumerate(zip(firsts, seconds, strict=True))
        for column, (ours, theirs) in enumerate(zip(rows[first], rows[second], strict=True))
        if ours and theirs
    ]


def test_sums_follow_the_clusters_as_they_merge():
    vectors = np.arange(12, dtype=np.float32).reshape(6, 2)
    sums = Sums(vectors.copy())
    for labels in map(np.array, ([0, 1, 2, 3, 4, 5], [3, 1, 0, 1, 2, 3], [0, 1, 1, 1, 2, 0], [0] * 6)):
        sums.move_to(labels)
        clusters = np.unique(labels)
        assert sums.of(clusters).tolist() == [
            vectors[labels == each].sum(axis=0).tolist() for each in clusters
        ]


@pytest.mark.parametrize("hurries, rounds", [(False, 3), (True, 2)])
def test_in_a_hurry_a_few_sure_merges_wait_for_the_next_bar(hurries, rounds):
    seen = []

    def score_pairs(labels):
        """Items 0 and 1 surely belong together, and each later pair probably does."""
        seen.append(labels)
        firsts, seconds = labels[::2], labels[1::2]
        return firsts, seconds, np.r_[3, np.ones(len(firsts) - 1)] * (firsts != seconds)

    labels = merge_clusters(np.arange(2 * MANY_ROWS), score_pairs, (2, 0), hurries)
    assert np.array_equal(labels, np.arange(2 * MANY_ROWS) // 2)
    assert len(seen) == rounds


def test_among_many_rows_neighbours_come_from_the_same_cluster():
    random = np.random.default_rng(0)
    labels = random.integers(50, size=MANY_ROWS + 1)
    vectors = np.eye(50, dtype=np.float32)[labels] + random.normal(0, 0.02, (len(labels), 50))
    firsts, seconds, _ = nearest_pairs(vectors.astype(np.float32))
    assert np.mean(labels[firsts] == labels[seconds]) > 0.9
