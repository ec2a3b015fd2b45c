"""How often a way through a scenario is taken, how often it works, and how soon."""

from collections import defaultdict
from collections.abc import Sequence

from .scenario import END, Kind, Measures, Path
from .visits import Visit

PRIOR_CHATS = 2


def _measure(successes: int, failures: int, turns: Sequence[int]) -> Measures:
    return Measures(
        reliability=(successes + PRIOR_CHATS / 2) / (successes + failures + PRIOR_CHATS),
        efficiency=sum(turns) / len(turns),
    )


def _measure_chats(visits: Sequence[Visit]) -> Measures:
    resolved = [visit for visit in visits if visit.chat.outcome == "resolved"]
    failures = sum(visit.chat.outcome == "unresolved" for visit in visits)
    return _measure(len(resolved), failures, [visit.turns_left for visit in resolved or visits])


def measure_step(kind: Kind, visits: Sequence[Visit], failed: int) -> Measures:
    """A fix answers for itself, and `failed` counts its failures; other steps share their chats' fate."""
    overall = _measure_chats(visits)
    if kind != "advise":
        return overall
    worked = sum(visit.next == END and visit.chat.outcome == "resolved" for visit in visits)
    return overall.copy(update={"reliability": _measure(worked, failed, [1]).reliability})


def measure_paths(walks: Sequence[Sequence[Visit]]) -> list[Path]:
    starts = defaultdict(list)
    for walk in walks:
        starts[tuple(visit.step for visit in walk)].append(walk[0])
    paths = [
        Path(steps=list(steps), frequency=len(visits) / len(walks), **_measure_chats(visits).dict())
        for steps, visits in starts.items()
    ]
    return sorted(paths, key=lambda path: -path.frequency)
