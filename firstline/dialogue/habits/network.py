"""A network with one hidden layer, from a chat's context to a score for each habit."""

from collections.abc import Iterator

import numpy as np
from scipy import sparse

from ...mining.merging import Floats, Indices
from .descent import Schedule, Weights, descend, dropout, random_weights, score_errors
from .inputs import Inputs

HIDDEN, BATCH = 128, 256
DROPOUT, HIDDEN_DROPOUT = 0.25, 0.1
FIRST_SPREAD = 0.02
MIN_BATCHES = 8
"""Few chats come in smaller batches, so that they too give enough updates."""
LEARNING = Schedule(epochs=8, rate=4e-3, decay=1e-3)
TUNING = Schedule(epochs=2, rate=3e-4, decay=0)


def new_network(inputs: Inputs, habits: int) -> Weights:
    rng = np.random.default_rng(0)
    width = inputs.contexts.shape[1] + inputs.context_features.shape[1]
    # The names are those of the stored format.
    return {
        "layer0": random_weights(rng, width, HIDDEN, FIRST_SPREAD),
        "layer1": random_weights(rng, HIDDEN, habits),
        "layer2": np.zeros(HIDDEN, np.float32),
        "layer3": np.zeros(habits, np.float32),
    }


def _hidden(weights: Weights, vectors: Floats, features: sparse.csr_matrix) -> Floats:
    of_vectors, of_features = np.split(weights["layer0"], [vectors.shape[1]])
    return np.asarray(np.maximum(vectors @ of_vectors + features @ of_features + weights["layer2"], 0))


def run_network(weights: Weights, inputs: Inputs) -> Floats:
    return _hidden(weights, inputs.contexts, inputs.context_features) @ weights["layer1"] + weights["layer3"]


def fit_network(start: Weights, inputs: Inputs, labels: Indices, schedule: Schedule) -> Weights:
    rng = np.random.default_rng(0)
    batches = min(len(labels), max(MIN_BATCHES, len(labels) // BATCH))

    def epoch(weights: Weights) -> Iterator[Weights]:
        for rows in np.array_split(rng.permutation(len(labels)), batches):
            vectors, features = inputs.contexts[rows], inputs.context_features[rows]
            for values in (vectors, features.data):
                values *= dropout(rng, DROPOUT, values.shape)
            hidden = _hidden(weights, vectors, features)
            passed = (hidden > 0) * dropout(rng, HIDDEN_DROPOUT, hidden.shape)
            hidden *= passed
            errors = score_errors(hidden @ weights["layer1"] + weights["layer3"], labels[rows])
            inner = errors @ weights["layer1"].T * passed
            yield {
                "layer0": np.vstack([vectors.T @ inner, features.T @ inner]),
                "layer1": hidden.T @ errors,
                "layer2": inner.sum(axis=0),
                "layer3": errors.sum(axis=0),
            }

    return descend(start, epoch, schedule)
