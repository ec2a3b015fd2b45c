"""The files of an export: named one by one, in a folder or in a zip archive."""

import lzma
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from io import BytesIO
from pathlib import Path, PurePath, PurePosixPath
from zipfile import BadZipFile, ZipFile, ZipInfo

from firstline.errors import FirstlineError

from .findings import Findings

MAX_BYTES = 1_000_000_000
MAX_FILES = 200_000
JSON_SUFFIXES = (".json", ".jsonl", ".ndjson")
SUFFIXES = (*JSON_SUFFIXES, ".csv", ".tsv", ".xlsx")
NOT_EXPORTS = "files that hold no chats"
# RuntimeError is what zipfile raises for a password or an unknown compression.
ARCHIVE_ERRORS = (BadZipFile, RuntimeError, EOFError, OSError, ValueError, zlib.error, lzma.LZMAError)


@dataclass(frozen=True)
class Source:
    path: PurePath
    content: bytes
    # A folder or an archive holds other things too, but a file that was named must be an export.
    named: bool

    def text(self, encoding: str) -> str:
        try:
            return self.content.decode(encoding).lstrip("\ufeff")
        except UnicodeDecodeError as error:
            line = self.content.count(b"\n", 0, error.start) + 1
            raise FirstlineError(
                f"{self.path}, line {line}: this is not {encoding.upper()} text. Save the file as UTF-8, "
                "or give its encoding, such as --encoding cp1252 or --encoding utf-16."
            ) from error
        except LookupError as error:
            raise FirstlineError(f"--encoding {encoding} is not known. Try cp1252 or utf-16.") from error


def read_sources(path: Path, findings: Findings) -> Iterator[Source]:
    if path.is_dir():
        files = sorted(file for file in path.rglob("*") if file.is_file())
        files = [file for file in files if _wanted(file.relative_to(path), findings)]
        _check_size(path, [file.stat().st_size for file in files])
        yield from (Source(file, _read(file), named=False) for file in files)
    elif path.suffix.lower() == ".zip":
        with open_archive(path, _read(path)) as archive:
            members = [member for member in archive.infolist() if not member.is_dir()]
            members = [member for member in members if _wanted(_member_path(member), findings)]
            _check_size(path, [member.file_size for member in members])
            for member in sorted(members, key=_member_path):
                with archive.open(member) as file:
                    content = file.read(member.file_size)
                yield Source(PurePath(f"{path}/{_member_path(member)}"), content, named=False)
    else:
        yield Source(path, _read(path), named=True)


@contextmanager
def open_archive(path: PurePath, content: bytes) -> Iterator[ZipFile]:
    """Archives are read in memory, so no name in one can lead to a file being written."""
    try:
        with ZipFile(BytesIO(content)) as archive:
            yield archive
    except ARCHIVE_ERRORS as error:
        raise FirstlineError(
            f"{path} is damaged, has a password or is not a {path.suffix} file ({error}). Export it again."
        ) from error


def check_workbook_size(source: Source) -> None:
    with open_archive(source.path, source.content) as archive:
        _check_size(source.path, [member.file_size for member in archive.infolist()])


def _member_path(member: ZipInfo) -> PurePosixPath:
    return PurePosixPath(member.filename.replace("\\", "/"))


def _wanted(path: PurePath, findings: Findings) -> bool:
    if any(part.startswith((".", "__MACOSX", "~$")) and part != ".." for part in path.parts):
        return False
    if path.suffix.lower() not in SUFFIXES:
        nested = path.suffix.lower() == ".zip"
        findings.left_out["archives in an archive or a folder (name them)" if nested else NOT_EXPORTS] += 1
    return path.suffix.lower() in SUFFIXES


def _check_size(path: PurePath, sizes: list[int]) -> None:
    if len(sizes) > MAX_FILES:
        raise FirstlineError(f"{path} has {len(sizes):,} files, over the limit of {MAX_FILES:,}. Split it.")
    if sum(sizes) > MAX_BYTES:
        raise FirstlineError(
            f"{path} holds {sum(sizes):,} bytes, over the limit of {MAX_BYTES:,}. Export a shorter period."
        )


def _read(path: Path) -> bytes:
    try:
        _check_size(path, [path.stat().st_size])
        with path.open("rb") as file:
            # A pipe has no size until it is read.
            content = file.read() if path.is_file() else file.read(MAX_BYTES + 1)
    except OSError as error:
        raise FirstlineError(f"Cannot read {path}: {error.strerror}. Name an export's file.") from error
    _check_size(path, [len(content)])
    return content
