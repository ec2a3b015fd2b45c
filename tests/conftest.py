"""One bot, trained once through the real commands, for all end-to-end tests."""

import json
import os
import pickle
import random
import re
import shutil
import subprocess
import sys
import time
from contextlib import contextmanager
from pathlib import Path
from tempfile import NamedTemporaryFile

import pytest
import yaml
from filelock import FileLock
from playwright.sync_api import sync_playwright

os.environ["RASA_TELEMETRY_ENABLED"] = "false"

pytest_plugins = ["shop_fixtures", "console_fixtures", "postgresql_fixtures"]

FIRSTLINE = [sys.executable, "-m", "firstline.cli"]

# Openings, the agent's question, and for each answer its wordings and the agent's fix. Model-written.
PROBLEMS = [
    (
        ["the printer does not print", "my printer won't print anything", "nothing comes out of the printer"],
        "Is the light on the front of the printer on?",
        (
            ["yes, the light is on", "yes it is on", "yes"],
            "Cancel all jobs in the print queue and print again.",
        ),
        (
            ["no, the light is off", "no it is off", "no"],
            "Plug the printer's power cable into the wall socket.",
        ),
    ),
    (
        ["the VPN does not connect", "I can't connect to the VPN", "my VPN connection keeps failing"],
        "Can you open ordinary websites in your browser?",
        (
            ["yes, websites open", "yes I can", "yes"],
            "Choose the backup gateway in the VPN client's settings.",
        ),
        (
            ["no, no website opens", "no I can't", "no"],
            "Restart your router and join the wireless network again.",
        ),
    ),
    (
        ["there is no sound in my headset", "my headset is silent", "I hear nothing through the headset"],
        "Is the headset listed in the sound settings?",
        (["yes, it is listed", "yes it is there", "yes"], "Select the headset as the default output device."),
        (
            ["no, it is not listed", "no it is missing", "no"],
            "Move the headset to another USB port on the dock.",
        ),
    ),
]

# What a team might write by hand beside the mined scenarios.
TEAM_DOMAIN = """
intents: [order_badge, ask_hours, report_light]
slots:
  badge_name:
    type: text
    influence_conversation: false
    mappings: [{type: from_text, conditions: [{active_loop: badge_form, requested_slot: badge_name}]}]
  lanyard:
    type: bool
    influence_conversation: false
    mappings:
      - {type: from_intent, intent: affirm, value: true, conditions: [{active_loop: badge_form}]}
      - {type: from_intent, intent: deny, value: false, conditions: [{active_loop: badge_form}]}
forms:
  badge_form: {required_slots: [badge_name, lanyard]}
responses:
  utter_ask_badge_name: [{text: "Which name goes on the badge?"}]
  utter_ask_lanyard: [{text: "With a lanyard?"}]
  utter_badge_noted: [{text: "A badge for {badge_name}."}]
  utter_hours: [{text: "Nine to five.\\n\\nOn weekdays.", buttons: [{title: Badge, payload: /order_badge}]}]
  utter_light: [{text: "Facilities look after the lights."}]
"""
TEAM_DATA = """
version: "3.1"
nlu:
  - intent: order_badge
    examples: |
      - I need a new badge
      - order a badge for me
      - I lost my badge and need another
      - can I get a new ID badge
  - intent: ask_hours
    examples: |
      - what are your opening hours?
      - when is the helpdesk open?
      - what time do you close?
      - opening times
  - intent: report_light
    examples: |
      - the light is off
      - no, the light is off
      - the light in the hall is off
      - the lights are out
rules:
  - rule: hours
    steps: [{intent: ask_hours}, {action: utter_hours}]
  - rule: light
    steps: [{intent: report_light}, {action: utter_light}]
  - rule: start the form
    steps: [{intent: order_badge}, {action: badge_form}, {active_loop: badge_form}]
  - rule: end the form
    condition: [{active_loop: badge_form}]
    steps:
      - action: badge_form
      - active_loop: null
      - slot_was_set: [{requested_slot: null}]
      - action: utter_badge_noted
"""
TEAM_PHRASES = {"handoff": "Queue {0} of {name}: a[0[1]] { ${HOME}\n\nPlease wait."}


def pytest_collection_modifyitems(items):
    """Files that run commands are slow. With the quick ones last, the test processes end together."""
    slow = {item.path for item in items if {"firstline", "serve"}.intersection(item.fixturenames)}
    items.sort(key=lambda item: item.path not in slow)


