"""`firstline train`"""

from typing import Annotated

import typer

from firstline.transcripts import read_folder

from .bot import TRANSCRIPTS, require_bot
from .models import draft_archive, load_mined, publish
from .terminal import count, note, printable, progress, start_rasa

TITLES_SHOWN = 15


def train(
    force: Annotated[
        bool, typer.Option("--force", help="Also retrain the parts that are unchanged.")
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

        decisions = read_decisions()
        with draft_archive() as draft:
            report("Checking the bot's files and loading the encoders (the first run downloads them)")
            train_bot(draft, force)
            reviewed = Reviewer(load_mined(draft)).apply(decisions)
            archive = publish(draft)
        report("Done")

    summary, scenarios = reviewed.model.summary(), reviewed.model.describe_scenarios()
    width = max(map(len, summary))
    print("\nWhat the bot learned")
    for label, value in summary.items():
        print(f"  {label:{width}}  {value}")
    print("\nScenarios, by number of transcripts")
    for scenario in sorted(scenarios, key=lambda scenario: -len(scenario["transcripts"]))[:TITLES_SHOWN]:
        print(f"  {len(scenario['transcripts']):5}  {printable(scenario['title'])}")
    if len(scenarios) > TITLES_SHOWN:
        print(f"         and {len(scenarios) - TITLES_SHOWN} more")
    for text in reviewed.notes:
        note(f"In {REVIEW_FILE}: {printable(text)}")
    if held := sum(item.status == "held" for item in list_items(reviewed)):
        print(f"\nReplies held for review: {held:,}. The bot hands off at each. See `firstline review`.")
    print(f"\nSaved {archive}. Try `firstline chat` or `firstline scenarios`.")
