"""Tells Rasa's training cache of the inputs that it cannot see."""

import hashlib
from pathlib import Path

from firstline.dialogue import Settings
from firstline.dialogue.model import load_models
from firstline.dialogue.remembering import PACKAGE, folder_digest

from .names import LANGUAGE_FOLDER, TRANSCRIPTS_FOLDER


def training_fingerprint(settings: Settings) -> str:
    """Changes with the transcripts, the team's language files, the models and Firstline's own files."""
    encoder, entailment = load_models(settings)
    digest = hashlib.sha256((encoder.fingerprint + (entailment.fingerprint if entailment else "")).encode())
    for folder in (Path(TRANSCRIPTS_FOLDER), Path(LANGUAGE_FOLDER), PACKAGE):
        digest.update(folder_digest(folder))
    return digest.hexdigest()
