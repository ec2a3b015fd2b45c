import json
import os
import subprocess
import sys
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer

import pytest
from safetensors.numpy import load_file, save_file

from firstline.encoders import load_encoder
from firstline.encoders.sentence_transformer import SentenceTransformer
from firstline.errors import FirstlineError

LOAD = "import sys; from firstline.encoders import load_encoder; print(load_encoder(sys.argv[1]).fingerprint)"


def start_loading(name, **environment):
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    command = [sys.executable, "-c", LOAD, str(name)]
    return subprocess.Popen(command, env=os.environ | environment, text=True, **pipes)


def edit(path, **changes):
    path.write_text(json.dumps(json.loads(path.read_text()) | changes))


@pytest.fixture
def empty_hub():
    """A hub that has no models, and notes what it is asked for."""

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            self.server.requests.append(self.path)
            self.send_error(404)

        do_HEAD = do_GET

    with HTTPServer(("127.0.0.1", 0), Handler) as server:
        server.requests, server.url = [], f"http://127.0.0.1:{server.server_port}"
        threading.Thread(target=server.serve_forever).start()
        yield server
        server.shutdown()


def test_a_downloaded_model_loads_without_the_network(empty_hub):
    fingerprint = load_encoder("minilm").fingerprint
    output, errors = start_loading("minilm", HF_ENDPOINT=empty_hub.url).communicate()
    assert output.strip() == fingerprint, errors
    assert empty_hub.requests == []


def test_a_failed_download_says_what_to_do(empty_hub, tmp_path):
    environment = {"HF_ENDPOINT": empty_hub.url, "HF_HOME": str(tmp_path), "HF_HUB_CACHE": str(tmp_path)}
    _, errors = start_loading("minilm", **environment).communicate()
    assert "FirstlineError: Cannot download the encoder 'sentence-transformers/all-MiniLM-L6-v2'" in errors
    assert "--local-dir FOLDER" in errors


def test_processes_that_start_together_convert_once(tiny_model, cache):
    processes = [start_loading(tiny_model) for _ in range(3)]
    assert {process.communicate()[0].strip() for process in processes} == {
        load_encoder(str(tiny_model)).fingerprint
    }
    assert len([path for path in (cache / "models").iterdir() if path.is_dir()]) == 1


def test_the_fingerprint_follows_the_weights_and_not_the_place(tiny_model):
    original = SentenceTransformer(tiny_model).fingerprint
    moved = tiny_model.rename(tiny_model.with_name("moved"))
    seen = {SentenceTransformer(moved).fingerprint}
    assert seen == {original}
    for path in (moved / "model.safetensors", moved / "2_Dense" / "model.safetensors"):
        save_file({name: -tensor for name, tensor in load_file(path).items()}, path)
        seen.add(SentenceTransformer(moved).fingerprint)
    assert len(seen) == 3


def test_a_failed_conversion_leaves_nothing(tiny_model, cache):
    tensors = load_file(tiny_model / "model.safetensors")
    del tensors["encoder.layer.1.output.dense.weight"]
    save_file(tensors, tiny_model / "model.safetensors")
    with pytest.raises(FirstlineError, match="Cannot read .*model.safetensors"):
        load_encoder(str(tiny_model))
    assert not any(path.is_dir() for path in (cache / "models").iterdir())


@pytest.mark.parametrize("name", ["weights.bin", "model.onnx", "sha256"])
def test_a_damaged_conversion_is_named(tiny_model, cache, name):
    SentenceTransformer(tiny_model)
    (file,) = cache.glob(f"models/*/{name}")
    file.unlink()
    with pytest.raises(FirstlineError, match=f"{file.parent.name}.*Delete"):
        SentenceTransformer(tiny_model)


@pytest.mark.parametrize(
    ("file", "changes", "message"),
    [
        ("config.json", {"model_type": "mpnet"}, "'mpnet'.*bert, distilbert, roberta"),
        ("1_Pooling/config.json", {"pooling_mode": "lasttoken"}, "lasttoken pooling"),
        ("2_Dense/config.json", {"activation_function": "torch.nn.ReLU"}, "ReLU"),
    ],
)
def test_unsupported_models_are_refused(tiny_model, file, changes, message):
    edit(tiny_model / file, **changes)
    with pytest.raises(FirstlineError, match=message):
        load_encoder(str(tiny_model))


@pytest.mark.parametrize(
    "file",
    ["config.json", "tokenizer.json", "modules.json", "model.safetensors", "2_Dense/model.safetensors"],
)
def test_a_broken_or_missing_file_is_named(tiny_model, file):
    (tiny_model / file).write_text("broken")
    with pytest.raises(FirstlineError, match=file.rpartition("/")[2]):
        load_encoder(str(tiny_model))
    (tiny_model / file).unlink()
    with pytest.raises(FirstlineError, match=file.rpartition("/")[2]):
        load_encoder(str(tiny_model))


@pytest.mark.parametrize("name", ["USE", "", "./no/such/folder"])
def test_an_unknown_name_lists_the_choices(name):
    with pytest.raises(FirstlineError, match="Unknown encoder.*`use`, `minilm`"):
        load_encoder(name)


def test_an_unwritable_cache_is_named(tiny_model, cache):
    cache.write_text("a file in the way")
    with pytest.raises(FirstlineError, match="FIRSTLINE_CACHE"):
        load_encoder(str(tiny_model))
