"""The decision function: from a chat's state and a message to replies or a handoff."""

from dataclasses import replace
from typing import Any

from ..language import asking_sentence, asks, normalise, stated_answer, wants_person
from ..mining.scenario import Aside, Prelude, Step, content_id
from .beliefs import Beliefs, likeliest
from .model import Model, reply_id
from .state import ChatState, Decision, Reason, hand_off

MAX_REASKS = 2
MAX_IDLE = 5
MAX_SAME_ASIDE = 2
MAX_CHARACTERS = 2000
"""Of a longer message, only this much is read."""
MAX_OPENING = 1000
TOO_SHORT_TO_TELL = 2


def _say(state: ChatState, action: str, *replies: str, **why: Any) -> Decision:
    return Decision(replies, state, {"action": action, **why})


def _reask(state: ChatState, phrase: str, reason: Reason) -> Decision:
    if state.misses >= MAX_REASKS:
        return hand_off(state, reason)
    return _say(replace(state, misses=state.misses + 1), "re-ask", phrase)


def _idle(state: ChatState, *replies: str) -> Decision:
    if state.idle >= MAX_IDLE:
        return hand_off(state, "loop")
    return _say(replace(state, idle=state.idle + 1), "wait", *replies)


def _answer_aside(model: Model, state: ChatState, aside: Aside) -> Decision:
    if state.asides.count(aside.id) >= MAX_SAME_ASIDE:
        return hand_off(state, "loop")
    replies = [reply_id(aside.reply)]
    # Resume, unless the side answer ends on a question of its own.
    if (
        state.reply
        and _pending(model, state).kind == "ask"
        and not asking_sentence(model.language, aside.reply)
    ):
        replies.append(state.reply)
    return _say(replace(state, asides=(*state.asides, aside.id)), "aside", *replies, step=aside.id)


def _after_prelude(model: Model, state: ChatState, text: str, prelude: Prelude) -> Decision:
    """Put the question to a customer who knows how to answer it, and explain to one who does not."""
    state = replace(state, in_prelude=False)
    language, beliefs = model.language, Beliefs.after_answer(model, state, text, 0)
    # The customer may go straight on to the real answer, but a yes or a no here is about knowing how.
    about_knowing = stated_answer(language, text) or language.has(text, "know_how_answer", "unsure")
    knows_how = not (asks(language, text) or language.has(text, "no", "negation"))
    is_aside = isinstance(beliefs.best()[0].move, Aside) and not knows_how
    if (is_aside or not about_knowing) and (decision := _act(model, state, beliefs)):
        return _explained(decision, beliefs)
    if knows_how:
        return _say(replace(state, misses=0), "step", reply_id(prelude.question), step=state.step)
    asides = model.scenarios[next(iter(state.hypotheses))].asides
    how_to = [
        aside
        for aside in asides
        for question, step in aside.questions.items()
        if step == state.step and model.language.has(question, "asks_how", "unsure")
    ]
    if not how_to:
        return hand_off(state, "unknown_branch")
    return _answer_aside(model, replace(state, misses=0), max(how_to, key=how_to.count))


def _act(model: Model, state: ChatState, beliefs: Beliefs) -> Decision | None:
    """Do the likeliest thing, if it is likely enough."""
    best, confidence = beliefs.best()
    if best.move is None or confidence < beliefs.bar(best):
        return None
    state = replace(state, misses=0, idle=0)
    if isinstance(best.move, Aside):
        return _answer_aside(model, state, best.move)
    move = best.move
    if move.handoff:
        return hand_off(state, move.handoff)
    if move.step is None or move.reply is None:
        fixed = _pending(model, state).kind == "advise"
        return _say(state.afresh(), "resolved" if fixed else "end", "resolved" if fixed else "farewell")
    state = replace(
        state,
        hypotheses=likeliest(best.support),
        steps=(*state.steps, *move.skipped, move.step.id),
        reply=reply_id(move.reply),
        asides=(),
    )
    return _say(state, "step", reply_id(move.reply), step=move.step.id, title=move.step.title)


def _explained(decision: Decision, beliefs: Beliefs, **why: Any) -> Decision:
    return replace(decision, trace=decision.trace | beliefs.explain() | why, ranking=beliefs.ranking())


def _pending(model: Model, state: ChatState) -> Step:
    return model.scenarios[next(iter(state.hypotheses))].steps[state.step]


