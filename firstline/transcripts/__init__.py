"""Past chats and the files that hold them."""

from .folder import ImportReport, import_files, read_folder
from .jsonl import format_transcript, parse_transcript, read_transcripts, well_formed
from .transcript import Message, Outcome, Role, Transcript

__all__ = [
    "ImportReport",
    "Message",
    "Outcome",
    "Role",
    "Transcript",
    "format_transcript",
    "import_files",
    "parse_transcript",
    "read_folder",
    "read_transcripts",
    "well_formed",
]
