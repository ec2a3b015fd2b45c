"""CSV, TSV and xlsx files, as rows whose cells are named by field."""

import csv
import re
import reprlib
import warnings
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from io import BytesIO, StringIO
from itertools import islice

from firstline.errors import FirstlineError

from .columns import WRITER_FIELDS, find_columns, holds_messages
from .findings import BadRecord
from .sources import MAX_BYTES, Source, check_workbook_size
from .words import whole_number

HEADER_ROWS = 30
MAX_COLUMNS = 1_000
MAX_SHEET_ROWS = 1_048_576
_DELIMITERS = ",;\t|"
_Line = tuple[int, list[str]]


@dataclass(frozen=True, slots=True)
class Row:
    cells: dict[str, str]
    place: str
    fault: str = ""


@dataclass(frozen=True)
class Table:
    name: str
    # The header's name for each field.
    columns: dict[str, str]
    rows: Iterable[Row]


class NoMessages(FirstlineError):
    """The file is a table of something else, or its columns have unusual names."""


def read_delimited(text: str, name: str, chosen: Mapping[str, str]) -> Table:
    """The delimiter is the one that gives the best header."""
    csv.field_size_limit(MAX_BYTES)
    if text.count("\0") > len(text) // 10:
        raise FirstlineError(f"{name} is not plain text. Save it as CSV or xlsx, or give --encoding utf-16.")
    text = text.replace("\0", "")
    top = [line[:100_000] for line in islice(StringIO(text[:1_000_000], newline=""), HEADER_ROWS)]

    def fit(delimiter: str) -> tuple[int, int]:
        rows = [next(csv.reader([line], delimiter=delimiter, skipinitialspace=True), []) for line in top]
        return max(((len(find_columns(row, chosen)), len(row)) for row in rows), default=(0, 0))

    delimiter = max(_DELIMITERS, key=fit)
    try:
        lines = list(_delimited_lines(text, name, delimiter, csv.QUOTE_MINIMAL))
    except BadRecord as error:
        if delimiter != "\t":
            raise FirstlineError(str(error)) from error
        # Spreadsheets quote the cells of a TSV file, and databases do not.
        lines = list(_delimited_lines(text, name, delimiter, csv.QUOTE_NONE))
    return _table(iter(lines), name, "line", chosen)


def read_workbook(source: Source, chosen: Mapping[str, str]) -> list[Table]:
    """The visible sheets that hold messages."""
    tables, refusals = [], []
    for title, lines in _sheets(source):
        try:
            tables.append(_table(iter(lines), f"{source.path}, sheet {title}", "row", chosen))
        except NoMessages as error:
            refusals.append(str(error))
    if not tables:
        raise NoMessages("\n".join(refusals) or f"{source.path} has no visible sheet.")
    return tables


def _delimited_lines(text: str, name: str, delimiter: str, quoting: int) -> Iterator[_Line]:
    file = StringIO(text, newline="")
    reader = csv.reader(file, delimiter=delimiter, quoting=quoting, skipinitialspace=True, strict=True)  # type: ignore[arg-type]
    start = 1
    try:
        for cells in reader:
            yield start, cells
            start = reader.line_num + 1
    except csv.Error as error:
        raise BadRecord(
            f"{name}, line {start}",
            f'a quotation mark is not closed ({error}). Inside a quoted cell, write it twice: "".',
        ) from error


def _sheets(source: Source) -> list[tuple[str, list[_Line]]]:
    import openpyxl

    check_workbook_size(source)
    sheets = []
    try:
        # expat itself refuses entity bombs. openpyxl's warnings are about styles, which are not read.
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")
            book = openpyxl.load_workbook(BytesIO(source.content), read_only=True, data_only=True)
            for sheet in book.worksheets:
                if sheet.sheet_state == "visible":
                    # Many programs write a wrong size, which would cut the sheet short.
                    sheet.reset_dimensions()
                    rows = enumerate(islice(sheet.iter_rows(values_only=True), MAX_SHEET_ROWS), start=1)
                    sheets.append((sheet.title, [(n, _cells(row)) for n, row in rows if row]))
    except Exception as error:  # openpyxl passes on whatever its XML, zip and type checks raise.
        raise FirstlineError(f"{source.path} is a damaged workbook ({error}). Save it again.") from error
    return sheets


def _cells(values: tuple[object, ...]) -> list[str]:
    return ["" if value is None else str(value).replace("_x000D_", "") for value in values[:MAX_COLUMNS]]


def _table(lines: Iterator[_Line], name: str, unit: str, chosen: Mapping[str, str]) -> Table:
    wanted = {field for field, column in chosen.items() if column}
    best: tuple[int, int, list[str]] = (0, 0, [])
    for _, header in islice(lines, HEADER_ROWS):
        columns = find_columns(header[:MAX_COLUMNS], chosen)
        if holds_messages(columns) and wanted <= columns.keys():
            names = {field: header[position].strip() for field, position in columns.items()}
            return Table(name, names, _rows(lines, header, columns, f"{name}, {unit}"))
        best = max(best, (len(columns), len(header), header), key=lambda found: found[:2])
    raise NoMessages(_missing_column(name, best[2], chosen))


def _missing_column(name: str, header: list[str], chosen: Mapping[str, str]) -> str:
    if not any(header):
        return f"{name} is empty."
    columns = find_columns(header, chosen)
    found = f"Its columns are {', '.join(reprlib.repr(column) for column in header[:30])}."
    for field, column in chosen.items():
        if column and field not in columns:
            return f"{name} has no column {column!r}, which --column names. {found}"
    missing = [] if "text" in columns else ["--column text=NAME"]
    if not any(field in columns for field in WRITER_FIELDS):
        missing.append("--column role=NAME or --column author=NAME")
    return (
        f"{name} needs a header with a message's text and its writer. {found} Give {' and '.join(missing)}."
    )


def _rows(lines: Iterator[_Line], header: list[str], columns: dict[str, int], place: str) -> Iterator[Row]:
    width = max(position for position, name in enumerate(header) if name.strip()) + 1
    for number, cells in lines:
        # Files that were joined repeat their header.
        if not any(map(str.strip, cells)) or (cells[1:] == header[1:] and cells[0].endswith(header[0])):
            continue
        fault = ""
        if place.endswith("line") and any(map(str.strip, cells[len(header) :])):
            fault = f"{len(cells)} cells, but the header has {width}. Put quotation marks around the text."
        elif place.endswith("line") and 1 < len(cells) <= columns["text"]:
            fault = f"{len(cells)} cells, but the header has {width}. The text is missing."
        named = {field: cells[at].strip() if at < len(cells) else "" for field, at in columns.items()}
        for field in ("chat", "id", "reply_to", "author_id"):
            if field in named:
                named[field] = whole_number(named[field])
                if re.fullmatch(r"\d[.,]\d+E\+\d+", named[field], re.IGNORECASE):
                    fault = f"a spreadsheet has rounded the id {named[field]}. Import the original export."
        yield Row(named, f"{place} {number}", fault)
