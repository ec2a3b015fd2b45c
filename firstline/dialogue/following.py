"""Following a branch: to the next step, past what the opening settled, to the end or to a handoff."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from ..mining.scenario import END, MIN_CHATS, PERSON, STRAY, Branch, Scenario, Step, Target
from .agreement import is_foretold, usual_fix, usual_question
from .calling import is_due
from .fixes import failed_branch, opens_a_branch, other_fixes, repeats, suits_answers
from .model import Model
from .offering import Offer, make_offer, suitable_fixes
from .places import Situation, situation_at
from .ranking import Candidate, choose, rank_targets
from .skips import already_tried, sure_shortcut
from .state import ChatState, Reason


@dataclass(frozen=True)
class Move:
    """Where a branch leads: to a step, to the end, or to a handoff."""

    step: Step | None = None
    reply: str | None = None
    handoff: Reason | None = None
    skipped: tuple[str, ...] = ()
    candidates: Sequence[Candidate] = ()
    offer: Offer | None = None
    """Set if the step is a fix, with the others that would suit as well."""


def _reason_to_stop(
    here: Step | None, branch: Branch, fresh: Sequence[Candidate], fix_failed: bool
) -> Reason | None:
    """None where agents simply ended the chat."""
    went_to = {target.step for target in branch.targets}
    if fix_failed:
        return "fixes_exhausted"
    if fresh or went_to & {PERSON, STRAY}:
        return "needs_agent"
    if went_to - {END}:
        return "loop"
    return None if went_to and here and here.kind != "ask" else "unknown_branch"


def _passed_over(model: Model, situation: Situation, state: ChatState, sendable: bool) -> list[Candidate]:
    """The fixes to go back to. Out of the agents' order, their way on from a failure may miss some."""
    is_out_of_order = all(target.step != situation.tried[0] for target in situation.place.branch.targets)
    return suitable_fixes(model, situation, state) if is_out_of_order or not sendable else []


def follow(
    model: Model, scenario: Scenario, branch: Branch, state: ChatState, skip: bool = True, sentiment: int = 0
) -> Move:
    """Where to go from the state's last step, given the customer's answer to it."""
    here = scenario.steps.get(state.step)
    fix_failed = here is not None and here.kind == "advise" and branch.answer == "no"
    if here and here.kind == "advise" and branch.answer == "yes":
        return Move()
    candidates = rank_targets(model, scenario, branch.targets, state)
    taken = [scenario.steps[id_] for id_ in state.steps if id_ in scenario.steps]
    fresh = [c for c in candidates if not any(repeats(model, scenario, c.step, step) for step in taken)]
    sendable = [c for c in fresh if c.step.can_be_sent]
    if fix_failed:
        others = rank_targets(model, scenario, other_fixes(scenario, state), state)
        candidates += [c for c in others if all(c.step is not known.step for known in candidates)]
        untried = (c for c in candidates if not any(repeats(model, scenario, c.step, s) for s in taken))
        # One agent's one turn after a failure may have answered something else.
        untried = (c for c in untried if c.target.count >= MIN_CHATS or opens_a_branch(scenario, c.step))
        suitable = [c for c in untried if c.step.can_be_sent and suits_answers(scenario, c.step, state)]
        sendable = [c for c in suitable if c in sendable] or suitable
    if due := [c for c in fresh if is_due(scenario, branch, c.step, state, fix_failed)]:
        sendable = due + [c for c in sendable if c in fresh]
        sendable.sort(key=lambda candidate: -candidate.score)
    situation = situation_at(scenario, branch, state, sentiment)
    if situation and fix_failed:
        sendable = _passed_over(model, situation, state, bool(sendable)) or sendable
    stop = Move(candidates=candidates)
    if not scenario.is_on:
        return replace(stop, handoff="needs_agent")
    best = choose(scenario, sendable, at_opening=not state.steps) if sendable else None
    if best is None or not (fix_failed or best in due or is_foretold(model, scenario, branch, best, state)):
        reason = "needs_agent" if best else _reason_to_stop(here, branch, fresh, fix_failed)
        if reason != "needs_agent":
            return replace(stop, handoff=reason)
        if (usual := usual_fix(scenario, taken) or usual_question(model, scenario, taken)) is None:
            return replace(stop, handoff=reason)
        best = Candidate(Target(step=usual.id, count=usual.count), usual, frequency=1.0, score=1.0)
        situation = None
    if skip and (past := _way_past(model, scenario, branch, best, state)):
        step, way = past
        passed = tuple(dict.fromkeys([best.step.id, step.id]))
        skipping = replace(state, steps=state.steps + passed, fork=situation.place.fork if situation else ())
        onward = follow(model, scenario, way, skipping, sentiment=sentiment)
        # A guess from the opening may spare a question, but it never ends the chat.
        if onward.step or step.kind == "advise":
            return replace(onward, skipped=passed + onward.skipped)
    is_fix = best.step.kind == "advise" and not best.step.binding
    offer = make_offer(model, situation, best, state) if situation and is_fix else None
    leading = offer.fixes if offer and (offer.by == "ranker" or offer.fixes[0] is not best) else [best]
    rest = [c for c in candidates if all(c.step is not lead.step for lead in leading)]
    if len(leading) > 1:
        rest = [replace(c, score=min(c.score, leading[-1].score)) for c in rest]
    return Move(leading[0].step, leading[0].reply, candidates=[*leading, *rest], offer=offer)


def _way_past(
    model: Model, scenario: Scenario, branch: Branch, best: Candidate, state: ChatState
) -> tuple[Step, Branch] | None:
    """A step that the opening has dealt with, from `best` on, and the branch that it implies."""
    if best.step.kind == "advise" and already_tried(model.knowledge, scenario, best.step, state.opening):
        return best.step, failed_branch(best.step)
    if best.step.kind == "ask" and best.target.openings:
        shortcut = sure_shortcut(
            model.knowledge, model.skip_weights, scenario, branch, best.target, state.opening
        )
        if shortcut:
            return shortcut.step, shortcut.branch
    return None
