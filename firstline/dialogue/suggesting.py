"""Ranking replies for an operator, in a chat that people have led so far."""

from dataclasses import dataclass, replace
from math import exp

from ..mining.chats import Turn
from ..mining.reading import ChatReader
from ..redaction import asked_details, redact
from ..transcripts import Transcript
from .beliefs import likeliest, suits_an_operator
from .deciding import MAX_CHARACTERS, decide
from .details import hear
from .model import Model, reply_id
from .state import ChatState

MAX_SUGGESTIONS = 5
SAME_STEP = 0.65
STEP_EVIDENCE = 15.0
"""Log odds for a scenario, for a unit of similarity between an agent's turn and its nearest step."""
OTHER_STEP = 0.01


@dataclass(frozen=True)
class Suggestion:
    replies: list[tuple[str, float]]
    handoff: bool


def _track(model: Model, state: ChatState, turn: Turn) -> tuple[ChatState, bool]:
    """The state after an agent's turn, and whether the turn is one that the bot knows."""
    knowledge = model.knowledge
    vector = knowledge.encoder.encode([turn.text])[0]
    scenarios = [model.scenarios[scenario_id] for scenario_id in state.hypotheses]
    matches = [
        (float(knowledge.profile(s, t).centre @ vector), s.id, t.id)
        for s in scenarios
        for t in s.steps.values()
    ]
    matches += [
        (float(knowledge.example(a.reply.text).vector @ vector), s.id, a.id)
        for s in scenarios
        for a in s.asides
    ]
    fit = {scenario.id: SAME_STEP for scenario in scenarios}
    for similarity, scenario_id, _ in matches:
        fit[scenario_id] = max(fit[scenario_id], similarity)
    weights = {id_: weight * exp(STEP_EVIDENCE * (fit[id_] - 1)) for id_, weight in state.hypotheses.items()}
    leader, total = max(weights, key=weights.__getitem__), sum(weights.values())
    similarity, _, step_id = max((match for match in matches if match[1] == leader), default=(0.0, "", ""))
    is_step = similarity > SAME_STEP and step_id in model.scenarios[leader].steps and step_id != state.step
    state = replace(state, hypotheses={id_: weight / total for id_, weight in weights.items()})
    return replace(state, steps=(*state.steps, step_id)) if is_step else state, similarity > SAME_STEP


def _details(model: Model, transcript: Transcript) -> dict[str, str]:
    state = ChatState()
    for message in transcript.messages:
        if message.role == "customer":
            state = hear(model, state, message.text[:MAX_CHARACTERS]).state
        elif message.role == "agent":
            state = replace(state, awaiting=asked_details(model.language, message.text))
    return state.details


def _where_it_stands(model: Model, transcript: Transcript) -> tuple[ChatState, str, bool]:
    """The state that the bot would be in, the words to answer, and whether it knows the way there."""
    [chat] = ChatReader(model.language, model.products).read([redact(transcript, model.language)])
    hypotheses, score = model.openings.read(model.knowledge.message(chat.opening))
    state = ChatState(
        opening=chat.opening,
        hypotheses=hypotheses,
        details=_details(model, transcript),
        declined=tuple(slot for request in chat.requests for slot in request.slots),
        greeted=True,
        model=model.id,
    )
    is_known = True
    for turn in chat.turns:
        state, is_known = _track(model, state, turn)
    if not state.steps:
        return replace(state, opening="", hypotheses={}), chat.opening, is_known
    current = {id_: p for id_, p in state.hypotheses.items() if state.step in model.scenarios[id_].steps}
    is_known = is_known and score >= model.record.openings.bar
    return replace(state, hypotheses=likeliest(current)), chat.turns[-1].answer, is_known


def _untaken_steps(model: Model, state: ChatState) -> dict[str, float]:
    """What else agents say in the likeliest scenario, for when no branch leads anywhere."""
    scenario = model.scenarios.get(next(iter(state.hypotheses), ""))
    return {
        reply_id(step.reply.text): OTHER_STEP * step.count / scenario.entry.count
        for step in (scenario.steps.values() if scenario else [])
        if scenario and step.id not in state.steps and suits_an_operator(step.reply)
    }


def suggest(model: Model, transcript: Transcript) -> Suggestion:
    """Follow the agent's turns through the scenarios, then decide on the customer's last words."""
    state, text, is_known = _where_it_stands(model, transcript)
    decision = decide(model, state, text)
    scores = _untaken_steps(model, state if state.steps else decision.state) | dict(decision.ranking)
    scores = {reply: score for reply, score in scores.items() if reply not in model.blocked}
    if not decision.call and (not (decision.handoff or decision.trace["action"] == "re-ask") or not scores):
        chosen = next((reply for reply in decision.replies if reply in scores), decision.replies[-1])
        best = max([decision.trace.get("confidence", 1.0), *scores.values()])
        scores = {chosen: best} | {reply: score for reply, score in scores.items() if reply != chosen}
    ranked = sorted(scores, key=lambda reply: -scores[reply])[:MAX_SUGGESTIONS]
    return Suggestion(
        [(model.text(reply, decision), round(scores[reply], 4)) for reply in ranked],
        handoff=decision.handoff is not None or not is_known,
    )
