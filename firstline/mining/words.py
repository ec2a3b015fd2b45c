"""Comparing texts by the words that they use."""

from collections.abc import Sequence

import numpy as np
from sklearn.feature_extraction.text import HashingVectorizer, TfidfTransformer
from sklearn.preprocessing import normalize

from ..language import Language
from .merging import Floats

WORD_DIMENSIONS = 384


def word_vectors(language: Language, texts: Sequence[str]) -> Floats:
    """TF-IDF, projected to dense unit vectors. It evens out the few nouns that sway an encoder."""
    counts = HashingVectorizer(analyzer=language.stems, norm=None, alternate_sign=False).transform(texts)
    weights = TfidfTransformer(sublinear_tf=True).fit_transform(
        counts[:, np.unique(np.r_[0, counts.indices])]
    )
    projection = np.random.default_rng(0).standard_normal((weights.shape[1], WORD_DIMENSIONS), np.float32)
    vectors: Floats = normalize(weights.astype(np.float32) @ projection, copy=False)
    return vectors
