"""The last step before a transcript is stored: its details and a personal id go."""

import multiprocessing
import os
import re
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from dataclasses import replace
from itertools import repeat

from firstline.language import Language
from firstline.redaction import PLACEHOLDER, redact
from firstline.transcripts import Transcript, digest, format_transcript

from .findings import Findings

# Fewer messages than this are redacted sooner than another process starts.
MESSAGES_PER_PROCESS = 10_000
_MAX_PROCESSES = 8
_EMAIL = re.compile(r"\w(?:@|%40)[\w-]+\.\w")
# With a plus, in groups, or named as one.
_PHONE = re.compile(
    r"\+\d[\d ().-]{6,}\d|(?<![\w-])\(?\d{3}\)?[ .-]?\d{3}[ .-]\d{4}(?![\w-])|^0\d{1,4}[ /-][\d -]{6,}$"
    r"|^(?:whatsapp|wa|sms|tel|phone)\W?_?\d{10,15}$",
    re.IGNORECASE,
)


def has_personal_id(transcript: Transcript) -> bool:
    if _EMAIL.search(transcript.id) or _PHONE.search(transcript.id):
        return True
    if re.fullmatch(r"\d{10,15}", transcript.id):
        # Helpdesks number chats like this too. It is a phone number if the chat itself holds it.
        texts = (f"{message.author} {message.text}" for message in transcript.messages)
        return any(transcript.id[-10:] in re.sub(r"\D", "", text) for text in texts)
    authors = {message.author.casefold() for message in transcript.messages if message.author}
    return transcript.id.casefold() in authors and not transcript.id.isdigit()


def redact_all(transcripts: list[Transcript], language: Language, findings: Findings) -> list[Transcript]:
    """A transcript without an id gets one from its redacted content, from which no detail can be guessed."""
    redacted = []
    seen: Counter[str] = Counter()
    for original, transcript in zip(transcripts, _redact_on_all_cores(transcripts, language), strict=True):
        findings.redacted.update(kind for kind, _ in _placeholders(transcript) - _placeholders(original))
        if not original.id:
            name = f"chat-{digest(format_transcript(transcript))}"
            seen[name] += 1
            transcript = replace(transcript, id=name if seen[name] == 1 else f"{name}-{seen[name]}")
        redacted.append(transcript)
    return redacted


def _redact_on_all_cores(transcripts: list[Transcript], language: Language) -> list[Transcript]:
    messages = sum(len(transcript.messages) for transcript in transcripts)
    processes = min(os.cpu_count() or 1, _MAX_PROCESSES, messages // MESSAGES_PER_PROCESS)
    if processes < 2:
        return _redact_batch(transcripts, language)
    size = len(transcripts) // (processes * 4) + 1
    batches = [transcripts[start : start + size] for start in range(0, len(transcripts), size)]
    # The chats travel through pipes, not files. A fork would copy the whole export's memory.
    with ProcessPoolExecutor(processes, multiprocessing.get_context("spawn")) as pool:
        return [chat for batch in pool.map(_redact_batch, batches, repeat(language)) for chat in batch]


def _redact_batch(transcripts: list[Transcript], language: Language) -> list[Transcript]:
    return [redact(transcript, language) for transcript in transcripts]


def _placeholders(transcript: Transcript) -> set[tuple[str, str]]:
    text = "\n".join(f"{message.author} {message.text}" for message in transcript.messages)
    return {(found["kind"], found["number"]) for found in PLACEHOLDER.finditer(text)}
