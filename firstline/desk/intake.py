"""Storing what a customer sends."""

from dataclasses import dataclass, replace
from typing import Any

from sqlalchemy import select

from ..language import Language, stated_answer
from ..redaction import find_details
from .conversations import Conversation, Origin
from .images import Image, check_daily_limit
from .limits import Refusal
from .messages import LAST_ID, Button, Message, find_message, messages_before
from .secrecy import storable, without_secrets
from .tables import images, messages

MAX_NAME_CHARACTERS = 100


@dataclass(frozen=True)
class Incoming:
    origin: Origin
    text: str = ""
    key: str | None = None
    """The sender's id for this message. A second message with it is a repeat, and has no effect."""
    images: tuple[Image, ...] = ()
    unread: str | None = None
    """What came with it that is not kept, such as "voice message". Operators see this."""
    press: tuple[int, int] | None = None
    """A message's id, and the place of the button on it that was pressed."""
    wants_person: bool = False
    edits: str | None = None
    """The key of an earlier message whose new text this is."""
    metadata: dict[str, Any] | None = None


def store(conversation: Conversation, incoming: Incoming) -> tuple[Message, bool]:
    """The stored message, and whether it is new."""
    connection, origin = conversation.connection, incoming.origin
    if incoming.key and (known := find_message(connection, conversation.id, key=incoming.key)):
        return known, False
    name = storable(origin.name)[:MAX_NAME_CHARACTERS] if origin.name else conversation.row.name
    conversation.row.set(name=name, address=origin.address)
    if incoming.press:
        message = _pressed(conversation, *incoming.press)
    elif incoming.wants_person:
        message = Message("customer", conversation.office.phrase("person_button"), "person")
    else:
        message = _written(conversation, incoming)
    if message.kind not in ("rating", "edit") and _is_long_over(conversation):
        conversation.start_chat()
    message = conversation.add(replace(message, key=incoming.key))
    for image in incoming.images:
        connection.execute(images.insert(), vars(image) | {"message_id": message.id})
    return message, True


def _is_long_over(conversation: Conversation) -> bool:
    """Soon after a chat's end, a message may be only a thank-you. The bot's answer to it will tell."""
    chat, quiet_seconds = conversation.chat, 60 * conversation.office.settings.quiet_minutes
    return bool(chat.status == "closed" and conversation.now - chat.closed_at >= quiet_seconds)


def _written(conversation: Conversation, incoming: Incoming) -> Message:
    language = conversation.office.language
    if incoming.images:
        check_daily_limit(conversation.connection, conversation.id, len(incoming.images))
    is_first = not conversation.row.chat_id
    earlier = [] if is_first else messages_before(conversation.connection, conversation.id, count=1)
    before = earlier[0] if earlier else None
    extra = {"metadata": incoming.metadata, "unread": incoming.unread and storable(incoming.unread)}
    message = Message(
        "customer",
        without_secrets(language, storable(incoming.text).strip(), before),
        images=tuple(image.id for image in incoming.images),
        extra={name: value for name, value in extra.items() if value},
    )
    if incoming.edits:
        return _edit(conversation, message, incoming.edits)
    ratings = [button for button in before.buttons if button.kind == "rating"] if before else []
    is_verdict = ratings and not message.images and language.only(message.text, "yes", "no", "thanks")
    if before and is_verdict and (answer := stated_answer(language, message.text)):
        return replace(_choice(before, ratings[answer < 0]), text=message.text)
    return message


def _edit(conversation: Conversation, message: Message, key: str) -> Message:
    """An edit is not a new answer. The bot hears of it only if it corrects a detail."""
    original = find_message(conversation.connection, conversation.id, key=key)
    language = conversation.office.language
    correction = _correction(language, original.text, message.text) if original else None
    extra = message.extra | ({"edits": original.id} if original else {})
    return replace(message, kind="edit", payload=correction, extra=extra)


def _correction(language: Language, old: str, new: str) -> str | None:
    detail_words = [detail.value for detail in find_details(language, new) if detail.value not in old]
    numbers = [word for word in new.split() if word not in old.split() and any(map(str.isdigit, word))]
    changed = detail_words or [word for word in numbers if len(word) >= 4 and "[" not in word]
    cue = language.words["correction"][:1]
    return ", ".join([*cue, *changed]) if changed and cue else None


def _pressed(conversation: Conversation, message_id: int, place: int) -> Message:
    is_id = 0 < message_id <= LAST_ID
    offer = find_message(conversation.connection, conversation.id, id=message_id) if is_id else None
    if offer is None or not 0 <= place < len(offer.buttons):
        raise Refusal(404, "There is no such button in this chat.")
    button = offer.buttons[place]
    later = select(messages.c.id).where(
        (messages.c.conversation_id == conversation.id)
        & (messages.c.id > offer.id)
        & (messages.c.role == "customer")
        & (messages.c.kind == "rating" if button.kind == "rating" else messages.c.kind != "edit")
    )
    # An old "Yes" would be taken for the answer to the current question.
    if button.kind != "person" and conversation.connection.scalar(later.limit(1)):
        raise Refusal(409, "That button is out of date. Please type your answer.")
    return _choice(offer, button)


def _choice(offer: Message, button: Button) -> Message:
    chat_id = offer.chat_id if button.kind == "rating" else 0
    return Message("customer", button.title, button.kind, chat_id=chat_id, payload=button.payload)
