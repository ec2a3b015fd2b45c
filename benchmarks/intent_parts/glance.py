"""Checks that a glance, by which the server spares the classifier, passes over no intent that counts."""

from collections import defaultdict
from collections.abc import Sequence
from pathlib import Path
from random import Random

import numpy as np
from speed_parts.table import print_table

from firstline.intents import IntentClassifier

from .examples import encode, intents_of
from .scope import drawn_bots

THRESHOLDS = (0.4, 0.7, 0.9)
# The margin was chosen on the bots of seed 0.
SEED = 1


def check_glances(data: Path, encoders: Sequence[str]) -> None:
    passed_over: dict[tuple[float, bool], list[bool]] = defaultdict(list)
    for examples, inside, outside, _ in drawn_bots(data, Random(SEED)):
        classifier = IntentClassifier.train(encode(examples, encoders), intents_of(examples))
        messages = encode(inside + outside, encoders)
        for row, text in enumerate(messages.texts):
            _, confidence = classifier.rank(messages.take([row]))[0]
            for bar in THRESHOLDS:
                passed_over[bar, confidence >= bar].append(not classifier.may_reach(text, bar))
    rows = ((bar, passed_over[bar, True], passed_over[bar, False]) for bar in THRESHOLDS)
    print_table(
        ("intent_threshold", "Messages that reach it", "Passed over", "Others passed over, %"),
        ([str(bar), str(len(sure)), str(sum(sure)), 100 * float(np.mean(rest))] for bar, sure, rest in rows),
    )
