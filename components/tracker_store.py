"""Keeps the last turns of the latest chats in memory, so a turn costs the same however long a chat is."""

from collections import OrderedDict
from collections.abc import Iterable

from rasa.core.brokers.broker import EventBroker
from rasa.core.tracker_store import TrackerStore
from rasa.shared.core.constants import ACTION_LISTEN_NAME
from rasa.shared.core.domain import Domain
from rasa.shared.core.events import (
    ActionExecuted,
    ActiveLoop,
    ConversationPaused,
    Event,
    SlotSet,
    UserUttered,
)
from rasa.shared.core.trackers import DialogueStateTracker

from firstline.errors import FirstlineError

# The policy looks this far back to see whether a form is stuck.
MIN_TURNS = 3


class WindowTrackerStore(TrackerStore):
    """Older turns are folded into the slots, the active form and the pause that they left behind."""

    def __init__(
        self,
        domain: Domain | None = None,
        event_broker: EventBroker | None = None,
        host: str | None = None,
        turns: int = 5,
        chats: int = 10_000,
    ) -> None:
        super().__init__(domain, event_broker)
        for name, value, least in (("turns", turns, MIN_TURNS), ("chats", chats, 1)):
            if not isinstance(value, int) or value < least:
                raise FirstlineError(
                    f"`{name}` of the tracker store is {value!r}. "
                    f"Set it to a whole number from {least} up in endpoints.yml."
                )
        self._turns = turns
        self._capacity = chats
        self._chats: OrderedDict[str, list[Event]] = OrderedDict()

    async def save(self, tracker: DialogueStateTracker) -> None:
        events = list(tracker.events)
        if self.event_broker:
            unsaved = _after(self._chats.get(tracker.sender_id, []), events)
            await self._stream_new_events(self.event_broker, unsaved, tracker.sender_id)
        self._chats[tracker.sender_id] = self._window(events)
        self._chats.move_to_end(tracker.sender_id)
        if len(self._chats) > self._capacity:
            self._chats.popitem(last=False)

    async def retrieve(self, sender_id: str) -> DialogueStateTracker | None:
        if sender_id not in self._chats:
            return None
        return DialogueStateTracker.from_events(sender_id, self._chats[sender_id], self.domain.slots)

    async def keys(self) -> Iterable[str]:
        return list(self._chats)

    def _window(self, events: list[Event]) -> list[Event]:
        turns = [index for index, event in enumerate(events) if isinstance(event, UserUttered)]
        if len(turns) <= self._turns:
            return events
        start = turns[-self._turns]
        past = DialogueStateTracker.from_events("", events[:start], self.domain.slots)
        folded: list[Event] = [
            SlotSet(name, slot.value) for name, slot in past.slots.items() if slot.value != slot.initial_value
        ]
        if past.active_loop_name:
            folded.append(ActiveLoop(past.active_loop_name))
        folded.append(ActionExecuted(ACTION_LISTEN_NAME))
        if past.is_paused():
            folded.append(ConversationPaused())
        return folded + events[start:]


def _after(saved: list[Event], events: list[Event]) -> list[Event]:
    """Rasa finds new events by counting the old ones, which a window makes wrong."""
    for index, event in enumerate(events):
        if saved and event is saved[-1]:
            return events[index + 1 :]
    return events
