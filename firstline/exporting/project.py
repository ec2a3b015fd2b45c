"""Turning flows into Rasa's rules, stories, forms and responses."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any

from ..dialogue import Model
from ..mining.scenario import Reply
from ..mining.slots import COLLECTABLE, fill
from .flows import Flow, Node, is_exportable
from .intents import Intents
from .texts import Names, as_response

Steps = list[dict[str, Any]]

SMALL_TALK = {"greet": "ask_problem", "thank": "farewell", "request_person": "handoff"}
PHRASES = ("handoff", "resolved", "farewell", "ask_problem")
WHOLE_STORIES = 30
"""Paths multiply. A scenario's later stories stop at the first step that an earlier one has been through."""


@dataclass
class Project:
    language: str
    scenarios: int = 0
    examples: dict[str, list[str]] = field(default_factory=dict)
    responses: dict[str, str] = field(default_factory=dict)
    forms: dict[str, tuple[str, ...]] = field(default_factory=dict)
    rules: list[dict[str, Any]] = field(default_factory=list)
    stories: list[dict[str, Any]] = field(default_factory=list)

    def counts(self) -> dict[str, int]:
        return {
            "scenario": self.scenarios,
            "intent": len(self.examples),
            "response": len(self.responses),
            "rule": len(self.rules),
            "form": len(self.forms),
        }


def _actions(*names: str) -> Steps:
    return [{"action": name} for name in names]


def _any_of(intents: list[str]) -> dict[str, Any]:
    return {"intent": intents[0]} if len(intents) == 1 else {"or": [{"intent": name} for name in intents]}


def _form_starts(form: str) -> Steps:
    return [{"action": form}, {"active_loop": form}]


def _form_ends() -> Steps:
    return [{"active_loop": None}, {"slot_was_set": [{"requested_slot": None}]}]


class _Builder:
    """Every step of a scenario has a response of its own, so the last response tells where a chat stands."""

    def __init__(self, model: Model) -> None:
        self._model, self._intents = model, Intents(model)
        phrases, asks = (f"utter_{name}" for name in PHRASES), (f"utter_ask_{slot}" for slot in COLLECTABLE)
        self._names = Names("utter_default", *phrases, *asks)
        self.project = Project(model.settings.language_code)
        # Rasa says this wherever no rule fits.
        self.project.responses["utter_default"] = self._phrase("handoff")
        self._rule("Hand off what is not understood", [{"intent": "nlu_fallback"}, *self._say("handoff")])
        for intent in self._intents.known(*SMALL_TALK):
            self._rule(intent, [self._hear([intent]), *self._say(SMALL_TALK[intent])])
        for scenario in model.scenarios.values():
            if opening := self._intents.of_opening(scenario):
                self._add(Flow(model, self._intents, scenario), opening)

    def _add(self, flow: Flow, opening: list[str]) -> None:
        self.project.scenarios += 1
        self._rule(opening[0], [self._hear(opening), *self._enter(flow, flow.first)])
        for node in flow.nodes.values():
            asked = self._speak(flow, node)
            for intents, target in node.ways:
                steps = [*asked, self._hear(intents), *self._enter(flow, target)]
                self._rule(f"{intents[0]} after {asked[0]['action']}", steps)
            for intents, aside in node.asides:
                # Saying the step again is what lets its rules apply again.
                answer = (
                    [*self._reply(aside.id, intents[0], aside.reply), *asked]
                    if aside
                    else self._enter(flow, flow.handoff)
                )
                self._rule(f"{intents[0]} after {asked[0]['action']}", [*asked, self._hear(intents), *answer])
        for number, steps in enumerate(self._paths(flow, opening[0]), start=1):
            self.project.stories.append({"story": f"{opening[0]} {number}", "steps": steps})

    def _paths(self, flow: Flow, opening: str) -> Iterator[Steps]:
        seen: set[Node] = set()
        written = 0
        waiting: list[tuple[Steps, Node]] = [([{"intent": opening}], flow.first)]
        while waiting:
            steps, node = waiting.pop()
            form = self._form(flow, node)
            steps = [
                *steps,
                *([*_form_starts(form), *_form_ends()] if form else []),
                *self._speak(flow, node),
            ]
            if not node.ways or (node in seen and written >= WHOLE_STORIES):
                written += 1
                yield steps
            else:
                seen.add(node)
                waiting += [([*steps, {"intent": intents[0]}], target) for intents, target in node.ways[::-1]]

    def _enter(self, flow: Flow, node: Node) -> Steps:
        form = self._form(flow, node)
        return _form_starts(form) if form else self._speak(flow, node)

    def _form(self, flow: Flow, node: Node) -> str | None:
        """The form that collects what a node needs. Rasa passes over the slots that are filled."""
        if not node.needs:
            return None
        if node.step:
            form = self._names.of(("form", flow.scenario.id, node.step.id), "before", node.step.title, "form")
        else:
            form = self._names.of(node.needs, "handoff", " ".join(node.needs), "form")
        if form not in self.project.forms:
            self.project.forms[form] = node.needs
            steps = [*_actions(form), *_form_ends(), *self._speak(flow, node)]
            self.project.rules.append(
                {"rule": f"End {form}", "condition": [{"active_loop": form}], "steps": steps}
            )
            self.project.responses |= {f"utter_ask_{slot}": self._request(slot) for slot in node.needs}
        return form

    def _request(self, slot: str) -> str:
        request, phrases = self._model.record.requests.get(slot), self._model.language.phrases
        if request and is_exportable(request):
            return as_response(request.text)
        return as_response(fill(phrases["ask_details"], {"details": phrases[f"slot_{slot}"]}))

    def _speak(self, flow: Flow, node: Node) -> Steps:
        if node.step is None:
            return self._say(node.phrase or "handoff")
        said = self._reply((flow.scenario.id, node.step.id), node.step.title, node.step.reply)
        return said + self._say("handoff") if node.step.hands_off else said

    def _reply(self, owner: object, title: str, reply: Reply) -> Steps:
        name = self._names.of((owner, reply.text), "utter", title)
        warning = [self._model.language.phrases["warning"]] * ("destructive" in reply.concerns)
        self.project.responses[name] = as_response("\n\n".join([*warning, reply.text]))
        return _actions(name)

    def _say(self, phrase: str) -> Steps:
        self.project.responses[f"utter_{phrase}"] = self._phrase(phrase)
        return _actions(f"utter_{phrase}")

    def _phrase(self, phrase: str) -> str:
        return as_response(self._model.language.phrases[phrase])

    def _hear(self, intents: list[str]) -> dict[str, Any]:
        self.project.examples |= {intent: self._intents.examples[intent] for intent in intents}
        return _any_of(intents)

    def _rule(self, name: str, steps: Steps) -> None:
        self.project.rules.append({"rule": name, "steps": steps})


def build_project(model: Model) -> Project:
    return _Builder(model).project
