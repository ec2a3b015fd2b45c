"""Everything that subclasses Rasa."""
