"""`firstline import`"""

import sys
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Literal

import typer

from firstline.errors import FirstlineError
from firstline.transcripts import Additions

from .bot import LANGUAGES, TRANSCRIPTS, language_code, require_bot
from .terminal import count, printable

if TYPE_CHECKING:
    from firstline.importing import Findings

AGENTS_SHOWN = 20
BAD_RECORDS_SHOWN = 20
Names = list[str] | None


def import_(
    files: Annotated[list[Path], typer.Argument(metavar="FILE...", help="Exports: files, folders or zips.")],
    agent: Annotated[Names, typer.Option(metavar="NAME", help="A name, id or role word of an agent.")] = None,
    customer: Annotated[Names, typer.Option(metavar="NAME", help="One that is a customer's.")] = None,
    ignore: Annotated[Names, typer.Option(metavar="NAME", help="One whose messages are left out.")] = None,
    column: Annotated[
        Names, typer.Option(metavar="FIELD=NAME", help="The column for chat, text, role, author, time, ...")
    ] = None,
    channel: Annotated[Names, typer.Option(metavar="NAME", help="A Slack or Telegram chat to read.")] = None,
    dates: Annotated[Literal["dmy", "mdy"] | None, typer.Option(help="The order in 01/02/2024.")] = None,
    encoding: Annotated[str, typer.Option(help="The files' encoding, such as cp1252.")] = "utf-8",
    skip_bad: Annotated[bool, typer.Option("--skip-bad", help="Leave out bad rows and go on.")] = False,
    dry_run: Annotated[bool, typer.Option("--dry-run", help="Report, but store nothing.")] = False,
) -> None:
    """Add past chats to data/transcripts/, redacted. Chats that are there already are skipped."""
    require_bot()
    from firstline.importing import Options, import_exports
    from firstline.language import load_language

    options = Options(
        agents=tuple(agent or ()),
        customers=tuple(customer or ()),
        ignored=tuple(ignore or ()),
        columns=dict(map(_column, column or ())),
        channels=tuple(channel or ()),
        dates=dates,
        encoding=encoding,
        skip_bad=skip_bad,
    )
    language = load_language(language_code(), LANGUAGES)
    try:
        findings, additions = import_exports(files, TRANSCRIPTS, language, options, dry_run)
    except FirstlineError as error:
        raise FirstlineError(printable(str(error))) from error
    report = printable("\n".join([*_what_was_found(findings), *_what_was_added(additions, dry_run)]))
    # The chats are stored by now, so a name that the terminal cannot show must not look like a failure.
    print(report.encode(sys.stdout.encoding, "replace").decode(sys.stdout.encoding))


def _column(choice: str) -> tuple[str, str]:
    field, equals, name = choice.partition("=")
    if not equals:
        raise FirstlineError(f"--column takes FIELD=NAME, as in --column text=Body, not {choice!r}.")
    return field.strip().lower(), name.strip()


def _what_was_found(findings: "Findings") -> Iterator[str]:
    for name, chats in findings.chats_read.items():
        yield f"Read {count(chats, 'chat')} with {count(findings.messages_read[name], 'message')} ({name})."
    yield f"Taken for agents: {_tally(findings.agents, AGENTS_SHOWN) or 'no one'}."
    if left_out := (+findings.left_out).most_common():
        yield "Left out:"
        yield from (f"{number:>9,}  {reason}" for reason, number in left_out)
    if findings.problems:
        yield f"Skipped {count(len(findings.problems), 'bad record')}:"
        yield from (f"  {problem}" for problem in findings.problems[:BAD_RECORDS_SHOWN])
    yield f"Outcomes: {_tally(findings.outcomes)}."
    yield f"Redacted: {_tally(findings.redacted) or 'nothing'}."
    yield from findings.notes


def _what_was_added(additions: Additions, dry_run: bool) -> Iterator[str]:
    if dry_run:
        yield f"Would add {count(additions.added, 'transcript')}. Nothing was stored."
    else:
        yield f"Added {count(additions.added, 'transcript')}. The bot now has {additions.total:,}."
    if additions.known:
        yield f"Skipped {additions.known:,} that it had already."
    if renamed := additions.renamed:
        yield f"{len(renamed):,} had the id of a different chat and got a suffix, as in {renamed[0]}."


def _tally(counts: Counter[str], limit: int | None = None) -> str:
    shown = counts.most_common(limit)
    more = f" and {len(counts) - len(shown):,} more" if len(counts) > len(shown) else ""
    return ", ".join(f"{name} ({number:,})" for name, number in shown) + more
