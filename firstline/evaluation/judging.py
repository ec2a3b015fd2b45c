"""Judging a step of the bot that the agent never took."""

from ..mining.scenario import Scenario, Step
from .recording import Recording, goes_to


def judge_departure(
    recording: Recording, scenario: Scenario, previous: Step | None, step: Step
) -> str | None:
    """A mistake, a reason why it cannot be judged, or None for a detour that rejoins the agent's way."""
    if recording.is_of_another_problem(scenario):
        # Neighbouring problems share questions, under steps of their own.
        is_shared = any(recording.matcher.resembles(turn, step.id) for turn in recording.chat.turns)
        return "other_question" if step.kind == "ask" and is_shared else "wrong_problem"
    ahead = recording.next_steps(scenario)
    is_harmless = step.kind in ("ask", "advise")
    if (is_harmless or step.optional) and ahead & scenario.reachable_from(step.id):
        return None
    if previous is not None:
        agents_way = [branch for branch in previous.branches if goes_to(branch, ahead)]
        if agents_way and not any(goes_to(branch, frozenset([step.id])) for branch in agents_way):
            is_next_fix = previous.kind == step.kind == "advise"
            return "other_fix" if is_next_fix else "wrong_branch"
    if not is_harmless:
        return "wrong_statement"
    return "other_question" if step.kind == "ask" else "other_fix"
