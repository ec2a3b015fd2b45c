"""What every format's reader does."""

from abc import ABC, abstractmethod
from collections.abc import Iterable

from ..chats import Chat
from ..findings import Findings
from ..options import Options
from ..records import Record


class Reader(ABC):
    """Collects records from all the files of one import, then puts their chats together."""

    name: str

    def __init__(self, options: Options, findings: Findings) -> None:
        self.options = options
        self.findings = findings

    @abstractmethod
    def accepts(self, record: Record) -> bool: ...

    @abstractmethod
    def read(self, record: Record) -> None: ...

    @abstractmethod
    def chats(self) -> Iterable[Chat]: ...
