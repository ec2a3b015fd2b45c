"""A scenario as people and other programs read it."""

from typing import Any

from ..mining.scenario import Branch, Scenario, Step

LABEL_CHOICES = 10


def _label(step: Step, branch: Branch) -> str:
    if branch.answer != "other":
        return {"yes": "worked", "no": "failed"}[branch.answer] if step.kind == "advise" else branch.answer
    return min(branch.examples[:LABEL_CHOICES], key=len) if len(step.branches) > 1 else "any"


def _describe_step(scenario: Scenario, step: Step) -> dict[str, Any]:
    return step.dict(
        include={"id", "kind", "title", "count", "optional", "needs", "reliability", "efficiency"}
    ) | {
        "reply": step.reply.text,
        "status": step.reply.status,
        "concerns": step.reply.concerns,
        "action": step.binding and step.binding.action,
        "branches": [
            {"answer": _label(step, branch), "step": target.step, "count": target.count}
            for branch in step.branches
            for target in branch.targets
        ],
        "asides": [
            {"question": questions[0], "reply": aside.reply.text, "status": aside.reply.status}
            for aside in scenario.asides
            if (questions := [text for text, asked_at in aside.questions.items() if asked_at == step.id])
        ],
    }


def _in_reading_order(scenario: Scenario) -> list[Step]:
    ordered: dict[str, Step] = {}
    waiting = [*reversed(scenario.steps), *(target.step for target in reversed(scenario.entry.targets))]
    while waiting:
        step = scenario.steps.get(waiting.pop())
        if step and step.id not in ordered:
            ordered[step.id] = step
            waiting += reversed([target.step for target in step.targets()])
    return list(ordered.values())


def describe_scenario(scenario: Scenario) -> dict[str, Any]:
    return scenario.dict(include={"id", "title", "transcripts", "frame", "is_on"}) | {
        "steps": [_describe_step(scenario, step) for step in _in_reading_order(scenario)],
        "paths": [path.dict() for path in scenario.paths],
    }
