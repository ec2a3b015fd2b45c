"""Ranking replies for an operator, in a chat that people have led so far."""

from dataclasses import dataclass, replace

from ..mining.chats import Turn
from ..mining.reading import ChatReader
from ..redaction import redact
from ..transcripts import Transcript
from .beliefs import likeliest
from .deciding import decide
from .model import Model
from .state import ChatState

MAX_SUGGESTIONS = 5
SAME_STEP = 0.65
STEP_NOT_IN_SCENARIO = 0.1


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
        (float(knowledge.profile(scenario, step).centre @ vector), step.id)
        for scenario in scenarios
        for step in scenario.steps.values()
    ] + [(float(knowledge.example(a.reply.text).vector @ vector), a.id) for s in scenarios for a in s.asides]
    similarity, step_id = max(matches)
    if similarity < SAME_STEP:
        return state, False
    holders = {s.id for s in scenarios if step_id in s.steps}
    if not holders or step_id == state.step:
        return state, True
    hypotheses = {
        scenario_id: weight * (1 if scenario_id in holders else STEP_NOT_IN_SCENARIO)
        for scenario_id, weight in state.hypotheses.items()
    }
    return replace(state, hypotheses=hypotheses, steps=(*state.steps, step_id)), True


def suggest(model: Model, transcript: Transcript) -> Suggestion:
    """Follow the agent's turns through the scenarios, then decide on the customer's last words."""
    [chat] = ChatReader(model.language, model.products).read([redact(transcript, model.language)])
    hypotheses, score = model.openings.read(model.knowledge.message(chat.opening))
    state = ChatState(opening=chat.opening, hypotheses=likeliest(hypotheses), greeted=True, model=model.id)
    on_known_ground = True
    for turn in chat.turns:
        state, on_known_ground = _track(model, state, turn)
    if state.steps:
        current = {
            id_: weight
            for id_, weight in state.hypotheses.items()
            if state.step in model.scenarios[id_].steps
        }
        decision = decide(model, replace(state, hypotheses=likeliest(current)), chat.turns[-1].answer)
    else:
        decision = decide(model, state.afresh(), chat.opening)
    sent = [] if decision.handoff or decision.trace["action"] == "re-ask" else decision.replies[:1]
    scores = {reply: score for reply, score in decision.ranking if reply not in model.blocked}
    for reply in sent:
        scores[reply] = max([decision.trace.get("confidence", 1.0), *scores.values()])
    ranked = sorted(scores, key=lambda reply: (reply not in sent, -scores[reply])) or decision.replies
    is_new = bool(chat.turns) and (score < model.record.openings.bar or not on_known_ground)
    return Suggestion(
        [(model.reply_text(reply), round(scores.get(reply, 0.0), 4)) for reply in ranked[:MAX_SUGGESTIONS]],
        handoff=decision.handoff is not None or is_new,
    )
