"""When a bound step is due, and the call of its action as a value."""

from dataclasses import replace

from ..mining.scenario import END, Branch, Scenario, Step
from .state import Call, ChatState, Decision, say

AGREEMENT, AGREEMENT_AFTER_FAILED_FIX = 0.75, 0.5


def is_due(scenario: Scenario, branch: Branch, step: Step, state: ChatState, fix_failed: bool) -> bool:
    """Whether agents agree on doing what the step's action does, whichever way it then turns out."""
    if step.binding is None:
        return False
    steps = scenario.steps.values()
    same = {other.id for other in steps if other.binding and other.binding.action == step.binding.action}
    same |= {sequel.step for sequel in step.binding.results.values() if sequel.step}
    asking_first = {
        other.id for other in steps if other.kind == "ask" and same & scenario.reachable_from(other.id)
    }
    counted = [
        t for t in branch.targets if t.step != END and t.step not in {*state.steps, *asking_first - same}
    ]
    agreeing = sum(target.count for target in counted if target.step in same)
    share = AGREEMENT_AFTER_FAILED_FIX if fix_failed else AGREEMENT
    return agreeing > share * sum(target.count for target in counted)


def call(state: ChatState, step: Step) -> Decision:
    """Nothing runs here. Whoever serves the chat runs the action and passes its result to `conclude`."""
    assert step.binding
    action = step.binding.action
    state = replace(state, reply=None, calling=action, calls=(*state.calls, action))
    slots = {"problem": state.opening} | state.details
    decision = say(state, "call", step=step.id, calls=action)
    return replace(decision, call=Call(action, slots, step.binding.timeout))
