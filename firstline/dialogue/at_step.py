"""Deciding on a message that follows a step."""

from dataclasses import replace

from ..language import Language, asks, main_clauses, normalise, stated_answer
from ..mining.scenario import Aside, Prelude, Step, content_id
from .answers import topic_of
from .at_opening import TOO_SHORT_TO_TELL, at_opening
from .beliefs import Beliefs
from .collecting import leave
from .model import Model, reply_id
from .moves import MAX_REASKS, act, answer_aside, explained, finish, idle, reask
from .other_problems import is_other_problem
from .state import ChatState, Decision, say
from .utterances import closeness


def _after_prelude(model: Model, state: ChatState, text: str, prelude: Prelude) -> Decision:
    """Put the question to a customer who knows how to answer it, and explain to one who does not."""
    state = replace(state, in_prelude=False)
    language, beliefs = model.language, Beliefs.after_answer(model, state, text, 0)
    # The customer may go straight on to the real answer, but a yes or a no here is about knowing how.
    about_knowing = stated_answer(language, text) or language.has(text, "know_how_answer", "unsure")
    knows_how = not (asks(language, text) or language.has(text, "no", "negation"))
    # A plain "No, I don't know" resembles other side questions, but it is about this one.
    names_topic = bool(topic_of(language, language.without(text, "no", "know_how_answer")))
    is_aside = isinstance(beliefs.best()[0].move, Aside) and not knows_how and names_topic
    if (is_aside or not about_knowing) and (decision := act(model, state, beliefs)):
        return explained(decision, beliefs)
    state = replace(state, misses=0)
    if knows_how:
        return say(state, "step", reply_id(prelude.question.text), step=state.step)
    how_to = [
        aside
        for aside in model.scenarios[next(iter(state.hypotheses))].asides
        for question, step in aside.questions.items()
        if step == state.step and language.has(question, "asks_how", "unsure")
    ]
    if not how_to:
        return leave(model, state, "unknown_branch")
    # Not to know is to ask the prelude's own question back.
    knowledge, asked = model.knowledge, model.knowledge.message(prelude.reply.text)
    return answer_aside(
        model, state, max(how_to, key=lambda a: closeness(asked, knowledge.examples(a.questions)))
    )


def _tells_know_how(language: Language, text: str) -> list[bool]:
    """For each clause, whether it is like "I know how to check that", which is no yes to the check itself."""
    if asks(language, text) or not language.has(text, "asks_how"):
        return [False]
    return [
        language.has(clause, "know_how_answer") and not language.has(clause, "negation")
        for clause in main_clauses(language, text)
    ]


def _put_again(state: ChatState, step: Step) -> Decision:
    if state.misses >= MAX_REASKS or not (step.prelude and step.prelude.question.can_be_sent):
        return reask(state, "ask_yes_no", "not_understood")
    return say(
        replace(state, misses=state.misses + 1), "step", reply_id(step.prelude.question.text), step=step.id
    )


def _is_resent(model: Model, state: ChatState, text: str) -> bool:
    """A sentence that arrives twice answers the first question only."""
    is_same = content_id("", normalise(text)) == state.last_answer
    return is_same and model.pending_step(state).kind == "ask" and len(model.language.stems(text)) > 1


def _when_unsure(model: Model, state: ChatState, text: str) -> Decision:
    language, step = model.language, model.pending_step(state)
    is_polite = language.only(text, "goodbye", "thanks", "acknowledgement")
    if step.kind in ("explain", "act"):
        if is_polite or model.results.read(text) == "resolved":
            return finish(state)
        if is_other_problem(model, text, state.hypotheses):
            return at_opening(model, state.afresh(), text)
    if (
        step.kind == "advise"
        and is_polite
        and language.has(text, "goodbye", *["thanks"] * bool(state.misses))
    ):
        return finish(state)
    if step.prelude and any(_tells_know_how(language, text)):
        return _put_again(state, step)
    if asks(language, text):
        return reask(state, "ask_again", "not_understood")
    # Whoever misses the question twice, or just says the same again, may not know how to answer it.
    is_lost = state.misses == MAX_REASKS - 1 or (not state.misses and _is_resent(model, state, text))
    is_untold = not state.asides and step.id not in state.preludes
    if step.prelude and step.prelude.can_be_sent and is_lost and is_untold:
        state = replace(state, in_prelude=True, preludes=(*state.preludes, step.id), misses=MAX_REASKS)
        return say(state, "prelude", reply_id(step.prelude.reply.text), step=step.id)
    phrase = "ask_result" if step.kind == "advise" else "ask_yes_no" if step.is_yes_or_no else "ask_again"
    return reask(state, phrase, "not_understood")


def _taken_back(model: Model, state: ChatState, text: str) -> ChatState | None:
    """The state at the last question, after "Sorry, I meant yes"."""
    language = model.language
    if not language.has(text, "meant") or not language.only(
        language.without(text, "meant", "correction"), "yes", "no"
    ):
        return None
    asked = model.scenarios[next(iter(state.hypotheses))].steps.get(state.previous_step)
    if asked is None or asked.kind != "ask":
        return None
    holders = {id_: p for id_, p in state.hypotheses.items() if asked.id in model.scenarios[id_].steps}
    return replace(
        state, steps=state.steps[:-1], hypotheses=holders, reply=reply_id(asked.reply.text), misses=0
    )


def at_step(model: Model, state: ChatState, text: str, intent: str | None) -> Decision:
    language, step = model.language, model.pending_step(state)
    is_bare = language.only(text, "yes", "no")
    if language.only(text, "wait", "greeting") and not is_bare:
        return idle(state, "waiting")
    if (earlier := _taken_back(model, state, text)) is not None:
        return at_step(model, earlier, language.without(text, "meant", "correction"), None)
    is_solved = language.has(text, "solved") and language.only(text, "solved", "thanks")
    if step.kind == "ask" and is_solved and language.has(step.reply.text, "suggestion"):
        return finish(state, resolved=True)
    if state.in_prelude and step.prelude:
        return _after_prelude(model, state, text, step.prelude)
    if step.prelude and all(_tells_know_how(language, text)):
        return _put_again(state, step)
    beliefs = Beliefs.after_answer(model, state, text, stated_answer(language, text) * is_bare)
    words = normalise(text)
    decision = act(model, state, beliefs) if words and not _is_resent(model, state, text) else None
    is_short = len(words.split()) <= TOO_SHORT_TO_TELL
    if decision is None and step.kind == "ask" and intent in ("affirm", "deny") and is_short:
        beliefs = Beliefs.after_answer(model, state, text, 1 if intent == "affirm" else -1)
        decision = act(model, state, beliefs)
    if decision and decision.state.steps != state.steps:
        decision = replace(decision, state=replace(decision.state, last_answer=content_id("", words)))
    return explained(decision or _when_unsure(model, state, text), beliefs)
