import shutil
import threading
from contextlib import contextmanager
from functools import partial
from http.server import HTTPServer, SimpleHTTPRequestHandler

import numpy as np
import pytest

from firstline.encoders import load_encoder
from firstline.encoders.tfhub import TfHubModel
from firstline.errors import FirstlineError
from firstline.intents import IntentClassifier, encode_texts

text_ops = pytest.importorskip("tensorflow_text")
tf = pytest.importorskip("tensorflow")


class WordSum(tf.Module):
    """Like Google's encoder, it takes strings and tokenizes them with an op of tensorflow-text."""

    def __init__(self, seed):
        self.table = tf.Variable(np.random.default_rng(seed).normal(size=(500, 64)), dtype=tf.float32)
        self.tokenizer = text_ops.WhitespaceTokenizer()

    @tf.function(input_signature=[tf.TensorSpec([None], tf.string)])
    def __call__(self, texts):
        ids = tf.strings.to_hash_bucket_fast(self.tokenizer.tokenize(texts), 500)
        return tf.reduce_sum(tf.gather(self.table, ids), axis=1)


@pytest.fixture(scope="module")
def saved_model(tmp_path_factory):
    folder = tmp_path_factory.mktemp("saved_model")
    tf.saved_model.save(WordSum(0), str(folder))
    return folder


@pytest.fixture(autouse=True)
def own_download_folder(cache, monkeypatch):
    monkeypatch.setenv("TFHUB_CACHE_DIR", str(cache / "tfhub"))


@contextmanager
def serving(folder):
    with HTTPServer(("127.0.0.1", 0), partial(SimpleHTTPRequestHandler, directory=folder)) as server:
        threading.Thread(target=server.serve_forever).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}"
        finally:
            server.shutdown()


def test_a_folder_gives_the_models_own_vectors(saved_model):
    texts = ["printer is jammed", "привет"]
    encoder = load_encoder(str(saved_model))
    assert encoder.dimension == 64
    expected = tf.math.l2_normalize(WordSum(0)(tf.constant(texts)), axis=1).numpy()
    assert encoder.encode(texts, persist=True) == pytest.approx(expected, abs=1e-6)


def test_a_handle_is_downloaded_once(saved_model, tmp_path):
    shutil.make_archive(tmp_path / "encoder", "gztar", saved_model)
    with serving(tmp_path) as address:
        downloaded = load_encoder(f"{address}/encoder.tar.gz")
    assert np.array_equal(downloaded.encode(["hi"]), load_encoder(str(saved_model)).encode(["hi"]))
    assert TfHubModel(f"{address}/encoder.tar.gz").fingerprint == downloaded.fingerprint


def test_other_weights_give_another_fingerprint(saved_model, tmp_path):
    tf.saved_model.save(WordSum(1), str(tmp_path / "other"))
    assert load_encoder(str(tmp_path / "other")).fingerprint != load_encoder(str(saved_model)).fingerprint


def test_a_failed_download_says_what_to_do(tmp_path):
    with serving(tmp_path) as address, pytest.raises(FirstlineError, match="404.*offline"):
        load_encoder(f"{address}/missing")


def test_a_model_that_is_no_encoder_is_refused(tmp_path):
    tf.saved_model.save(tf.Module(), str(tmp_path / "empty"))
    with pytest.raises(FirstlineError, match="takes a list of strings"):
        load_encoder(str(tmp_path / "empty"))


def test_intents_are_learned_on_it(saved_model):
    names = [str(saved_model)]
    classifier = IntentClassifier.train(encode_texts(["printer jam", "vpn down"], names), ["print", "vpn"])
    assert classifier.rank(encode_texts(["my vpn is down"], names))[0][0] == "vpn"
    assert 0 <= classifier.rank(encode_texts([""], names))[0][1] < 0.5
