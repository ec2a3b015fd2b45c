"""Telling from a chat's opening which scenario it is, or that it is none of them."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from itertools import islice
from math import log, sqrt

import numpy as np
from pydantic import BaseModel
from scipy import linalg
from scipy.special import softmax
from sklearn.preprocessing import normalize

from ..encoders.encoder import unit_rows
from ..language import Language, sentences
from ..mining.frames import NEEDED_SHARE
from ..mining.merging import Floats
from ..mining.samples import spread_sample
from ..mining.scenario import Scenario
from .choice import Choice, fit_weights
from .knowledge import Knowledge
from .utterances import Utterance

MAX_OPENINGS, MIN_PER_SCENARIO = 2500, 10
SHRINKAGE, RIDGE = 2.0, 0.2
KERNEL_WEIGHT, WORD_WEIGHT = 0.5, 0.3
MAX_SENTENCES = 6
FOLDS = 5
OPENINGS_AT_ONCE = 200
SHARPNESS = 12.0
NEW_PROBLEMS = 0.5
"""The share of chats assumed to bring a problem that no transcript has."""
TYPICAL_NEW_SCORE = 0.7
"""Stands in where there is one scenario and so none to leave out."""
MARGIN = 0.25
STRAY_OPENINGS = 0.03


def whitening(residuals: Floats) -> Floats:
    """Mutes what varies within a problem, such as product names and pleas for help."""
    variances, axes = linalg.eigh(residuals.T @ residuals / len(residuals))
    return np.asarray(axes / np.sqrt(variances + SHRINKAGE * max(variances.mean(), 0.2 / len(variances))))


class OpeningScorer:
    """Scores each scenario by a whitened centroid, a kernel ridge and its words."""

    def __init__(self, openings: Sequence[Sequence[Utterance]]) -> None:
        labels = np.repeat(np.arange(len(openings)), [len(group) for group in openings])
        self._vectors = vectors = np.array([opening.vector for group in openings for opening in group])
        centres = np.array([np.mean([opening.vector for opening in group], axis=0) for group in openings])
        self._whiten = whitening(vectors - centres[labels])
        self._centres = normalize(centres @ self._whiten)
        # In place, as it is large where there are hundreds of scenarios.
        kernel = vectors @ vectors.T
        np.exp(np.subtract(kernel, 1, out=kernel), out=kernel)
        kernel[np.diag_indices_from(kernel)] += RIDGE
        factor = linalg.cho_factor(kernel.T, overwrite_a=True, check_finite=False)
        targets = np.eye(len(openings), dtype=np.float32)[labels]
        self._dual = linalg.cho_solve(factor, targets, check_finite=False)
        self._uses = Counter(stem for group in openings for opening in group for stem in opening.stems)
        self._profiles: dict[str, Floats] = {
            stem: np.zeros(len(openings), np.float32) for stem in sorted(self._uses)
        }
        for label, group in enumerate(openings):
            for opening in group:
                for stem, weight in self._word_weights(opening).items():
                    self._profiles[stem][label] += weight
        self._lengths = np.sqrt(sum(map(np.square, self._profiles.values()), 1e-9))

    def _word_weights(self, opening: Utterance) -> dict[str, float]:
        weights = {s: 1 + log((1 + len(self._vectors)) / (1 + self._uses[s])) for s in sorted(opening.stems)}
        length = sqrt(sum(weight**2 for weight in weights.values()))
        return {stem: weight / length for stem, weight in weights.items() if stem in self._profiles}

    def scores(self, openings: Sequence[Sequence[Utterance]]) -> Iterator[Floats]:
        """For each opening followed by its sentences. The best sentence counts, so rambling costs little."""
        for start in range(0, len(openings), OPENINGS_AT_ONCE):
            some = openings[start : start + OPENINGS_AT_ONCE]
            rows = self._scores([part for parts in some for part in parts])
            for parts in some:
                whole, *others = islice(rows, len(parts))
                yield (whole + np.max(others or [whole], axis=0)) / 2

    def _scores(self, texts: Sequence[Utterance]) -> Iterator[Floats]:
        vectors = np.array([text.vector for text in texts])
        by_centre = unit_rows(vectors @ self._whiten) @ self._centres.T
        by_meaning = by_centre + KERNEL_WEIGHT * np.exp(vectors @ self._vectors.T - 1) @ self._dual
        for text, scores in zip(texts, by_meaning, strict=True):
            words = sum(weight * self._profiles[stem] for stem, weight in self._word_weights(text).items())
            yield scores + WORD_WEIGHT * words / self._lengths


class OpeningCalibration(BaseModel):
    bar: float
    """The score under which an opening is a new problem."""
    floor: float
    """The score under which it is not even like the team's business."""
    sharpness: float
    known_kept: float | None = None
    new_caught: float | None = None


