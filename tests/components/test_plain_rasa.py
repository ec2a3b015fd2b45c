"""A Firstline bot is an ordinary Rasa project."""

import json
import subprocess
import sys
from pathlib import Path

import pytest
import yaml
from rasa.shared.core.domain import InvalidDomain

from firstline.components.fingerprint import training_fingerprint
from firstline.components.importer import FirstlineImporter
from firstline.components.policy import ScenarioPolicy
from firstline.dialogue import Settings


def rasa(folder, *arguments):
    command = [sys.executable, "-m", "rasa", *arguments]
    result = subprocess.run(command, cwd=folder, capture_output=True, text=True, timeout=600)
    assert result.returncode == 0, result.stdout + result.stderr
    assert "UserWarning" not in result.stderr, result.stderr
    return result


def test_a_new_bot_validates_trains_and_passes_its_story_tests(tmp_path, firstline, export):
    firstline(tmp_path, "init", ".")
    firstline(tmp_path, "import", export)
    config = (tmp_path / "config.yml").read_text()
    rasa(tmp_path, "train", "--fail-on-validation-warnings")
    assert (tmp_path / "config.yml").read_text() == config
    rasa(tmp_path, "test", "--fail-on-prediction-errors", "--no-plot")
    for report in ("story_report.json", "intent_report.json"):
        assert json.loads((tmp_path / "results" / report).read_text())["weighted avg"]["recall"] > 0.95
    assert json.loads(firstline(tmp_path, "scenarios", "--json").stdout)


def test_the_policy_is_told_the_bots_language(tmp_path, firstline):
    firstline(tmp_path, "init", ".", "--language", "no")
    assert FirstlineImporter(str(tmp_path / "config.yml")).get_config()["policies"][-1]["language"] == "no"


def test_config_yml_shows_the_policys_defaults():
    shipped = yaml.safe_load((Path(__file__).parents[2] / "config.yml").read_text())["policies"][-1]
    del shipped["name"]
    assert shipped.items() <= ScenarioPolicy.get_default_config().items()


def test_a_missing_domain_is_an_error(tmp_path):
    with pytest.raises(InvalidDomain):
        FirstlineImporter(None, str(tmp_path / "domain.yml")).get_domain()


def test_transcripts_and_language_files_are_in_the_fingerprint(own_bot, monkeypatch):
    monkeypatch.chdir(own_bot)
    fingerprints = [training_fingerprint(Settings()), training_fingerprint(Settings())]
    for path in (own_bot / "language" / "en.yml", next(own_bot.glob("data/transcripts/*.jsonl"))):
        path.write_bytes(path.read_bytes() + b"\n")
        fingerprints.append(training_fingerprint(Settings()))
    assert fingerprints[0] == fingerprints[1]
    assert len(set(fingerprints)) == 3
