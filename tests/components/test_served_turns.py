"""A served turn takes short cuts, and still comes out as it does in plain Rasa."""

import asyncio
import gc
import threading
import weakref
from itertools import product

import pytest
from rasa.core.brokers.file import FileEventBroker
from rasa.core.channels.channel import UserMessage
from rasa.core.policies.memoization import MemoizationPolicy
from rasa.core.tracker_store import InMemoryTrackerStore
from rasa.shared.core.domain import SessionConfig
from rasa.utils.endpoints import EndpointConfig

from firstline.components.graph_runner import DirectRunner
from firstline.components.intent_readers import is_plain_answer
from firstline.components.loading import load_bot
from firstline.components.rasa_bot import RasaBot
from firstline.desk import Turn
from firstline.dialogue import ChatState, decide
from firstline.encoders.transformer import Transformer

PRINTER = "the printer does not print"
CHATS = {
    "scenario": [PRINTER, "no, the light is off", "that worked, thanks", "hello"],
    "rules": ["are you a bot?", PRINTER, "what are your opening hours?", "/order_badge", "/restart", "yes"],
    "form": [PRINTER, "I need a new badge", "Ola", "are you a bot?", "what?", "yes", "yes"],
    "handoff": ["I need a new badge", "I want to talk to a person"],
}


def load(bot):
    with pytest.MonkeyPatch.context() as patch:
        patch.chdir(bot)
        return asyncio.run(load_bot(next((bot / "models").glob("*.tar.gz")), bot / "endpoints.yml"))


@pytest.fixture(scope="module")
def agents(bot):
    """One to serve and one to leave to Rasa. Their stores keep every event."""
    agents = load(bot), load(bot)
    for agent in agents:
        agent.tracker_store = agent.processor.tracker_store = InMemoryTrackerStore(agent.domain)
    return agents


async def serve(agent, sender, texts):
    bot, memory = RasaBot(lambda: agent), None
    for text in texts:
        bot.expect(text)
        answer = await bot.answer(Turn(sender, "rest", sender, text, False, None, memory, None, None))
        memory = answer.memory
    return answer


async def events(agent, sender):
    changing = ("timestamp", "message_id", "parse_data", "input_channel")
    stored = [event.as_dict() for event in (await agent.tracker_store.retrieve(sender)).events]
    return [{name: value for name, value in event.items() if name not in changing} for event in stored]


@pytest.mark.parametrize("name", CHATS)
def test_the_events_are_those_of_plain_rasa(agents, name):
    served, plain = agents

    async def compare():
        await serve(served, name, CHATS[name])
        for text in CHATS[name]:
            await plain.handle_message(UserMessage(text, sender_id=name))
        assert await events(served, name) == await events(plain, name)

    asyncio.run(compare())
    assert [isinstance(agent.processor.graph_runner, DirectRunner) for agent in agents] == [True, False]


def test_an_intent_is_left_out_only_where_nothing_could_depend_on_it(bot, monkeypatch, tmp_path):
    windowed = load(bot)

    def has_intent(*texts):
        return asyncio.run(serve(windowed, "a", texts)).why["intent"]["name"] is not None

    assert not has_intent(PRINTER, "yes")
    assert not has_intent(PRINTER)
    assert has_intent("are you a bot?")
    assert has_intent("/order_badge")
    assert has_intent(PRINTER, "are you a bot?")
    assert has_intent(PRINTER, "I need a new badge")
    assert has_intent(PRINTER, "I need a new badge", "Ola", "yes")
    readers = [
        (windowed.tracker_store, "event_broker", FileEventBroker(str(tmp_path / "events.log"))),
        (windowed, "action_endpoint", EndpointConfig()),
        (windowed.domain.slots[0], "mappings", [{"type": "from_intent", "intent": "affirm", "value": 1}]),
        (windowed.processor.graph_runner, "kinds", {MemoizationPolicy}),
    ]
    for reader in readers:
        with monkeypatch.context() as patch:
            patch.setattr(*reader)
            assert has_intent(PRINTER) and has_intent(PRINTER, "yes"), reader[1]
    monkeypatch.setattr(windowed.domain, "session_config", SessionConfig(1e-9, True))
    assert has_intent(PRINTER, "yes")


def test_no_intent_changes_the_decision_on_a_plain_answer(agents):
    model, plain = RasaBot(lambda: agents[0]).scenarios.get(), 0
    asked = decide(model, ChatState(), PRINTER).state
    texts = ["yes", "nope", "it is on", "dark", "sure", "ugh", "a human", "that worked", "no change", "bye"]
    for state, text in product([asked, decide(model, asked, "yes").state], texts):
        if is_plain_answer(model, state, text, decision := decide(model, state, text)):
            plain += 1
            assert all(decide(model, state, text, intent) == decision for intent in agents[0].domain.intents)
    assert plain >= 5


def test_no_model_runs_on_the_event_loop(agents, monkeypatch):
    threads, run_all = set(), Transformer._run_all

    def noting(self, encodings, only_first):
        threads.update(threading.current_thread().name.partition("_")[0] for _ in encodings)
        return run_all(self, encodings, only_first)

    monkeypatch.setattr(Transformer, "_run_all", noting)
    asyncio.run(
        serve(
            agents[0],
            "threads",
            ["the printer has stopped printing", "are you a bot, or a persom?", "the light stays dark"],
        )
    )
    assert threads == {"encoder", "decider"}


def test_nothing_keeps_a_dropped_agent_alive(bot):
    agent = load(bot)
    assert asyncio.run(serve(agent, "dropped", [PRINTER])).replies
    held = [weakref.ref(part) for part in (agent, agent.processor.graph_runner)]
    del agent
    gc.unfreeze()
    gc.collect()
    assert [part() for part in held] == [None, None]
