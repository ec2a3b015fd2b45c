"""Tables with a row for each message, and JSON lists of such rows."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field

from ..chats import Chat, Entry
from ..columns import read_entry
from ..findings import BadRecord, Findings
from ..options import Options
from ..records import Record
from ..tables import NoMessages, Row, Table
from ..words import is_nothing, outcome_of, rating_scale
from .messages import is_message, message_cells
from .reader import Reader
from .reply_chains import Post, chain_chats


@dataclass
class _Group:
    entries: list[Entry] = field(default_factory=list)
    turns: list[str] = field(default_factory=list)
    rating: str = ""
    broken: bool = False


class Rows(Reader):
    name = "table"

    def __init__(self, options: Options, findings: Findings) -> None:
        super().__init__(options, findings)
        # Two tables may number their chats alike, so a chat is known by its table and its id.
        self._groups: dict[tuple[str, str], _Group] = defaultdict(_Group)
        self._posts: dict[str, dict[str, Post]] = defaultdict(dict)

    def accepts(self, record: Record) -> bool:
        return is_message(record, self.options.columns)

    def read(self, record: Record) -> None:
        cells = message_cells(record, self.options.columns)
        # A bare list of messages is one chat, and each line of a file may hold such a list.
        table = str(record.path) if "chat" in cells else record.place.partition(", record ")[0]
        is_line = table == record.place
        self._read_row(Row(cells, record.place), str(record.path) if is_line else table)

    def read_table(self, table: Table) -> None:
        columns = dict(table.columns)
        # Beside no other id, a plain "id" is the chat's, provided that it repeats.
        rows = list(table.rows)
        if not {"chat", "reply_to"} & (columns.keys() | self.options.columns.keys()):
            ids = [row.cells.get("id") for row in rows]
            if "id" not in columns or len(set(ids)) == len(ids):
                raise NoMessages(
                    f"{table.name} has no column that tells its chats apart. Give --column chat=NAME, or "
                    "--column chat= if the file is a single chat."
                )
            columns["chat"] = columns.pop("id")
            for row in rows:
                row.cells["chat"] = row.cells.pop("id")
        self.findings.note(f"Columns: {', '.join(f'{field}={name}' for field, name in columns.items())}.")
        for row in rows:
            try:
                self._read_row(row, table.name)
            except BadRecord as error:
                self.findings.problem(error)

    def chats(self) -> Iterator[Chat]:
        # A row of totals has no text.
        talks = [group for group in self._groups.values() if any(entry.text for entry in group.entries)]
        best = rating_scale(group.rating for group in talks)
        if best:
            self.findings.note(f"Ratings were read on a scale whose best score is {best}.")
        for (table, identifier), group in self._groups.items():
            if not group.broken:
                yield Chat(identifier, table, _by_turn(group), outcome_of(group.rating, best), free_id=True)
        for table, posts in self._posts.items():
            yield from chain_chats(posts, table, self.options, self.findings)

    def _read_row(self, row: Row, table: str) -> None:
        cells = row.cells
        if "chat" not in cells and {"id", "reply_to"} <= cells.keys():
            self._posts[table][cells["id"] or row.place] = Post(cells["reply_to"], _entry(row))
            return
        if "chat" in cells and is_nothing(cells["chat"]):
            if cells["text"]:
                raise BadRecord(row.place, "the chat's id is missing. Fill it in on every row.")
            return
        group = self._groups[table, cells.get("chat", "")]
        try:
            group.entries.append(_entry(row))
        except BadRecord:
            group.broken = True
            raise
        group.turns.append(cells.get("order", ""))
        if not is_nothing(rating := cells.get("rating", "")):
            group.rating = rating


def _entry(row: Row) -> Entry:
    if row.fault:
        raise BadRecord(row.place, row.fault)
    return read_entry(row.cells, row.place)


def _by_turn(group: _Group) -> list[Entry]:
    if not all(turn.isdecimal() and len(turn) < 20 for turn in group.turns):
        return group.entries
    pairs = zip(map(int, group.turns), group.entries, strict=True)
    return [entry for _, entry in sorted(pairs, key=lambda pair: pair[0])]
