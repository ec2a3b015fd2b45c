"""One reader for each kind of export."""

from .chatwoot import Chatwoot
from .freshdesk import Freshdesk
from .intercom import Intercom
from .messages import Messages
from .rasa import Rasa
from .reader import Reader
from .rows import Rows
from .slack import Slack
from .telegram import Telegram
from .zendesk import Zendesk

# A record goes to the first that accepts it, so the most general comes last.
JSON_READERS: tuple[type[Reader], ...] = (
    Intercom,
    Freshdesk,
    Zendesk,
    Chatwoot,
    Telegram,
    Slack,
    Rasa,
    Messages,
)

__all__ = ["JSON_READERS", "Rows"]
