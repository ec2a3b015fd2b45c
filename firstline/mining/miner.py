"""From chats to scenarios."""

from collections.abc import Callable, Sequence
from itertools import count

from ..encoders import Encoder
from ..language import Language
from .builder import ScenarioBuilder
from .chats import Chat
from .pieces import join_pieces
from .problems import MIN_SCENARIO_CHATS, group_by_problem
from .rivals import part_rivals
from .scenario import Scenario
from .splitting import split_lookalikes
from .steps import TurnTable, label_steps, refine_steps
from .titles import count_stems, scenario_title


def mine(
    language: Language, encoder: Encoder, chats: Sequence[Chat], progress: Callable[[str], None]
) -> list[Scenario]:
    """The scenarios, the most frequent first. It needs two chats or more, each with a turn."""
    progress("Finding the agents' steps")
    turns = TurnTable(language, encoder, chats)
    label_steps(turns)
    progress("Grouping chats by problem")
    refine_steps(turns, group_by_problem(encoder, chats))
    unused = count(1 + max(turn.step for turn in turns.turns))
    del turns  # Its vectors are large.
    groups = [group for group in group_by_problem(encoder, chats) if len(group) >= MIN_SCENARIO_CHATS]
    progress("Building scenarios")
    builder = ScenarioBuilder(language, encoder, max((c.time for c in chats if c.time), default=None))
    for group in groups:
        join_pieces(language, encoder, group)
        part_rivals(language, encoder, group, unused)
    split_lookalikes(language, encoder, chats)
    everywhere = count_stems(language, [chat.opening for chat in chats])
    scenarios: list[Scenario] = []
    for group in groups:
        if scenario := builder.build(group):
            scenario.id = f"scenario-{len(scenarios) + 1}"
            scenario.title = scenario_title(
                language, [chat.opening for chat in group], everywhere, len(chats)
            )
            scenarios.append(scenario)
    return scenarios
