"""The examples and messages here are model-written."""

import json
import random
import tracemalloc
from pathlib import Path

import numpy as np
import pytest

from firstline.encoders import Layers
from firstline.errors import FirstlineError
from firstline.intents import EncodedTexts, IntentClassifier, encode_texts

ENGLISH = ["use", "minilm"]
BANKING = Path(__file__).parents[3] / "shared" / "data" / "intents" / "banking77"
SMALL_TALK = {
    "greet": ["hi", "hello", "good morning", "hey there"],
    "goodbye": ["bye", "goodbye", "see you later"],
    "thanks": ["thanks", "thank you", "thanks a lot"],
    "affirm": ["yes", "yeah", "correct", "sure", "👍"],
    "deny": ["no", "nope", "not really"],
    "request_person": ["I want to talk to a person", "connect me to an agent", "human please"],
    "reset_password": ["I forgot my password", "how do I reset my password?", "need a new password"],
    "ask_hours": ["what are your opening hours?", "when are you open"],
}
UNRELATED = [
    "my VPN drops every hour",
    "No, the light is off and it won't start",
    "hi, my printer is jammed",
    "yes the cable is plugged in but the screen stays black",
    "what is the capital of France",
    "Mein Drucker druckt nicht",
    "Не работает интернет",
    "打印机坏了",
]
GIBBERISH = ["asdfghjkl", "xzcv bnm", "blorp fnargle wibble", "ываыва", "!@#$%", "😡", "", " ", "\ud83d"]


def train(examples, encoders=ENGLISH):
    pairs = [(text, intent) for intent, texts in examples.items() for text in texts]
    return IntentClassifier.train(encode_texts([text for text, _ in pairs], encoders), [i for _, i in pairs])


def rank(classifier, text):
    return classifier.rank(encode_texts([text], classifier.encoders))


def best(classifier, text):
    return rank(classifier, text)[0]


@pytest.fixture(scope="module")
def small_talk():
    return train(SMALL_TALK)


@pytest.mark.parametrize(
    ("text", "intent"),
    [
        ("Hello there!", "greet"),
        ("HELLO", "greet"),
        ("thank you very much", "thanks"),
        ("can I speak to a human?", "request_person"),
        ("I can't remember my password", "reset_password"),
        ("forgt my pasword", "reset_password"),
        ("👍🏽", "affirm"),
        ("Guten Morgen", "greet"),
        ("nein", "deny"),
        ("Ich habe mein Passwort vergessen", "reset_password"),
        ("Ich möchte mit einem Menschen sprechen", "request_person"),
        ("большое спасибо", "thanks"),
        ("Я забыл свой пароль", "reset_password"),
        ("Какие у вас часы работы?", "ask_hours"),
    ],
)
def test_paraphrases_are_confident_in_any_language(small_talk, text, intent):
    assert best(small_talk, text) == (intent, pytest.approx(1, abs=0.3))


@pytest.mark.parametrize("encoders", [ENGLISH, ["use"]])
@pytest.mark.parametrize("intents", [["greet"], ["affirm", "deny"], list(SMALL_TALK)])
def test_other_text_is_not_confident(intents, encoders):
    classifier = train({intent: SMALL_TALK[intent] for intent in intents}, encoders)
    answers = {text: best(classifier, text) for text in UNRELATED + GIBBERISH}
    assert {text: answer for text, answer in answers.items() if not answer[1] < 0.5} == {}
    assert {name for name, _ in answers.values()} <= set(intents)


def test_word_order_counts():
    classifier = train(
        {
            "pizza": ["I want pizza", "a pizza please", "pizza, not sushi", "no sushi, I want pizza"],
            "sushi": ["I want sushi", "some sushi please", "sushi, not pizza", "no pizza, I want sushi"],
        }
    )
    for wanted, refused in (("pizza", "sushi"), ("sushi", "pizza")):
        assert best(classifier, f"{wanted}, not {refused}") == (wanted, pytest.approx(1, abs=0.2))
        assert best(classifier, f"I'd like {wanted}, not {refused}")[0] == wanted


def test_a_language_without_spaces():
    examples = {"printer": ["打印机坏了", "打印机不能打印"], "password": ["我忘记了密码", "怎么重置密码"]}
    assert best(train(examples, ["use"]), "我的密码忘了") == ("password", pytest.approx(1, abs=0.3))


def test_one_example_is_enough():
    assert best(train({"greet": ["hello"]}), "hello!") == ("greet", pytest.approx(1, abs=0.3))
    classifier = train({intent: texts[:1] for intent, texts in SMALL_TALK.items()})
    assert best(classifier, "I lost my password") == ("reset_password", pytest.approx(1, abs=0.3))