def _open(model: Model, state: ChatState, text: str, intent: str | None) -> Decision:
    language = model.language
    if language.only(text, "greeting", "wait"):
        return _idle(state, "ask_problem")
    if language.only(text, "thanks", "goodbye") or (state.greeted and language.only(text, "acknowledgement")):
        return _idle(state, "farewell")
    # Earlier words that were too vague may help, or may be noise.
    readings = [
        (opening, *model.openings.read(model.knowledge.message(opening)))
        for opening in dict.fromkeys([text[:MAX_OPENING], f"{state.opening} {text}".strip()[-MAX_OPENING:]])
    ]
    opening, hypotheses, score = max(readings, key=lambda reading: reading[2])
    state = replace(state, opening=opening, hypotheses=likeliest(hypotheses))
    beliefs, bar = Beliefs.at_opening(model, state), model.record.openings.bar
    if score >= bar:
        decision = _act(model, state, beliefs) or _reask(state, "ask_more", "not_understood")
    elif intent in ("greet", "thanks", "goodbye"):
        decision = _idle(state.afresh(), "ask_problem" if intent == "greet" else "farewell")
    elif len(language.stems(text)) <= TOO_SHORT_TO_TELL:
        decision = _reask(state, "ask_more", "new_problem")
    else:
        decision = hand_off(state, "new_problem")
    return _explained(decision, beliefs, opening_score=round(score, 3), opening_score_needed=round(bar, 3))


def _continue(model: Model, state: ChatState, text: str, intent: str | None) -> Decision:
    language, step = model.language, _pending(model, state)
    is_bare = language.only(text, "yes", "no")
    if language.only(text, "wait", "greeting") and not is_bare:
        return _idle(state, "waiting")
    if language.has(text, "never_mind") and not language.has(text, "unsolved"):
        return _say(state.afresh(), "end", "farewell")
    if state.in_prelude and step.prelude:
        return _after_prelude(model, state, text, step.prelude)
    beliefs = Beliefs.after_answer(model, state, text, stated_answer(language, text) * is_bare)
    heard = content_id("", normalise(text))
    # A sentence that arrives twice answers the first question only.
    is_resent = heard == state.last_answer and step.kind == "ask" and len(language.stems(text)) > 1
    decision = _act(model, state, beliefs) if normalise(text) and not is_resent else None
    if decision and decision.trace["action"] == "step":
        decision = replace(decision, state=replace(decision.state, last_answer=heard))
    if (
        decision is None
        and intent in ("affirm", "deny")
        and len(normalise(text).split()) <= TOO_SHORT_TO_TELL
    ):
        beliefs = Beliefs.after_answer(model, state, text, 1 if intent == "affirm" else -1)
        decision = _act(model, state, beliefs) if step.kind == "ask" else None
    if decision is None:
        leaves = language.only(text, "goodbye", "thanks") and (state.misses or language.has(text, "goodbye"))
        if leaves and step.kind != "ask":
            decision = _say(state.afresh(), "end", "farewell")
        elif step.prelude and state.misses == MAX_REASKS - 1 and not (asks(language, text) or state.asides):
            state = replace(state, in_prelude=True, misses=MAX_REASKS)
            decision = _say(state, "prelude", reply_id(step.prelude.reply), step=step.id)
        elif asks(language, text) or not step.is_yes_or_no:
            decision = _reask(state, "ask_again", "not_understood")
        else:
            decision = _reask(
                state, "ask_result" if step.kind == "advise" else "ask_yes_no", "not_understood"
            )
    return _explained(decision, beliefs)


def decide(model: Model, state: ChatState, text: str, intent: str | None = None) -> Decision:
    """What to do about a customer's message. `intent` is the classifier's, if it is confident."""
    if state.handed_off:
        return _say(state, "with_team", "with_team")
    if state.model != model.id:
        if state.steps:
            return hand_off(state, "internal_error")
        state = replace(state.afresh(), model=model.id)
    text = text[:MAX_CHARACTERS].strip()
    decision = (_continue if state.steps else _open)(model, state, text, intent)
    understood = decision.trace["action"] in ("step", "aside", "resolved")
    if wants_person(model.language, text) or (intent == "request_person" and not understood):
        decision = replace(hand_off(state, "person_requested"), ranking=decision.ranking)
    elif model.language.has(text, "frustration") or (intent == "frustration" and not understood):
        decision = replace(hand_off(state, "frustration"), ranking=decision.ranking)
    if not state.greeted and not decision.handoff:
        state = replace(decision.state, greeted=True)
        decision = replace(decision, replies=("greeting", *decision.replies), state=state)
    return decision
