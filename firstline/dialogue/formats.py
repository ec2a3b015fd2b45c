"""The version that each of a model's JSON files has."""

from typing import TypeVar

from pydantic import BaseModel

from ..errors import FirstlineError

Stored = TypeVar("Stored", bound=BaseModel)


class _Header(BaseModel):
    format: int = 1


def parse_record(kind: type[Stored], stored: bytes, owner: str, remedy: str = "`firstline train`") -> Stored:
    """Refuses any format but the default of the record's `format` field, before it reads the rest."""
    if (version := _Header.parse_raw(stored).format) != (known := kind.__fields__["format"].default):
        raise FirstlineError(
            f"{owner} has format {version}, and this Firstline reads format {known}. "
            f"Upgrade Firstline, or run {remedy}."
        )
    return kind.parse_raw(stored)
