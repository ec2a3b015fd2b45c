"""Reading helpdesks' exports into a bot's transcripts."""

from .findings import Findings
from .importer import import_exports, read_unredacted
from .options import Options

__all__ = ["Findings", "Options", "import_exports", "read_unredacted"]
