"""Past chats and the files that hold them."""

from .transcript import Message, Outcome, Role, Transcript

__all__ = ["Message", "Outcome", "Role", "Transcript"]
