"""Fits the out-of-scope curves of firstline/intents/confidence.py, on many bots drawn from training files."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from random import Random

import numpy as np
import yaml
from sklearn.linear_model import LogisticRegression

from firstline.intents import IntentClassifier
from firstline.intents.confidence import ScopeCurve, scope_signs
from firstline.transcripts import read_folder

from .examples import DEMO, OUT_OF_SCOPE, Example, draw, encode, intents_of, read_examples

# The intents of a bot, the examples of each, and how many such bots are drawn.
SIZES = {
    "clinc150": [(2, 3, 6), (5, 1, 4), (8, 5, 6), (8, 20, 4), (30, 10, 3), (30, 50, 1), (125, 10, 1)],
    "banking77": [(8, 10, 3), (60, 10, 1), (60, 50, 1)],
    "demo": [(1, 1, 4), (2, 3, 4), (9, 1, 2), (9, 3, 2), (9, 20, 2)],
}
# For each size of bot, in scope and out of it alike.
MESSAGES = 300
# A shorter opening may be a bare greeting.
PROBLEM_WORDS = 6


def fit_scope_curves(data: Path, encoders: Sequence[str]) -> None:
    signs: dict[str, list[list[float]]] = {"full": [], "meaning": []}
    in_scope, weights = [], []
    for examples, inside, outside, weight in drawn_bots(data, Random(0)):
        classifier = IntentClassifier.train(encode(examples, encoders), intents_of(examples))
        for covered, messages in ((True, inside), (False, outside)):
            in_scope += [covered] * len(messages)
            weights += [weight / len(messages)] * len(messages)
            vectors = encode(messages, encoders)
            for name, view in (("full", classifier.full), ("meaning", classifier.meaning)):
                signs[name] += [scope_signs(evidence, view.example_count) for evidence in view.weigh(vectors)]
    for name, rows in signs.items():
        model = LogisticRegression(penalty="none", fit_intercept=False, max_iter=1000)
        (curve,) = model.fit(np.array(rows), in_scope, weights).coef_
        print(f"{name.upper()}_SCOPE = {ScopeCurve(*curve.round(2))}")


def drawn_bots(
    data: Path, chance: Random
) -> Iterator[tuple[list[Example], list[Example], list[Example], float]]:
    """A bot's examples, other messages with its intents, messages without them, and the bot's weight."""
    pools = {name: read_examples(data / name / "train.jsonl") for name in ("clinc150", "banking77")}
    pools["demo"] = _demo_examples()
    # Most BANKING77 intents have a near twin, so its bots' strangers come from outside banking.
    bank_words = ("card", "bank", "account", "money", "transf", "pay", "credit", "dollar", "pin", "bill")
    banking = {one.intent for one in pools["clinc150"] if any(word in one.text for word in bank_words)}
    strangers = {
        "clinc150": pools["clinc150"],
        "banking77": [example for example in pools["clinc150"] if example.intent not in banking],
        "demo": pools["demo"] + _demo_problems(),
    }
    for name, pool in pools.items():
        for intent_count, shots, bots in SIZES[name]:
            for _ in range(bots):
                intents = set(chance.sample(sorted(set(intents_of(pool))), intent_count))
                examples, rest = draw([one for one in pool if one.intent in intents], shots, chance)
                others = [one for one in strangers[name] if one.intent not in intents]
                chance.shuffle(others)
                yield examples, rest[: MESSAGES // bots], others[: MESSAGES // bots], 1 / bots


def _demo_examples() -> list[Example]:
    items = yaml.safe_load((DEMO / "data" / "nlu.yml").read_bytes())["nlu"]
    return [Example(line[2:], item["intent"]) for item in items for line in item["examples"].splitlines()]


def _demo_problems() -> list[Example]:
    """The demo's intents are small talk, so its customers' problems are out of their scope."""
    openings = [chat.messages[0].text for chat in read_folder(DEMO / "data" / "transcripts")]
    return [Example(text, OUT_OF_SCOPE) for text in openings if len(text.split()) >= PROBLEM_WORDS]
