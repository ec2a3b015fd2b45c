"""Intent accuracy, out-of-scope detection and calibration, with the encoders of the shipped config.yml.

Usage: python benchmarks/intents.py DATA_FOLDER
"""

import argparse
import json
import time
from pathlib import Path

import numpy as np
import yaml
from numpy.typing import NDArray
from sklearn.metrics import roc_auc_score

from firstline.intents import IntentClassifier, encode_texts

CONFIG = Path(__file__).parents[1] / "config.yml"
RUNS = {
    "BANKING77 10-shot": "banking77/train_10.jsonl",
    "BANKING77": "banking77/train.jsonl",
    "CLINC150 10-shot": "clinc150/train_10.jsonl",
    "CLINC150": "clinc150/train.jsonl",
    "sofmattress": "sofmattress/train.jsonl",
}
COLUMNS = ("Data", "Accuracy", "Out-of-scope AUROC", "Calibration error", "Encode", "Fit", "Classify")


def shipped_encoders() -> list[str]:
    pipeline = yaml.safe_load(CONFIG.read_bytes())["pipeline"]
    return [step["encoder"] for step in pipeline if step["name"].endswith("SentenceEncoderFeaturizer")]


def read_examples(path: Path) -> tuple[list[str], list[str]]:
    """Texts and their intents. An out-of-scope text has the intent ""."""
    rows = [json.loads(line) for line in path.read_bytes().splitlines()]
    return [row["text"] for row in rows], [row["intent"] or "" for row in rows]


def calibration_error(confidences: NDArray[np.float64], right: NDArray[np.bool_]) -> float:
    """The mean gap between confidence and accuracy, over ten bins of equal width."""
    bins = np.minimum(confidences * 10, 9).astype(int)
    return float(np.abs(np.bincount(bins, confidences - right)).sum() / len(right))


def measure(train: Path, encoders: list[str]) -> list[str]:
    texts, intents = read_examples(train)
    started = time.perf_counter()
    examples = encode_texts(texts, encoders)
    encoded = time.perf_counter()
    classifier = IntentClassifier.train(examples, intents)
    fitted = time.perf_counter()

    texts, intents = read_examples(train.with_name("test.jsonl"))
    messages = encode_texts(texts, encoders)
    asked = time.perf_counter()
    answers = [classifier.rank(messages.take([row]))[0] for row in range(len(texts))]
    seconds_each = (time.perf_counter() - asked) / len(texts)

    confidences = np.array([confidence for _, confidence in answers])
    right = np.array([name == intent for (name, _), intent in zip(answers, intents, strict=True)])
    in_scope = np.array(intents) != ""
    return [
        f"{right[in_scope].mean():.2%}",
        "" if in_scope.all() else f"{roc_auc_score(in_scope, confidences):.4f}",
        f"{calibration_error(confidences, right):.3f}",
        f"{encoded - started:.1f} s",
        f"{fitted - encoded:.1f} s",
        f"{seconds_each * 1000:.1f} ms",
    ]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, help="the folder that holds intents/")
    parser.add_argument("--encoders", nargs="+", default=shipped_encoders())
    arguments = parser.parse_args()
    for file in RUNS.values():
        if not (arguments.data / "intents" / file).is_file():
            parser.error(f"{arguments.data} has no intents/{file}")
    encode_texts([], arguments.encoders)  # Loading is not part of any timing.
    print("|", " | ".join(COLUMNS), "|\n" + "|---" * len(COLUMNS) + "|")
    for title, file in RUNS.items():
        cells = measure(arguments.data / "intents" / file, arguments.encoders)
        print("|", " | ".join([title, *cells]), "|", flush=True)


if __name__ == "__main__":
    main()