def _openings(knowledge: Knowledge) -> list[Sequence[Utterance]]:
    limit = max(MIN_PER_SCENARIO, MAX_OPENINGS // len(knowledge.scenarios))
    return [knowledge.examples(spread_sample(s.entry.examples, limit)) for s in knowledge.scenarios.values()]


def _sentences(language: Language, opening: str) -> list[str]:
    telling = [sentence for sentence in sentences(opening) if len(language.stems(sentence)) > 1]
    return [] if telling == [opening] else telling[:MAX_SENTENCES]


def _parts(knowledge: Knowledge, opening: Utterance) -> list[Utterance]:
    language = knowledge.language
    return [opening, *Utterance.of_each(language, knowledge.encoder, _sentences(language, opening.text))]


def _held_out_chats(
    knowledge: Knowledge, openings: Sequence[Sequence[Utterance]]
) -> list[tuple[Floats, int]]:
    results: list[tuple[Floats, int]] = []
    for fold in range(FOLDS):
        kept = [[o for i, o in enumerate(group) if i % FOLDS != fold] or group for group in openings]
        scorer = OpeningScorer(kept)
        tested = [
            (label, _parts(knowledge, opening))
            for label, group in enumerate(openings)
            for opening in group[fold::FOLDS]
            if len(group) > 1
        ]
        found = scorer.scores([parts for _, parts in tested])
        results += zip(found, (label for label, _ in tested), strict=True)
    return results


def _held_out_scenarios(knowledge: Knowledge, openings: Sequence[Sequence[Utterance]]) -> list[float]:
    """Best scores of openings whose whole scenario was left out, equally many from each scenario."""
    scores: list[float] = []
    speaks = np.array([_opens_with_a_step(scenario) for scenario in knowledge.scenarios.values()])
    folds = min(len(openings), 2 * FOLDS)
    for fold in range(folds if folds > 1 else 0):
        kept = [label for label in range(len(openings)) if label % folds != fold]
        scorer = OpeningScorer([openings[label] for label in kept])
        rows = scorer.scores([_parts(knowledge, o) for group in openings[fold::folds] for o in group])
        for group in openings[fold::folds]:
            found = islice(rows, len(group))
            # To be taken for a scenario that hands off anyway is no error.
            best = [float(row.max()) * speaks[kept[row.argmax()]] for row in found]
            scores += np.quantile(best, np.linspace(0, 1, min(20, 2 * len(group)))).tolist()
    return scores


def _opens_with_a_step(scenario: Scenario) -> bool:
    steps = [(scenario.steps.get(target.step), target.count) for target in scenario.entry.targets]
    return (
        sum(count for step, count in steps if step and step.can_be_sent)
        >= NEEDED_SHARE * scenario.entry.count
    )


def calibrate_openings(knowledge: Knowledge) -> Callable[[float], OpeningCalibration]:
    """For any error rate."""
    openings = _openings(knowledge)
    texts = [text for group in openings for o in group for text in _sentences(knowledge.language, o.text)]
    knowledge.encoder.encode(texts, persist=True)
    held_out = _held_out_chats(knowledge, openings)
    known = np.array([scores.max() for scores, _ in held_out])
    new = np.array(_held_out_scenarios(knowledge, openings))
    choices = [Choice(scores[:, None].astype(float), label) for scores, label in held_out]
    sharpness = float(fit_weights(choices, np.array([SHARPNESS]), spread=2.0)[0])

    def at(error_rate: float) -> OpeningCalibration:
        bar = (
            float(np.quantile(new, max(0.0, 1 - error_rate / NEW_PROBLEMS)))
            if len(new)
            else TYPICAL_NEW_SCORE
        )
        if len(known):
            # A new problem may be nearer than any two known ones are, so part of a clean gap goes to caution.
            bar += MARGIN * max(0.0, float(known.min()) - bar)
            # Where two scenarios are one problem, each passes for the other, which tells nothing here.
            bar = min(bar, float(np.median(known)))
        floor = float(np.quantile(known, STRAY_OPENINGS)) if len(known) else bar
        bar = max(bar, min(floor, TYPICAL_NEW_SCORE))
        return OpeningCalibration(
            bar=bar,
            floor=min(bar, floor),
            sharpness=sharpness,
            known_kept=float(np.mean(known >= bar)) if len(known) else None,
            new_caught=float(np.mean(new < bar)) if len(new) else None,
        )

    return at


@dataclass
class OpeningReader:
    knowledge: Knowledge
    calibration: OpeningCalibration

    def __post_init__(self) -> None:
        self._scorer = OpeningScorer(_openings(self.knowledge))

    def read(self, opening: Utterance) -> tuple[dict[str, float], float]:
        """Each scenario's probability if the problem is a known one, and the best score."""
        [scores] = self._scorer.scores([_parts(self.knowledge, opening)])
        chances = softmax(self.calibration.sharpness * scores).tolist()
        return dict(zip(self.knowledge.scenarios, chances, strict=True)), float(scores.max())
