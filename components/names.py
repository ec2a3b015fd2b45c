"""Names that the components and the commands share. This module does not import Rasa."""

TRANSCRIPTS_FOLDER = "data/transcripts"
LANGUAGE_FOLDER = "language"
# What the next training starts from. It holds redacted sentences of transcripts.
KEPT_FOLDER = ".rasa/firstline"
# Inside the policy's folder of a model archive.
MODEL_FOLDER = "firstline_scenarios"

REPLY_ACTION = "utter_firstline_reply"
STATE_SLOT = "firstline_state"
OUTBOX_SLOT = "firstline_outbox"
# An outbox item with this key is an action to run, and the silent message that it leaves has the result.
CALL_KEY, RESULT_KEY = "firstline_call", "firstline_result"
# The key in an action's metadata under which the policy records why it decided as it did.
TRACE_KEY = "firstline"
# And the key under which it tells the desk how the chat stands.
DESK_KEY = "firstline_desk"
