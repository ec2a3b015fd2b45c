import json
import os
import signal
import subprocess
import sys

import pytest

from firstline.cli import models


def archives(bot):
    return {path.name: path.read_bytes() for path in (bot / "models").iterdir()}


def test_training_shows_progress_and_a_summary_and_no_noise(training):
    _, run = training
    assert "What the bot learned" in run.stdout
    assert "printer" in run.stdout.lower()
    # Rasa warns of any form's questions, as no rule names them.
    stages = [line for line in run.stderr.splitlines() if "'utter_ask_" not in line]
    assert len(stages) > 3
    assert all(line.split()[1] == "s" for line in stages), run.stderr


def test_training_needs_transcripts(firstline, tmp_path):
    firstline(tmp_path, "init", ".")
    assert "firstline import" in firstline(tmp_path, "train", succeeds=False).stderr


def test_scenarios_are_mined_again_only_when_transcripts_change(firstline, own_bot):
    assert "Encoding the transcripts" not in firstline(own_bot, "train").stderr
    (file,) = own_bot.glob("data/transcripts/*.jsonl")
    file.write_text(file.read_text().replace('"chat-', '"new-'))
    assert "Encoding the transcripts" in firstline(own_bot, "train").stderr
    scenarios = json.loads(firstline(own_bot, "scenarios", "--json").stdout)
    assert scenarios[0]["transcripts"][0].startswith("new-")


@pytest.mark.parametrize(
    ("pattern", "change", "named"),
    [
        ("data/transcripts/*.jsonl", lambda text: text.splitlines()[0], "transcript"),
        ("data/transcripts/*.jsonl", lambda text: text[:-20], "line 60"),
        ("config.yml", lambda text: text.replace("error_rate", "eror_rate"), "'eror_rate'"),
        ("domain.yml", lambda text: text + "\n  [", "domain.yml"),
    ],
    ids=["too few", "broken line", "misspelled setting", "broken domain"],
)
def test_a_failure_is_explained_and_the_last_model_stays(firstline, own_bot, pattern, change, named):
    before = archives(own_bot)
    (file,) = own_bot.glob(pattern)
    file.write_text(change(file.read_text()))
    assert named in firstline(own_bot, "train", succeeds=False).stderr.partition("Error:")[2]
    assert archives(own_bot) == before


def test_the_last_model_stays_after_ctrl_c(own_bot):
    before = archives(own_bot)
    command = [sys.executable, "-m", "firstline.cli", "train", "--force"]
    with subprocess.Popen(
        command,
        cwd=own_bot,
        stderr=subprocess.PIPE,
        text=True,
        # A shell's background job inherits an ignored SIGINT.
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as process:
        next(line for line in process.stderr if "Checking" in line)
        process.send_signal(signal.SIGINT)
        assert "Traceback" not in process.stderr.read()
    assert process.returncode != 0
    assert archives(own_bot) == before


def test_only_the_latest_of_our_own_models_are_kept(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    names = ["release.tar.gz", *(f"{number}{models.SUFFIX}" for number in range(7))]
    with models.draft_archive() as draft:
        for age, name in enumerate(names):
            (models.MODELS / name).touch()
            os.utime(models.MODELS / name, (age, age))
        draft.touch()
        latest = models.publish(draft)
    assert archives(tmp_path).keys() == {"release.tar.gz", *names[-4:], latest.name}
