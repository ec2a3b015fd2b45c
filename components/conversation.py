"""One chat with a loaded bot, with no server in between."""

import uuid
from dataclasses import dataclass
from typing import Any

from rasa.core.agent import Agent
from rasa.core.channels.channel import UserMessage
from rasa.shared.core.events import ActionExecuted, UserUttered

from .names import TRACE_KEY
from .output import WholeReplyCollector


@dataclass(frozen=True)
class Conversation:
    agent: Agent
    id: str

    @classmethod
    def start(cls, agent: Agent) -> "Conversation":
        return cls(agent, f"cmdline:{uuid.uuid4().hex}")

    async def say(self, text: str) -> list[dict[str, Any]]:
        collector = WholeReplyCollector()
        await self.agent.handle_message(UserMessage(text, collector, self.id, input_channel="cmdline"))
        return collector.messages

    async def explain(self) -> dict[str, Any]:
        """How the latest message was read, who answered it, and why."""
        tracker = await self.agent.tracker_store.get_or_create_tracker(self.id)
        explanation: dict[str, Any] = {}
        for event in reversed(tracker.events):
            if isinstance(event, UserUttered):
                return {"intent": event.intent, **explanation}
            if isinstance(event, ActionExecuted):
                later = explanation if "why" in explanation else {}
                explanation = {"policy": event.policy, "action": event.action_name}
                trace = event.metadata.get(TRACE_KEY, {})
                # After a call, the policy decides again on its result.
                explanation |= trace | {"then": later} if trace and later else trace or later
        return {}
