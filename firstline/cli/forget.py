"""`firstline forget`"""

import shutil
from typing import Annotated

import typer

from firstline.components.names import KEPT_FOLDER
from firstline.errors import FirstlineError
from firstline.transcripts import Transcript, remove_transcripts

from .bot import TRANSCRIPTS, require_bot
from .terminal import count, printable

WHO = "The id that the console shows, such as telegram:4711, or an email address or phone number."


def forget(
    who: Annotated[str | None, typer.Argument(metavar="CUSTOMER", help=WHO)] = None,
    transcript: Annotated[
        list[str] | None, typer.Option(metavar="ID", help="An imported chat of theirs. May be repeated.")
    ] = None,
    every: Annotated[bool, typer.Option("--all", help="Remove every customer who matches.")] = False,
    dry_run: Annotated[bool, typer.Option("--dry-run", help="Only say what would be removed.")] = False,
) -> None:
    """Remove one customer from the database and the transcripts."""
    require_bot()
    who, ids = (who or "").strip(), set(transcript or ())
    if not who and not ids:
        raise FirstlineError("Name a customer, such as telegram:4711 or mia@example.com, or a --transcript.")
    from firstline.desk import Desk, forgetting

    desk = Desk()
    with desk.database.transaction(writes=False) as connection:
        customers = forgetting.find_customers(connection, who) if who else []
        chats = forgetting.count_chats(connection, customers)
    if len(customers) > 1 and not every:
        raise FirstlineError(
            f"{who!r} matches {printable(', '.join(customers))}. Nothing was removed. "
            "Name one of them, or add --all."
        )
    # Retention may have removed the customer from the database, and left their transcripts.
    served = tuple(forgetting.transcript_prefix(desk.secret, customer) for customer in {*customers, who})
    unseen = set(ids)

    def is_theirs(chat: Transcript) -> bool:
        # A chat that was exported again has its id with a suffix.
        named = ids & {chat.id, chat.id.partition("~")[0]}
        unseen.difference_update(named)
        return bool(named or chat.id.startswith(served) or (who and forgetting.names_customer(chat, who)))

    transcripts = remove_transcripts(TRANSCRIPTS, is_theirs, dry_run=True)
    if unseen:
        raise FirstlineError(f"No transcript has the id {min(unseen)!r}. Nothing was removed.")
    if not customers and not transcripts:
        raise FirstlineError(
            f"Nothing is stored under {who!r}. Imported chats are redacted, so name those with --transcript."
        )
    if not dry_run:
        if remove_transcripts(TRANSCRIPTS, is_theirs):
            shutil.rmtree(KEPT_FOLDER, ignore_errors=True)
        with desk.database.transaction() as connection:
            forgetting.remove_customers(connection, customers)
        desk.database.erase_deleted()
    whose = f" of {printable(', '.join(customers))}" if customers else ""
    done = "Would remove" if dry_run else "Removed"
    print(f"{done} {count(chats, 'served chat')}{whose} and {count(transcripts, 'transcript')}.")
    if transcripts:
        print(
            "Models hold redacted sentences of transcripts. Delete the cache in .rasa/, "
            "run `firstline train`, and delete older models."
        )
