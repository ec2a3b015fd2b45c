"""The last step before a transcript is stored: its details and a personal id go."""

import re
from collections import Counter
from dataclasses import replace

from firstline.language import Language
from firstline.redaction import PLACEHOLDER, redact
from firstline.transcripts import Transcript, digest, format_transcript

from .findings import Findings

_EMAIL = re.compile(r"\w(?:@|%40)[\w-]+\.\w")
# With a plus, in groups, or as long as a whole number with its area code.
_PHONE = re.compile(
    r"\+\d[\d ().-]{6,}\d|(?<![\w-])\(?\d{3}\)?[ .-]?\d{3}[ .-]\d{4}(?![\w-])|^0\d{1,4}[ /-][\d -]{6,}$"
    r"|(?:^|^(?:whatsapp|wa|sms|tel|phone)\W?_?)\d{10,15}$",
    re.IGNORECASE,
)


def has_personal_id(transcript: Transcript) -> bool:
    if _EMAIL.search(transcript.id) or _PHONE.search(transcript.id):
        return True
    authors = {message.author.casefold() for message in transcript.messages if message.author}
    return transcript.id.casefold() in authors and not transcript.id.isdigit()


def redact_all(transcripts: list[Transcript], language: Language, findings: Findings) -> list[Transcript]:
    """A transcript without an id gets one from its redacted content, from which no detail can be guessed."""
    redacted = []
    seen: Counter[str] = Counter()
    for original in transcripts:
        transcript = redact(original, language)
        findings.redacted.update(kind for kind, _ in _placeholders(transcript) - _placeholders(original))
        if not original.id:
            name = f"chat-{digest(format_transcript(transcript))}"
            seen[name] += 1
            transcript = replace(transcript, id=name if seen[name] == 1 else f"{name}-{seen[name]}")
        redacted.append(transcript)
    return redacted


def _placeholders(transcript: Transcript) -> set[tuple[str, str]]:
    text = "\n".join(f"{message.author} {message.text}" for message in transcript.messages)
    return {(found["kind"], found["number"]) for found in PLACEHOLDER.finditer(text)}
