"""A bot's folder of transcript files."""

import hashlib
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from tempfile import TemporaryDirectory

from firstline.errors import FirstlineError

from .jsonl import MAX_LABEL_CHARACTERS, format_transcript, read_transcripts
from .transcript import Transcript


@dataclass(frozen=True, slots=True)
class ImportReport:
    added: int
    known: int
    empty: int
    renamed: tuple[str, ...]
    total: int


def read_folder(folder: Path) -> list[Transcript]:
    """The folder's chats, each once and with an id of its own, also where files were copied in by hand."""
    chats = _stored(folder)
    if not chats:
        raise FirstlineError(f"There are no transcripts in {folder}. Add some with `firstline import FILE`.")
    return list(chats.values())


def import_files(files: Sequence[Path], folder: Path) -> ImportReport:
    """Add the chats that the folder lacks, as one new file. On any error nothing is added."""
    offered = [transcript for file in files for transcript in read_transcripts(file)]
    empty = sum(not transcript.messages for transcript in offered)
    if empty == len(offered):
        raise FirstlineError(f"No chat in {', '.join(map(str, files))} has a message. Check the export.")
    chats = _stored(folder)
    added = _add(offered, chats)
    if added:
        _write(added, folder, files[0].stem)
    offered_ids = {transcript.id for transcript in offered}
    renamed = tuple(transcript.id for transcript in added if transcript.id not in offered_ids)
    return ImportReport(len(added), len(offered) - empty - len(added), empty, renamed, len(chats))


def _stored(folder: Path) -> dict[str, Transcript]:
    chats: dict[str, Transcript] = {}
    for file in sorted(folder.glob("*.jsonl")):
        _add(read_transcripts(file), chats)
    return chats


def _add(transcripts: Iterable[Transcript], chats: dict[str, Transcript]) -> list[Transcript]:
    """Put the new chats into `chats` and return them."""
    added = []
    for transcript in transcripts:
        while chats.get(transcript.id, transcript) != transcript:
            # The suffix comes from the content, so a second import finds the chat under the same id.
            suffix = f"~{_digest(format_transcript(transcript))}"
            transcript = replace(transcript, id=transcript.id[: MAX_LABEL_CHARACTERS - len(suffix)] + suffix)
        if transcript.messages and transcript.id not in chats:
            chats[transcript.id] = transcript
            added.append(transcript)
    return added


def _write(transcripts: Iterable[Transcript], folder: Path, stem: str) -> None:
    text = "".join(f"{format_transcript(transcript)}\n" for transcript in transcripts)
    try:
        folder.mkdir(parents=True, exist_ok=True)
        with TemporaryDirectory(prefix=".import-", dir=folder) as scratch:
            draft = Path(scratch, "draft")
            draft.write_text(text, encoding="utf-8", newline="\n")
            # Near a limit, the stored spelling may be over it. A file that cannot be read must not land.
            read_transcripts(draft)
            draft.replace(folder / f"{stem[:50]}-{_digest(text)}.jsonl")
    except OSError as error:
        raise FirstlineError(f"Cannot write to {folder}: {error.strerror}. Nothing was added.") from error


def _digest(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()[:10]