def helpdesk_chats():
    rng = random.Random(0)
    for number in range(60):
        openings, question, *branches = PROBLEMS[number % 3]
        answers, fix = branches[number // 3 % 2]
        opening = rng.choice(["", "hi, ", "hello, "]) + rng.choice(openings) + rng.choice(["", " today", "!"])
        closing = rng.choice(["that worked, thanks", "it works now, thank you"])
        texts = [opening, question, rng.choice(answers), fix, closing]
        messages = [
            {"role": ("customer", "agent")[turn % 2], "text": text} for turn, text in enumerate(texts)
        ]
        yield {"id": f"chat-{number}", "messages": messages, "outcome": "resolved"}


@pytest.fixture(scope="session")
def firstline():
    """Runs a command in a folder and checks whether it succeeds. No failure may be a traceback."""

    def run(folder, *arguments, typed="", succeeds=True):
        command = [*FIRSTLINE, *map(str, arguments)]
        result = subprocess.run(command, cwd=folder, input=typed, capture_output=True, text=True, timeout=600)
        assert (result.returncode == 0) == succeeds, result.stdout + result.stderr
        assert "Traceback" not in result.stderr, result.stderr
        return result

    return run


@pytest.fixture(scope="session")
def export(tmp_path_factory):
    path = tmp_path_factory.mktemp("export") / "helpdesk.jsonl"
    path.write_text("".join(f"{json.dumps(chat)}\n" for chat in helpdesk_chats()))
    return path


@pytest.fixture(scope="session")
def once(tmp_path_factory):
    """Runs `make(folder)` in one of the test processes, and gives all of them the folder and its result."""
    base = tmp_path_factory.getbasetemp()
    shared = base.parent if "PYTEST_XDIST_WORKER" in os.environ else base

    def once(name, make):
        folder, result = shared / name, shared / f"{name}.pickle"
        with FileLock(shared / f"{name}.lock"):
            if not result.exists():
                folder.mkdir(exist_ok=True)
                result.write_bytes(pickle.dumps(make(folder)))
        return folder, pickle.loads(result.read_bytes())

    return once


@pytest.fixture(scope="session")
def training(once, firstline, export):
    """The trained bot's folder, and the run of `firstline train`."""
    return once("trained-bot", lambda folder: train_bot(folder, firstline, export))


def train_bot(folder, firstline, export):
    firstline(folder, "init", ".")
    firstline(folder, "import", export)
    domain = yaml.safe_load((folder / "domain.yml").read_text())
    for key, value in yaml.safe_load(TEAM_DOMAIN).items():
        domain[key] = domain[key] + value if key == "intents" else domain.get(key, {}) | value
    domain["session_config"]["carry_over_slots_to_new_session"] = True
    (folder / "domain.yml").write_text(yaml.safe_dump(domain))
    (folder / "data" / "team.yml").write_text(TEAM_DATA)
    (folder / "language").mkdir()
    (folder / "language" / "en.yml").write_text(yaml.safe_dump({"phrases": TEAM_PHRASES}))
    return firstline(folder, "train")


@pytest.fixture(scope="session")
def bot(training):
    """Shared, so leave it as it is, or take `own_bot`."""
    return training[0]


@pytest.fixture
def own_bot(copy_bot):
    return copy_bot()


@pytest.fixture(scope="session")
def copy_bot(bot, tmp_path_factory):
    """A copy with no served chats. `desk` and `channels` are added to endpoints.yml and credentials.yml."""

    def copy_bot(desk=None, channels=None):
        folder = tmp_path_factory.mktemp("copy") / "bot"
        shutil.copytree(bot, folder, ignore=shutil.ignore_patterns("firstline.db*"))
        if desk:
            endpoints = yaml.safe_load((folder / "endpoints.yml").read_text())
            (folder / "endpoints.yml").write_text(yaml.safe_dump(endpoints | {"desk": desk}))
        if channels:
            credentials = yaml.safe_load((folder / "credentials.yml").read_text())
            (folder / "credentials.yml").write_text(yaml.safe_dump(credentials | channels))
        return folder

    return copy_bot


@pytest.fixture(scope="session")
def team_phrases():
    return TEAM_PHRASES


@pytest.fixture(scope="session")
def serve():
    """Runs `firstline serve` on a free port. The process gets its address as `url`.

    `output()` is all that it has printed and logged so far.
    """

    @contextmanager
    def serve(folder, *arguments, token="", port=0):
        command = [*FIRSTLINE, "serve", "--port", str(port), *arguments]
        environment = os.environ | {"FIRSTLINE_API_TOKEN": token}
        with (
            NamedTemporaryFile() as log,
            subprocess.Popen(command, cwd=folder, env=environment, stdout=log, stderr=log) as server,
        ):
            try:
                server.folder, server.output = folder, Path(log.name).read_text
                ready = re.compile(r"Ready at (http://[\d.]+:\d+)")
                wait_until(lambda: ready.search(server.output()) or server.poll() is not None, 300)
                assert server.poll() is None, server.output()
                server.url = ready.search(server.output())[1]
                yield server
            finally:
                server.terminate()

    return serve


def wait_until(condition, seconds=60):
    """The condition's first true value."""
    deadline = time.monotonic() + seconds
    while not (value := condition()):
        assert time.monotonic() < deadline, "The condition never came true."
        time.sleep(0.03)
    return value


@pytest.fixture(scope="session")
def until():
    return wait_until


@pytest.fixture(scope="module")
def browser():
    """For one file at a time, since Playwright keeps an event loop running, which `asyncio.run` refuses."""
    chromium = next(filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))), None)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium, args=["--disable-quic"])
