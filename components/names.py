"""Names that the components and the commands share. This module does not import Rasa."""

TRANSCRIPTS_FOLDER = "data/transcripts"
LANGUAGE_FOLDER = "language"
# Inside the policy's folder of a model archive.
MODEL_FOLDER = "firstline_scenarios"

REPLY_ACTION = "utter_firstline_reply"
STATE_SLOT = "firstline_state"
OUTBOX_SLOT = "firstline_outbox"
# The key in an action's metadata under which the policy records why it decided as it did.
TRACE_KEY = "firstline"
