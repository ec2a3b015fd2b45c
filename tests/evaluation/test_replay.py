"""Recorded chats whose right verdict is plain, against a bot that knows three problems."""

import pytest

from firstline.dialogue import Settings, train
from firstline.evaluation.playing import Player, recalibrated
from firstline.mining.binding import Binding
from firstline.transcripts import Message, Transcript

OPENING = "my printer won't print anything"
LIGHT = "Is the light on the printer's front on?"
QUEUE = "Cancel the jobs in the print queue, then print again."
CABLE = "Plug the power cable of the printer into the wall socket."
WORKED = "that worked, thanks"


@pytest.fixture
def play(tidy_model):
    def play(*texts, outcome=None):
        messages = tuple(Message(("customer", "agent")[at % 2], text) for at, text in enumerate(texts))
        [verdict] = Player(tidy_model, [Transcript("held-out", messages, outcome)]).play(tidy_model)
        return verdict

    return play


@pytest.mark.parametrize(
    ("texts", "ending", "reason"),
    [
        ([OPENING, LIGHT, "yes", QUEUE, WORKED, "Great, have a nice day!"], "finished", None),
        (
            [OPENING, LIGHT, "yes", QUEUE, "still broken", "I have ordered a new printer."],
            "started",
            "fixes_exhausted",
        ),
        (
            ["how many days of annual leave remain for contractors?", "Ask your manager."],
            "at_once",
            "new_problem",
        ),
        ([OPENING, LIGHT, "yes", CABLE, WORKED], "wrong", "wrong_branch"),
        ([OPENING, LIGHT], "unjudged", "record_ends"),
        (
            [OPENING, LIGHT, "yes", "Replace the toner cartridge with a full one.", WORKED],
            "unjudged",
            "other_fix",
        ),
        (
            [
                OPENING,
                "Can you open ordinary websites?",
                "yes",
                "Choose the backup gateway in the VPN client.",
            ],
            "wrong",
            "wrong_problem",
        ),
    ],
)
def test_endings(play, texts, ending, reason):
    verdict = play(*texts)
    assert (verdict.ending, verdict.reason) == (ending, reason)


def test_a_mistake_shows_what_the_agent_said(play):
    verdict = play(OPENING, LIGHT, "yes", CABLE, WORKED)
    assert "print queue" in verdict.lines[-1].text
    assert verdict.agent_said == CABLE


def test_a_question_that_the_agent_skipped_gets_the_implied_answer(play):
    verdict = play(OPENING, CABLE, WORKED)
    assert (verdict.ending, verdict.implied_answers) == ("finished", 1)
    assert [line.text for line in verdict.lines if line.speaker == "stand-in"] == ["no"]


def test_the_answer_to_a_question_that_the_bot_skipped_is_never_said(play):
    verdict = play(OPENING, "Which floor are you on?", "the third", LIGHT, "yes", QUEUE, WORKED)
    assert verdict.ending == "finished"
    assert "the third" not in [line.text for line in verdict.lines]


def test_ending_before_the_agents_deed_is_wrong(play):
    deed = "I have refunded the $20 to your card."
    verdict = play(OPENING, LIGHT, "yes", deed, "ok", QUEUE, WORKED)
    assert (verdict.ending, verdict.reason, verdict.agent_said) == ("wrong", "ended_early", deed)


BINDING = Binding(action="action_clear_queue", needs=[], fills=[], results={}, timeout=1)


@pytest.mark.parametrize(
    ("decided", "value", "stop", "mistake"),
    [("binding", BINDING, "action", "needless_action"), ("hands_off", True, "needs_agent", "wrong_branch")],
)
def test_a_step_that_ends_the_bots_part_is_judged_too(
    play, tidy_model, monkeypatch, decided, value, stop, mistake
):
    [step] = (
        s for each in tidy_model.scenarios.values() for s in each.steps.values() if "queue" in s.reply.text
    )
    monkeypatch.setattr(step, decided, value)
    right, wrong = (play(OPENING, LIGHT, "yes", fix, WORKED) for fix in (QUEUE, CABLE))
    assert (right.ending, right.reason) == ("started", stop)
    assert (wrong.ending, wrong.reason) == ("wrong", mistake)


def test_silence_finishes_without_confirming(play):
    verdict = play(OPENING, LIGHT, "yes", QUEUE)
    assert (verdict.ending, verdict.is_confirmed) == ("finished", False)
    assert play(OPENING, LIGHT, "yes", QUEUE, outcome="unresolved").ending == "unjudged"


def test_recalibrating_gives_the_model_that_training_would(tidy_model, tidy_transcripts):
    retrained = train(tidy_transcripts, Settings(error_rate=0.2))
    assert retrained.record.answers != tidy_model.record.answers
    assert next(recalibrated(tidy_model, [0.2], answers_per_chat=1.0)).record == retrained.record
