"""Slots: the places in a reply that take a detail of the chat in which it is sent."""

import re
from collections.abc import Mapping

PRODUCT = "product"
SAYABLE = ("name", "order", "ticket", "email", PRODUCT)
"""The details that a mined reply may repeat to the customer who gave them."""
COLLECTABLE = ("name", "username", "email", "phone", "address", "zip", "account", "order", "ticket", PRODUCT)
"""Passwords and card numbers are missing on purpose: the bot neither asks for them nor keeps them."""

SLOT = re.compile(r"\{(\w+)\}")


def slots_in(text: str) -> list[str]:
    return [slot for slot in dict.fromkeys(SLOT.findall(text)) if slot in COLLECTABLE]


def fill(text: str, values: Mapping[str, str]) -> str:
    """In one pass, so that braces in a value, and any that name no value, stay as they are."""
    return SLOT.sub(lambda slot: values.get(slot[1], slot[0]), text)
