"""`firstline learn`"""

from enum import Enum
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from firstline.errors import FirstlineError
from firstline.rollout import Shelf

from .models import draft_archive, find_model, load_scenarios, publish, write_with_ranker
from .retraining import retrained
from .terminal import count, one_line, printable, progress

if TYPE_CHECKING:
    from firstline.learning import Reordering
    from firstline.learning.estimating import Estimate
    from firstline.learning.learner import Change

CHANGES_SHOWN = 15


class Method(str, Enum):
    Q_LEARNING = "q-learning"
    REINFORCE = "reinforce"
    REINFORCE_LEARNED = "reinforce-learned"
    SUPERVISED = "supervised"
    EVOLUTION = "evolution"


class Network(str, Enum):
    DRRN = "drrn"
    PER_ACTION = "per-action"


def learn(
    method: Annotated[
        Method, typer.Option(help="How to learn. docs/learning.md compares them.")
    ] = Method.Q_LEARNING,
    network: Annotated[Network, typer.Option(help="What is trained, except by evolution.")] = Network.DRRN,
    dry_run: Annotated[bool, typer.Option("--dry-run", help="Only say what would change.")] = False,
    force: Annotated[
        bool, typer.Option("--force", help="Add the solved chats even if the bot gets worse at others.")
    ] = False,
    split: Annotated[
        int | None,
        typer.Option(
            metavar="PERCENT", min=1, max=99, help="Give the new model only this share of customers."
        ),
    ] = None,
) -> None:
    """Learn the chats that operators solved and which fix to offer first, and write the next model."""
    current = find_model(None)
    if not dry_run and Shelf().lineup().split:
        raise FirstlineError(
            "A split is running. Keep its new model with `firstline split --end`, or its old one with "
            "`firstline rollback`, and then learn."
        )
    share = split and split / 100
    with retrained(current, dry_run, force) as fresh:
        reordering = learn_from_served(fresh or current, method.value, network.value)
        show_reordering(reordering, method.value)
        if fresh:
            print(f"\nSaved {publish_reordering(current, reordering, share, fresh)}.")
            return
    if not reordering.is_better:
        print(f"\nKept {current}: {_why_kept(reordering)}.")
    elif dry_run:
        print(f"\nKept {current}, as this is a dry run.")
    else:
        print(f"\nSaved {publish_reordering(current, reordering, share)}.")


def learn_from_served(archive: Path, method: str, network: str) -> "Reordering":
    from threadpoolctl import threadpool_limits

    from firstline import learning
    from firstline.dialogue.lessons import Lessons
    from firstline.learning.served import read_served

    with progress() as report:
        model = load_scenarios(archive)
        # A rating is placed by what the scenarios would have offered, which a lesson hides.
        model.lessons = Lessons()
        chats, ratings = read_served()
        report(f"Read {count(len(chats), 'served chat')} and {count(len(ratings), 'operator rating')}")
        # The networks are small, and a server may be running beside this.
        with threadpool_limits(1, user_api="blas"):
            reordering = learning.learn(model, chats, ratings, method, network)
        report("Done")
    return reordering


def publish_reordering(
    archive: Path, reordering: "Reordering", share: float | None, fresh: Path | None = None
) -> Path:
    """Make the archive, with the reordering's ranker, the latest model. `fresh` is a retraining of it."""
    with draft_archive() as draft:
        if fresh and not reordering.is_better:
            fresh.replace(draft)
        else:
            write_with_ranker(fresh or archive, reordering.ranker, draft)
        if (latest := find_model(None)) != archive:
            raise FirstlineError(f"{latest} was written meanwhile. Run `firstline learn` again.")
        return publish(draft, share)


def _why_kept(reordering: "Reordering") -> str:
    if not reordering.places:
        return "too few customers have said how a fix went where the bot has several to choose from"
    if reordering.comparison is None:
        return "nothing was found that beats its order of fixes"
    return (
        "the new model is worse"
        if reordering.comparison.gain.mean < 0
        else "the new model is not clearly better"
    )


def _interval(estimate: "Estimate", sign: str = " ") -> str:
    return f"{estimate.mean:{sign}.3f}  ({estimate.low:.3f} to {estimate.high:.3f})"


def _show_change(change: "Change") -> None:
    place = change.place
    answer = next(iter(place.branch.examples), "") if place.branch.answer == "other" else place.branch.answer
    after = f', after "{place.step.title}": {answer}' if place.step else ""
    print(f"  {printable(one_line(place.scenario.title + after))} ({count(change.customers, 'customer')})")
    for rank, fix in enumerate(change.after, 1):
        was = f"was {change.before.index(fix) + 1}" if fix in change.before else "new"
        print(
            f"    {rank}. {was:5}  {change.chances[fix]:4.0%}  {printable(place.scenario.steps[fix].title)}"
        )


def show_reordering(reordering: "Reordering", method: str) -> None:
    from firstline.learning.ranker import MeasureWeights

    tally = reordering.tally
    rows = {
        "Fixes that worked": tally["worked"],
        "Fixes that failed": tally["failed"],
        "Fixes with no known result": tally["unknown"],
        "Of all these, sent to explore": tally["explored"],
        "Left out as a customer's repeats": tally["repeated"],
        "Left out as no longer in the model": tally["gone"],
        "Operators' ratings of fixes": tally["ratings"],
        "Places with enough evidence": reordering.places,
    }
    print("\nWhat it read")
    for label, number in rows.items():
        print(f"  {label:{max(map(len, rows))}}  {number:,}")
    if reordering.comparison is None:
        return
    print(f"\nThe order of fixes by {method}, with the chance that each works as the first")
    for change in reordering.changes[:CHANGES_SHOWN]:
        _show_change(change)
    if len(reordering.changes) > CHANGES_SHOWN:
        print(f"  and {count(len(reordering.changes) - CHANGES_SHOWN, 'more place')}")
    if reordering.ranker and isinstance(reordering.ranker.scorer, MeasureWeights):
        weights = reordering.ranker.scorer.weights
        print("  Weights: frequency {:.2f}, reliability {:.2f}, efficiency {:.2f}".format(*weights))
    print("\nReward a chat at those places, estimated off-policy (95% interval)")
    print(f"  Current model  {_interval(reordering.comparison.current)}")
    print(f"  New model      {_interval(reordering.comparison.new)}")
    print(f"  Gain           {_interval(reordering.comparison.gain, '+')}")
