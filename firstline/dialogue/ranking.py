"""Choosing what comes next on a branch, by frequency, reliability and efficiency."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from itertools import pairwise
from math import log

from scipy.special import softmax

from ..language import wants_yes_or_no
from ..mining.frames import NEEDED_SHARE
from ..mining.scenario import END, MIN_CHATS, PERSON, STRAY, Branch, Scenario, Step, Target
from .calling import is_due
from .model import Model
from .skips import already_tried, likeliest_shortcut
from .state import ChatState, Reason

MIN_SHARE = 0.25
"""An earlier question goes first if it has this share of the chats of the step that it leads to."""
RIVAL_SHARE = 0.75
SURE_SKIP = 0.8
SAME_STEP = 0.85
AGREEMENT = {"ask": 0.5, "advise": 0.65, "explain": 0.75, "act": 0.75}
"""The share of agents who must have gone the same way. A needless question costs least."""
STRAY_WEIGHT = 0.3
"""A harmless one-off is often just another wording."""


@dataclass(frozen=True)
class Move:
    """Where a branch leads: to a step, to the end, or to a handoff."""

    step: Step | None = None
    reply: str | None = None
    handoff: Reason | None = None
    skipped: tuple[str, ...] = ()
    candidates: Sequence["Candidate"] = field(default=())


@dataclass(frozen=True)
class Candidate:
    target: Target
    step: Step
    frequency: float
    score: float

    @property
    def reply(self) -> str:
        return (self.step.reply.status == "live" and self.target.reply) or self.step.reply.text


def rank_targets(
    model: Model, scenario: Scenario, targets: Sequence[Target], state: ChatState
) -> list[Candidate]:
    """The steps among the targets, the best first; the scores sum to one."""
    settings = model.settings
    total = sum(target.count for target in targets)
    same_way = sum(target.after.get(state.previous_step, 0) for target in targets)
    ranked = []
    for target in targets:
        if step := scenario.steps.get(target.step):
            frequency = (target.after.get(state.previous_step, 0) + 2 * target.count / total) / (same_way + 2)
            score = (
                settings.frequency_weight * log(frequency)
                + settings.reliability_weight * log(step.reliability)
                - settings.efficiency_weight * log(step.efficiency)
            )
            ranked.append(Candidate(target, step, frequency, score))
    shares = softmax([candidate.score for candidate in ranked]).tolist() if ranked else []
    ranked = [replace(candidate, score=share) for candidate, share in zip(ranked, shares, strict=True)]
    return sorted(ranked, key=lambda candidate: -candidate.score)


def _choose(scenario: Scenario, candidates: Sequence[Candidate], at_opening: bool) -> Candidate:
    """The best candidate, unless agents reach it through a question that decides whether it suits."""
    needed = [candidate for candidate in candidates if not candidate.step.optional] or candidates
    usual = max(needed, key=lambda candidate: candidate.frequency)
    # Any fix may displace the usual one, but other steps must be about as common to do so.
    best = next(
        c
        for c in needed
        if c.step.kind == usual.step.kind == "advise" or c.frequency >= RIVAL_SHARE * usual.frequency
    )
    if best.step.kind == "ask" and not at_opening:
        return best
    for candidate in needed:
        leads_to_best = best.step.id in scenario.reachable_from(candidate.step.id)
        is_earlier = leads_to_best and candidate.step.id not in scenario.reachable_from(best.step.id)
        if candidate.step.kind == "ask" and is_earlier and candidate.frequency >= MIN_SHARE * usual.frequency:
            best = candidate
    return best


def _other_fixes(scenario: Scenario, state: ChatState) -> list[Target]:
    """Untried fixes that agents gave after the last one, or in place of one that has failed in this chat."""
    sources = [[scenario.entry]] + [
        s.branches if (s := scenario.steps.get(id_)) else [] for id_ in state.steps
    ]
    last = scenario.steps[state.step]
    found = list(failed_branch(last).targets)
    for branches, given in zip(sources, state.steps, strict=False):
        count = {id(b): target.count for b in branches for target in b.targets if target.step == given}
        if count and given in scenario.steps and scenario.steps[given].kind == "advise":
            found += max(branches, key=lambda branch: count.get(id(branch), 0)).targets
    fixes = {step.id for step in scenario.steps.values() if step.kind == "advise"} - set(state.steps)
    return list({t.step: t for t in found if t.step in fixes and t.count >= MIN_CHATS}.values())


def _suits_answers(scenario: Scenario, fix: Step, state: ChatState) -> bool:
    """False for a fix that belongs to another answer than this customer's, such as a dock's without one."""
    for asked, went_to in pairwise(state.steps):
        question = scenario.steps.get(asked)
        if (
            question
            and question.kind == "ask"
            and any(target.step == fix.id for target in question.targets())
        ):
            ours = [b for b in question.branches if any(target.step == went_to for target in b.targets)]
            same_way = (path for path in scenario.paths if (asked, went_to) in pairwise(path.steps))
            if not any(t.step == fix.id for b in ours for t in b.targets) and not any(
                fix.id in path.steps for path in same_way
            ):
                return False
    return True


def _opens_a_branch(scenario: Scenario, fix: Step) -> bool:
    """Whether agents also give this fix first, straight after a question or the opening."""
    questions = (step for step in scenario.steps.values() if step.kind == "ask")
    firsts = [*scenario.entry.targets, *(target for question in questions for target in question.targets())]
    return any(target.step == fix.id for target in firsts)


def failed_branch(fix: Step) -> Branch:
    failed = [branch for branch in fix.branches if branch.answer == "no"]
    return max(failed, key=lambda branch: branch.count, default=Branch(answer="no", examples=[], targets=[]))


def _are_alike(model: Model, scenario: Scenario, first: Step, second: Step) -> bool:
    """In untidy chats the miner leaves some steps in pieces, and a customer must not get two of them."""
    centres = [model.knowledge.profile(scenario, step).centre for step in (first, second)]
    in_turn = any(first.id in path.steps and second.id in path.steps for path in scenario.paths)
    return first is second or (float(centres[0] @ centres[1]) > SAME_STEP and not in_turn)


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


def _follows_a_ruling(scenario: Scenario, step: Step) -> bool:
    """Whether agents mostly get to a step only after saying something that the bot may not."""
    after = before = 0.0
    for path in (path for path in scenario.paths if step.id in path.steps):
        earlier = path.steps[: path.steps.index(step.id)]
        if any(id_ == PERSON or (id_ != STRAY and not scenario.steps[id_].can_be_sent) for id_ in earlier):
            after += path.frequency
        else:
            before += path.frequency
    return after > before


def _usual_question(model: Model, scenario: Scenario, taken: Sequence[Step]) -> Step | None:
    """A fact that agents gather for this problem, in any order, and that the person taking over will want."""
    if not scenario.frame or any(step.kind != "ask" for step in taken):
        return None
    questions = [step for step in scenario.steps.values() if step.kind == "ask" and step.can_be_sent]
    usual = [
        (asked, step.count, step.id)
        for step in questions
        if not wants_yes_or_no(model.language, step.reply.text)
        and not _follows_a_ruling(scenario, step)
        and not any(_are_alike(model, scenario, step, other) for other in taken)
        and (asked := sum(other.count for other in questions if _are_alike(model, scenario, step, other)))
        >= max(MIN_CHATS, NEEDED_SHARE * len(scenario.transcripts))
    ]
    return scenario.steps[max(usual)[2]] if usual else None


def _is_foretold(model: Model, scenario: Scenario, branch: Branch, best: Candidate, state: ChatState) -> bool:
    """Whether agents agree on this step. Where they part ways, they saw something that the bot cannot."""
    onward = scenario.reachable_from(best.step.id)
    agreeing = differing = 0.0
    for target in branch.targets:
        step = scenario.steps.get(target.step)
        if target.step == END or target.step in state.steps:
            continue
        if step is None:
            differing += target.count * (STRAY_WEIGHT if target.step == STRAY else 1)
        elif step.can_be_sent and (
            _are_alike(model, scenario, step, best.step)
            or step.optional
            or (best.step.kind == "advise" and step.kind != "explain")
            or step.id in onward
            or best.step.id in scenario.reachable_from(step.id)
        ):
            agreeing += target.count
        elif not (best.step.kind == "ask" and step.id in onward):
            # Advice that follows a back-end step too, but that most give without it, does not depend on it.
            is_detour = step.can_be_sent or best.step.id in scenario.reachable_from(step.id)
            is_harmless = (is_detour and best.step.kind == "advise") or step.reply.concerns == ["bound"]
            differing += target.count * (STRAY_WEIGHT if is_harmless else 1)
    return agreeing / (agreeing + differing) > AGREEMENT[best.step.kind]


def follow(model: Model, scenario: Scenario, branch: Branch, state: ChatState, skip: bool = True) -> Move:
    """Where to go from the state's last step, given the customer's answer to it."""
    here = scenario.steps.get(state.step)
    fix_failed = here is not None and here.kind == "advise" and branch.answer == "no"
    if here and here.kind == "advise" and branch.answer == "yes":
        return Move()
    candidates = rank_targets(model, scenario, branch.targets, state)
    taken = [scenario.steps[id_] for id_ in state.steps if id_ in scenario.steps]
    fresh = [c for c in candidates if not any(_are_alike(model, scenario, c.step, step) for step in taken)]
    sendable = [c for c in fresh if c.step.can_be_sent]
    if fix_failed:
        others = rank_targets(model, scenario, _other_fixes(scenario, state), state)
        candidates += [c for c in others if all(c.step is not known.step for known in candidates)]
        untried = (c for c in candidates if not any(_are_alike(model, scenario, c.step, s) for s in taken))
        # One agent's one turn after a failure may have answered something else.
        untried = (c for c in untried if c.target.count >= MIN_CHATS or _opens_a_branch(scenario, c.step))
        suitable = [c for c in untried if c.step.can_be_sent and _suits_answers(scenario, c.step, state)]
        sendable = [c for c in suitable if c in sendable] or suitable
    if due := [c for c in fresh if is_due(scenario, branch, c.step, state, fix_failed)]:
        sendable = due + [c for c in sendable if c in fresh]
        sendable.sort(key=lambda candidate: -candidate.score)
    stop = Move(candidates=candidates)
    if not scenario.is_on:
        return replace(stop, handoff="needs_agent")
    best = _choose(scenario, sendable, at_opening=not state.steps) if sendable else None
    if best is None or not (fix_failed or best in due or _is_foretold(model, scenario, branch, best, state)):
        reason = "needs_agent" if best else _reason_to_stop(here, branch, fresh, fix_failed)
        if reason == "needs_agent" and (question := _usual_question(model, scenario, taken)):
            return replace(stop, step=question, reply=question.reply.text)
        return replace(stop, handoff=reason)
    if skip and (past := _way_past(model, scenario, branch, best, state)):
        step, way = past
        passed = tuple(dict.fromkeys([best.step.id, step.id]))
        onward = follow(model, scenario, way, replace(state, steps=state.steps + passed))
        # A guess from the opening may spare a question, but it never ends the chat.
        if onward.step or step.kind == "advise":
            return replace(onward, skipped=passed + onward.skipped)
    return Move(best.step, best.reply, candidates=[best, *(c for c in candidates if c is not best)])


def _way_past(
    model: Model, scenario: Scenario, branch: Branch, best: Candidate, state: ChatState
) -> tuple[Step, Branch] | None:
    """A step that the opening has dealt with, from `best` on, and the branch that it implies."""
    if best.step.kind == "advise" and already_tried(model.knowledge, scenario, best.step, state.opening):
        return best.step, failed_branch(best.step)
    if best.step.kind == "ask":
        shortcut, chance = likeliest_shortcut(
            model.knowledge, model.skip_weights, scenario, branch, best.target, state.opening
        )
        if shortcut and chance >= SURE_SKIP:
            return shortcut.step, shortcut.branch
    return None
