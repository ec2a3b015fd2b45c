"""The demo's export, with some hostile texts put in, read and run by Rasa itself."""

import asyncio
import subprocess
import sys
from dataclasses import replace
from types import SimpleNamespace

import pytest
import yaml

from firstline.dialogue.model import Record
from firstline.exporting import build_project, write_project
from firstline.exporting.flows import Flow
from firstline.exporting.intents import Intents

ODD_REPLY = 'Order {order}: type {} or {x} or { in ${HOME}, C:\\users\\me.\n- key: "no" # [a](b) 👍'
ODD_OPENINGS = ["see [this](link) and [that]{x} in C:\\users ${HOME}", "/restart it: # please\nnow [name_1]"]
SECRET = "This reply must not be exported"


def rasa(folder, *arguments):
    result = subprocess.run(
        [sys.executable, "-m", "rasa", *arguments], cwd=folder, capture_output=True, text=True
    )
    assert result.returncode == 0, result.stdout + result.stderr
    return result.stdout + result.stderr


def flows_of(model):
    intents = Intents(model)
    return [(intents.of_opening(s), Flow(model, intents, s)) for s in model.scenarios.values()]


@pytest.fixture(scope="module")
def exported(reviewed_demo, tmp_path_factory):
    record = Record.parse_raw(reviewed_demo.record.json())
    knowledge = replace(reviewed_demo.knowledge, scenarios={s.id: s for s in record.scenarios})
    model = replace(reviewed_demo, record=record, knowledge=knowledge)
    odd, held, blocked, masked, off, *_ = (flow for _, flow in flows_of(model) if flow.first.step)
    odd.first.step.reply.text = ODD_REPLY
    odd.scenario.entry.examples += ODD_OPENINGS
    for flow, status, text in (
        (held, "held", ""),
        (blocked, "blocked", ""),
        (masked, "approved", " [name_1]"),
    ):
        for step in flow.scenario.steps.values():
            step.reply.status, step.reply.text = status, SECRET + text
    off.scenario.is_on = False
    folder = tmp_path_factory.mktemp("exported")
    write_project(build_project(model), folder)
    opening = {flow.scenario.id: intents[0] for intents, flow in flows_of(model) if intents}
    return SimpleNamespace(
        folder=folder,
        model=model,
        odd=opening[odd.scenario.id],
        silent=[opening[flow.scenario.id] for flow in (held, blocked, masked, off)],
    )


@pytest.fixture(scope="module")
def talk(exported):
    """Sends messages in a new chat and returns the answer to each."""
    config = yaml.safe_load((exported.folder / "config.yml").read_text())
    # Rasa's default pipeline takes minutes.
    quick = ("WhitespaceTokenizer", "CountVectorsFeaturizer", "LogisticRegressionClassifier")
    config["pipeline"] = [{"name": name} for name in quick]
    (exported.folder / "quick.yml").write_text(yaml.safe_dump(config))
    rasa(exported.folder, "train", "--config", "quick.yml")
    from rasa.core.agent import Agent

    agent, chats = Agent.load(exported.folder / "models"), []

    async def chat(texts):
        chats.append(texts)
        answers = [await agent.handle_text(text, sender_id=str(len(chats))) for text in texts]
        return ["\n\n".join(message["text"] for message in answer) for answer in answers]

    return lambda *texts: asyncio.run(chat(texts))


def test_rasa_validates_it(exported):
    output = rasa(exported.folder, "data", "validate", "--max-history", "5", "--fail-on-warnings")
    assert "No story structure conflicts found" in output
    assert "multiple different intents" not in output


def test_examples_stay_plain_text(exported):
    from rasa.shared.nlu.training_data.loading import load_data

    data = load_data(str(exported.folder / "data" / "nlu.yml"))
    texts = {example.get("text") for example in data.intent_examples}
    assert not data.entities
    assert "see [this] (link) and [that] {x} in C:\\users ${HOME}" in texts
    assert not any(text.startswith("/") or "[name_" in text for text in texts)


def test_a_form_fills_a_reply_and_its_signs_stay_as_they_are(exported, talk):
    request, reply = talk(f"/{exported.odd}", "{55120}")
    assert "order" in request
    assert reply == ODD_REPLY.replace("{order}", "{55120}")


def test_what_the_bot_may_not_send_is_a_handoff(exported, talk):
    assert not any(SECRET in path.read_text() for path in exported.folder.rglob("*.yml"))
    handoff = exported.model.language.phrases["handoff"]
    for intent in exported.silent:
        assert handoff in talk(f"/{intent}", "48213"), intent


def test_no_deed_is_claimed_without_its_action(exported):
    bound = [step for s in exported.model.scenarios.values() for step in s.steps.values() if step.binding]
    domain = (exported.folder / "domain.yml").read_text()
    assert bound and not any(step.reply.text in domain for step in bound)


def test_an_answer_out_of_place_is_a_handoff(exported, talk):
    assert talk("/it_failed") == [exported.model.language.phrases["handoff"]]


def test_chats_follow_the_flows_through_side_questions(exported, talk):
    phrases, steps, asides = exported.model.language.phrases, 0, 0
    for opening, flow in flows_of(exported.model):
        node, said, expected = flow.first, opening[:1], []
        while opening and node.step and node.ways and not node.needs:
            expected.append(node.step.reply.text)
            for intents, aside in [pair for pair in node.asides if pair[1]][:1]:
                said, expected, asides = [*said, intents[0]], [*expected, aside.reply.text], asides + 1
            intents, node = node.ways[0]
            said.append(intents[-1])
        expected += [phrases[node.phrase]] if node.phrase and not node.needs else []
        for text, answer in zip(expected, talk(*(f"/{intent}" for intent in said)), strict=False):
            assert text in answer
            steps += 1
    assert steps > 20 and asides > 2
