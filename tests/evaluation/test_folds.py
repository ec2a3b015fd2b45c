from random import Random

import pytest

from firstline.errors import FirstlineError
from firstline.evaluation.folds import split
from firstline.transcripts import Message, Transcript


def chats(families, copies=1):
    random = Random(0)
    texts = [" ".join(f"w{random.randrange(2000)}" for _ in range(40)) for _ in range(families)]
    return [
        Transcript(f"{family}-{copy}", (Message("customer", text + " please" * copy), Message("agent", "Hm")))
        for family, text in enumerate(texts)
        for copy in range(copies)
    ]


def held_out(transcripts, seed=0):
    return [[t.id for t in fold.held_out] for fold in split(transcripts, {t.id for t in transcripts}, seed)]


def test_few_chats_are_each_held_out_once_and_apart_from_their_copies():
    transcripts = chats(20, copies=2)
    folds = split(transcripts, {t.id for t in transcripts}, 0)
    assert sorted(t.id for fold in folds for t in fold.held_out) == sorted(t.id for t in transcripts)
    for fold in folds:
        held, trained = ({t.id.split("-")[0] for t in side} for side in (fold.held_out, fold.training))
        assert (len(held), len(trained), held & trained) == (4, 16, set())


def test_many_chats_need_one_fold():
    assert list(map(len, held_out(chats(3000)))) == [500]


def test_only_the_seed_chooses():
    transcripts = chats(40)
    assert held_out(transcripts) == held_out(transcripts[::-1]) != held_out(transcripts, seed=1)


def test_nothing_but_copies_is_refused():
    with pytest.raises(FirstlineError, match="near copies of just 3"):
        held_out(chats(3, copies=2))
