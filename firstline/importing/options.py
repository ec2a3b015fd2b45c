"""What a team can tell the import about its export."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal

DateOrder = Literal["dmy", "mdy"]


@dataclass(frozen=True)
class Options:
    agents: tuple[str, ...] = ()
    customers: tuple[str, ...] = ()
    ignored: tuple[str, ...] = ()
    columns: Mapping[str, str] = field(default_factory=dict)
    channels: tuple[str, ...] = ()
    dates: DateOrder | None = None
    encoding: str = "utf-8"
    skip_bad: bool = False

    def names_channel(self, name: str) -> bool:
        return name.casefold() in (channel.lstrip("#").casefold() for channel in self.channels)
