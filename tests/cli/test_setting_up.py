"""`--help`, `init` and `import`."""

import subprocess
import sys

import pytest
import yaml

from firstline.transcripts import read_folder


def test_help_loads_neither_rasa_nor_the_engine(firstline, tmp_path):
    assert "scenarios" in firstline(tmp_path, "--help").stdout
    code = "import sys, firstline.cli; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert not {"rasa", "numpy", "tensorflow", "firstline.dialogue"} & set(loaded)


def test_only_the_demo_has_transcripts(firstline, tmp_path):
    firstline(tmp_path, "init", "plain")
    firstline(tmp_path, "init", "deep/My Demo", "--demo")
    assert list((tmp_path / "plain/data/transcripts").iterdir()) == []
    assert len(read_folder(tmp_path / "deep/My Demo/data/transcripts")) > 100


@pytest.mark.parametrize(("language", "encoders"), [("en", ["use", "minilm"]), ("DE", ["use"])])
def test_only_english_bots_stack_the_english_encoder(firstline, tmp_path, language, encoders):
    firstline(tmp_path, "init", "Help Desk", "--language", language)
    config = yaml.safe_load((tmp_path / "Help Desk/config.yml").read_text())
    assert (config["language"], config["assistant_id"]) == (language.lower(), "firstline-help-desk")
    assert [part["encoder"] for part in config["pipeline"] if "encoder" in part] == encoders


def test_init_overwrites_nothing(firstline, tmp_path):
    (tmp_path / "domain.yml").write_text("mine")
    assert "domain.yml exists" in firstline(tmp_path, "init", ".", succeeds=False).stderr
    assert "is a file" in firstline(tmp_path, "init", "domain.yml", succeeds=False).stderr
    assert "'german'" in firstline(tmp_path, "init", "x", "--language", "german", succeeds=False).stderr
    assert [(path.name, path.read_text()) for path in tmp_path.iterdir()] == [("domain.yml", "mine")]


def test_customers_texts_stay_out_of_a_repository_that_has_its_own_gitignore(firstline, tmp_path):
    (tmp_path / ".gitignore").write_text("models/\n*.log")
    firstline(tmp_path, "init", ".")
    ignored = (tmp_path / ".gitignore").read_text().splitlines()
    assert ignored[:2] == ["models/", "*.log"] and ignored.count("models/") == 1
    assert {"data/transcripts/", "*.db"} <= set(ignored)


def test_import_says_what_it_did(firstline, tmp_path, export):
    firstline(tmp_path, "init", ".")
    assert "Added 60 transcripts" in firstline(tmp_path, "import", export).stdout
    assert "Skipped 60" in firstline(tmp_path, "import", export).stdout
    (tmp_path / "broken.jsonl").write_text('{"id": "1", "messages": [')
    assert "broken.jsonl, line 1" in firstline(tmp_path, "import", "broken.jsonl", succeeds=False).stderr


@pytest.mark.parametrize("command", ["import x", "train", "chat", "serve", "scenarios", "suggest x"])
def test_commands_need_a_bots_folder(firstline, tmp_path, command):
    assert "firstline init" in firstline(tmp_path, *command.split(), succeeds=False).stderr
