"""What the miner finds, and how the settings act on it."""

import json
from dataclasses import replace
from pathlib import Path
from random import Random

import pytest
from sklearn.metrics import adjusted_rand_score

from firstline.dialogue import Model, Settings, train
from firstline.errors import FirstlineError
from firstline.mining.scenario import wording_id

KETTLE = ["my kettle won't boil", "the kettle does not heat the water", "kettle stays cold"]
DESCALE, FUSE = "Descale the kettle with vinegar.", "Replace the fuse in the plug."
WORKED, FAILED = ["works now, thanks", "that fixed it"], ["thanks, still broken", "no change"]
TOASTER = (
    12,
    ["the toaster burns my bread", "toast always comes out burnt", "my toaster burns everything"],
    ["Is the dial above three?", "Is the dial set above three?"],
    ["yes", "Yes, it is above three"],
    "Turn the dial down to two.",
    WORKED,
)


@pytest.fixture(scope="module")
def kitchen(chats):
    """Agents mostly start with a fix that seldom works."""
    return chats(
        (5, KETTLE, DESCALE, WORKED), (20, KETTLE, DESCALE, FAILED), (6, KETTLE, FUSE, WORKED), TOASTER
    )


def test_the_demos_steps_agree_with_their_labels(demo):
    rows = map(json.loads, (Path(__file__).parents[2] / "benchmarks/helpdesk/labels.jsonl").open())
    labels = {wording_id(row["text"]): row["labels"][0] for row in rows if row["labels"] != ["other"]}
    steps = [step for scenario in demo.scenarios.values() for step in scenario.steps.values()]
    pairs = [(labels[w], step.id) for step in steps for w in step.reply.variants if w in labels]
    assert len(pairs) > 250
    assert adjusted_rand_score(*zip(*pairs, strict=True)) > 0.85
    assert 11 <= len(demo.scenarios) <= 16


def test_advice_for_windows_and_for_a_mac_stays_apart(customer_of, demo):
    windows, mac = (
        customer_of(demo).say("the vpn won't connect", "yes", "yes", os) for os in ("Windows", "Mac")
    )
    assert "Start menu" in windows and "Applications" in mac


def test_paths_have_their_three_measures_and_outcomes_come_from_closing_words(kitchen):
    model = train(kitchen, Settings())
    assert model.record.outcomes == {"resolved": 23, "unresolved": 20, "unknown": 0}
    kettle = model.describe_scenarios()[0]
    assert "kettle" in kettle["title"].lower()
    often, seldom = kettle["paths"]
    assert (often["frequency"], often["reliability"], often["efficiency"]) == (25 / 31, 6 / 27, 1)
    assert (seldom["frequency"], seldom["reliability"]) == (6 / 31, 7 / 8)


def test_an_outcome_field_overrules_the_closing_words(kitchen):
    model = train([replace(chat, outcome="unresolved") for chat in kitchen], Settings())
    assert model.record.outcomes["resolved"] == 0


@pytest.mark.parametrize(("weight", "first", "second"), [(3.0, FUSE, DESCALE), (0.0, DESCALE, FUSE)])
def test_the_weights_choose_between_the_usual_fix_and_the_one_that_works(
    kitchen, customer_of, weight, first, second
):
    customer = customer_of(train(kitchen, Settings(reliability_weight=weight)))
    assert first in customer.say("my kettle does not boil")
    assert second in customer.say("still cold")


def test_an_answer_that_no_transcript_has_is_handed_off(kitchen, customer_of):
    customer = customer_of(train(kitchen, Settings()))
    customer.say("my toaster burns the toast", "no")
    assert customer.handoff == "unknown_branch"


def test_a_lower_error_rate_raises_the_bars(demo, demo_transcripts):
    careful = train(demo_transcripts, Settings(error_rate=0.01))
    assert careful.branch_bar > demo.branch_bar and careful.record.openings.bar > demo.record.openings.bar


def test_the_same_transcripts_in_any_order_give_the_same_model(demo, demo_transcripts):
    assert train(Random(1).sample(demo_transcripts, len(demo_transcripts)), Settings()).id == demo.id


def test_a_saved_model_answers_as_before(demo, customer_of, tmp_path):
    demo.save(tmp_path)
    messages = ("second monitor is black", "it has a blue light")
    assert customer_of(Model.load(tmp_path)).say(*messages) == customer_of(demo).say(*messages)


def test_a_model_of_another_format_is_refused(demo, tmp_path):
    demo.save(tmp_path)
    (tmp_path / "dialogue.json").write_text('{"format": 99}')
    with pytest.raises(FirstlineError, match="format 99"):
        Model.load(tmp_path)


def test_a_usual_answer_is_no_emergency(chats, customer_of):
    smells = ["yes, there is a burning smell", "I do notice a burning smell"]
    model = train(
        chats((12, TOASTER[1], "Is there a burning smell?", smells, "Empty the crumb tray.", WORKED)),
        Settings(),
    )
    assert "crumb tray" in customer_of(model).say("my toaster burns the toast", "yes, a slight burning smell")


def test_one_problem_is_enough(chats, customer_of):
    model = train(chats(TOASTER), Settings())
    assert "dial" in customer_of(model).say("the toaster burns my toast")
    stranger = customer_of(model)
    stranger.say("I would like to change my flight to Madrid")
    assert stranger.handoff == "new_problem"


def test_too_few_transcripts_are_refused(chats):
    with pytest.raises(FirstlineError, match="at least 10"):
        train(chats((4, *TOASTER[1:])), Settings())


@pytest.mark.parametrize("bad", [{"error_rate": 0}, {"error_rate": "5%"}, {"frequency_weight": -1}])
def test_a_bad_setting_is_named(bad):
    with pytest.raises(FirstlineError, match=next(iter(bad))):
        Settings(**bad)
