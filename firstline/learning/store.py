"""The ranker's files, which lie beside the dialogue model's."""

from dataclasses import dataclass
from pathlib import Path

import numpy as np
from pydantic import BaseModel

from ..dialogue import Model
from ..dialogue.formats import parse_record
from ..dialogue.naming import Directory, PlaceName, name_place
from .networks import DRRN, PerActionNetwork, Tower
from .ranker import LearnedRanker, MeasureWeights, Scorer

FORMAT = 1
FILES = RECORD, ARRAYS = "ranker.json", "ranker.npz"
WEIGHTS = "weights"
ARRAYS_A_TOWER = 5


class _Record(BaseModel):
    format: int = FORMAT
    method: str
    scorer: str
    encoder_fingerprint: str
    places: list[PlaceName]
    weights: list[float] = []
    columns: dict[str, int] = {}


@dataclass(frozen=True)
class Recovered:
    ranker: LearnedRanker | None
    lost_places: int
    """Those that the model no longer has, or all of them if its encoder is another."""


def save_ranker(ranker: LearnedRanker, folder: Path) -> None:
    scorer = ranker.scorer
    record = _Record(
        method=ranker.method,
        scorer=WEIGHTS if isinstance(scorer, MeasureWeights) else scorer.name,
        encoder_fingerprint=ranker.encoder_fingerprint,
        places=[name_place(place) for place in ranker.places],
        weights=scorer.weights if isinstance(scorer, MeasureWeights) else [],
        columns=scorer.columns if isinstance(scorer, PerActionNetwork) else {},
    )
    towers = [] if isinstance(scorer, MeasureWeights) else scorer.towers
    (folder / RECORD).write_text(record.json(), encoding="utf-8")
    np.savez(folder / ARRAYS, np.array(list(ranker.places.values())), *(a for t in towers for a in t.arrays))


def recover_ranker(model: Model, folder: Path) -> Recovered:
    """The folder's ranker, fitted onto a model that may have been trained since."""
    if not (folder / RECORD).exists():
        return Recovered(None, 0)
    remedy = "`firstline train --forget` and `firstline learn`"
    record = parse_record(_Record, (folder / RECORD).read_bytes(), "The model's ranker", remedy)
    if record.encoder_fingerprint != model.record.encoder_fingerprint:
        return Recovered(None, len(record.places))
    with np.load(folder / ARRAYS) as file:
        vectors, *arrays = (file[f"arr_{number}"] for number in range(len(file.files)))
    towers = [Tower(*arrays[at : at + ARRAYS_A_TOWER]) for at in range(0, len(arrays), ARRAYS_A_TOWER)]
    scorer: Scorer
    if record.scorer == WEIGHTS:
        scorer = MeasureWeights(record.weights)
    else:
        scorer = DRRN(*towers) if record.scorer == DRRN.name else PerActionNetwork(towers[0], record.columns)
    found = map(Directory(model.scenarios.values()).place, record.places)
    places = {place: vector for place, vector in zip(found, vectors, strict=True) if place}
    ranker = LearnedRanker(record.method, scorer, places, record.encoder_fingerprint) if places else None
    return Recovered(ranker, len(record.places) - len(places))


def load_model(folder: Path) -> Model:
    """The dialogue model, with its ranker if it has one."""
    model = Model.load(folder)
    model.ranker = recover_ranker(model, folder).ranker
    return model
