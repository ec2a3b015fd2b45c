"""Collects the bot's messages of one turn."""

from typing import Any

from rasa.core.channels.channel import CollectingOutputChannel

from .names import REPLY_ACTION


class WholeReplyCollector(CollectingOutputChannel):
    """Rasa starts a new message at each blank line. A mined reply, often a procedure, stays in one."""

    async def send_text_message(self, recipient_id: str, text: str, **kwargs: Any) -> None:
        if kwargs.get("utter_action") == REPLY_ACTION:
            await self._persist_message(self._message(recipient_id, text=text))
        else:
            await super().send_text_message(recipient_id, text, **kwargs)
