"""`firstline train`"""

import gc
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from firstline.errors import FirstlineError
from firstline.transcripts import read_folder

from .bot import MODELS, TRANSCRIPTS, require_bot
from .models import draft_archive, find_model, learned_in, load_mined, publish, write_with_ranker
from .terminal import count, note, printable, progress, start_rasa

if TYPE_CHECKING:
    from firstline.dialogue import Model

TITLES_SHOWN = 15
RELEARN = "`firstline learn` learns from the served chats again."


def carry_over(mined: "Model", draft: Path) -> str | None:
    """Give the draft the latest model's ranker, and say what became of it."""
    if not any(MODELS.glob("*.tar.gz")):
        return None
    try:
        found = learned_in(find_model(None), mined)
    except FirstlineError:
        return f"The last model cannot be read, so anything that it had learned is lost. {RELEARN}"
    if found.ranker:
        write_with_ranker(draft, found.ranker, copy := draft.with_name("learned.tar.gz"))
        copy.replace(draft)
    kept = len(found.ranker.places) if found.ranker else 0
    if found.lost_places:
        return (
            f"What was learned from served chats no longer fits at {count(found.lost_places, 'place')}, "
            f"and is kept at {kept:,}. {RELEARN}"
        )
    return f"Kept what was learned from served chats, at {count(kept, 'place')}." if kept else None


def train(
    force: Annotated[
        bool, typer.Option("--force", help="Also retrain the parts that are unchanged.")
    ] = False,
    forget: Annotated[
        bool, typer.Option("--forget", help="Drop what `firstline learn` has learned.")
    ] = False,
) -> None:
    """Learn scenarios from the transcripts and write a model to models/."""
    require_bot()
    with progress() as report:
        # Bad transcripts are reported before the seconds that Rasa takes to start.
        report(f"Read {count(len(read_folder(TRANSCRIPTS)), 'transcript')}. Starting Rasa")
        start_rasa()
        from firstline.components.training import train_bot
        from firstline.review import REVIEW_FILE, Reviewer, read_decisions
        from firstline.review.items import list_items

        gc.freeze()  # What imports make lasts to the end.
        decisions = read_decisions()
        with draft_archive() as draft:
            report("Checking the bot's files and loading the encoders (the first run downloads them)")
            train_bot(draft, force)
            mined = load_mined(draft)
            carried = None if forget else carry_over(mined, draft)
            reviewed = Reviewer(mined).apply(decisions)
            archive = publish(draft)
        report("Done")

    summary, scenarios = reviewed.model.summary(), reviewed.model.scenarios.values()
    width = max(map(len, summary))
    print("\nWhat the bot learned")
    for label, value in summary.items():
        print(f"  {label:{width}}  {value}")
    print("\nScenarios, by number of transcripts")
    for scenario in sorted(scenarios, key=lambda scenario: -len(scenario.transcripts))[:TITLES_SHOWN]:
        print(f"  {len(scenario.transcripts):5}  {printable(scenario.title)}")
    if len(scenarios) > TITLES_SHOWN:
        print(f"         and {len(scenarios) - TITLES_SHOWN} more")
    if carried:
        print(f"\n{carried}")
    for text in reviewed.notes:
        note(f"In {REVIEW_FILE}: {printable(text)}")
    if held := sum(item.status == "held" for item in list_items(reviewed)):
        print(f"\nReplies held for review: {held:,}. The bot hands off at each. See `firstline review`.")
    print(f"\nSaved {archive}. Try `firstline chat` or `firstline scenarios`.")