def test_an_intents_name_is_an_example():
    classifier = train({"cancelOrder": ["I changed my mind"], "track_parcel": ["where is it?"]})
    assert best(classifier, "please cancel my order")[0] == "cancelOrder"
    assert best(classifier, "parcel tracking")[0] == "track_parcel"


def test_a_text_under_two_intents_is_not_confident():
    examples = {"one": ["the same words", "printer jam"], "two": ["the same words", "vpn down"]}
    assert [chance for _, chance in rank(train(examples), "the same words")] == pytest.approx(
        [0.5] * 2, abs=0.2
    )


def test_order_and_repeats_do_not_change_the_model(small_talk):
    shuffled = train({intent: texts[::-1] + texts[:1] for intent, texts in reversed(SMALL_TALK.items())})
    assert all(rank(shuffled, text) == rank(small_talk, text) for text in UNRELATED)


def test_a_loaded_model_answers_the_same(small_talk, tmp_path):
    small_talk.save(tmp_path)
    loaded = IntentClassifier.load(tmp_path)
    assert all(rank(loaded, text) == rank(small_talk, text) for text in [*UNRELATED, "my pasword"])


@pytest.mark.parametrize(
    ("text", "intent", "confidence"),
    [
        ("hello!", "greet", 0.989),
        ("can I speak to a humn?", "human", 0.012),
        ("Vielen Dank", "thanks", 0.999),
        ("greetings everybody", "greet", 0.843),
    ],
)
def test_a_model_of_format_1_answers_as_it_did(text, intent, confidence):
    # The model has only eight axes, which keeps its files small.
    classifier = IntentClassifier.load(Path(__file__).with_name("format_1"))
    assert best(classifier, text) == (intent, pytest.approx(confidence, abs=0.02))


@pytest.mark.parametrize("change", [{"version": 0}, {"fingerprints": {"minilm": "other weights"}}])
def test_a_stale_model_is_refused(small_talk, tmp_path, change):
    small_talk.save(tmp_path)
    settings = tmp_path / "intents.json"
    settings.write_text(json.dumps(json.loads(settings.read_text()) | change))
    with pytest.raises(FirstlineError, match="firstline train"):
        IntentClassifier.load(tmp_path)


def test_no_examples():
    with pytest.raises(FirstlineError, match="no intent examples"):
        train({})


def test_memory_does_not_grow_with_the_square_of_the_examples():
    count, rng = 30_000, np.random.default_rng(0)
    labels = np.arange(count) % 50
    vectors = (rng.normal(size=(50, 384))[labels] + rng.normal(size=(count, 384))).astype(np.float32) / 28
    examples = EncodedTexts([str(row) for row in range(count)], {"minilm": Layers(vectors, vectors)})
    tracemalloc.start()
    classifier = IntentClassifier.train(examples, [f"intent{label}" for label in labels])
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert peak < count**2  # A quarter of a float32 for each pair.
    assert classifier.rank(examples.take([7]))[0][0] == "intent7"


@pytest.mark.skipif(not BANKING.is_dir(), reason="needs the public intent data")
def test_accuracy_and_confidence_on_real_queries():
    shots, full = (
        [json.loads(line) for line in (BANKING / name).read_bytes().splitlines()]
        for name in ("train_10.jsonl", "train.jsonl")
    )
    texts = [row["text"] for row in shots]
    classifier = IntentClassifier.train(encode_texts(texts, ENGLISH), [row["intent"] for row in shots])
    unseen = random.Random(0).sample([row for row in full if row["text"] not in texts], 400)
    names, confidences = zip(*(best(classifier, row["text"]) for row in unseen), strict=True)
    right = np.array(names) == [row["intent"] for row in unseen]
    assert right.mean() > 0.82
    assert right[np.array(confidences) > 0.9].mean() > 0.93


def test_a_glance_passes_over_unrelated_messages_but_no_intent_that_counts(small_talk):
    meant = ["hello there", "thank you so much", "I forgot my pasword", "get me a human", "Vielen Dank", "👍"]
    for text in [*meant, *UNRELATED, *GIBBERISH]:
        assert small_talk.may_reach(text, best(small_talk, text)[1]), text
    assert not small_talk.may_reach("the printer upstairs keeps jamming", 0.7)
    assert small_talk.may_reach("the printer upstairs keeps jamming", 0)
    assert train(SMALL_TALK, ["use"]).may_reach("the printer upstairs keeps jamming", 0.7)
