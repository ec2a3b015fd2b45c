"""Reading answers that hold neither a yes nor a no."""

import numpy as np
import pytest

from firstline.dialogue import Settings, train
from firstline.dialogue.answers import Reading
from firstline.language import duration_in, load_language

OPENING = [
    "the water from my jug tastes odd",
    "my filter jug gives bad water",
    "odd taste from the filter jug",
]
SMOKE = "Can you see any smoke near the base?"
AGE = "Is the filter more than two months old?"
REPLACE, RINSE = "Put in a new filter.", "Rinse the jug with vinegar."
OLD = ["yes", "The filter is a year old", "It is five months old", "Yes, it is older than that"]
NEW = ["no", "The filter is a week old", "It is ten days old", "No, it is not that old"]


@pytest.fixture(scope="module")
def jug(chats):
    start = (OPENING, SMOKE, ["no", "There is no smoke"], AGE)
    return train(
        chats((8, *start, OLD, REPLACE, "works now"), (8, *start, NEW, RINSE, "works now")), Settings()
    )


@pytest.mark.parametrize(
    ("text", "days"),
    [
        ("It is over a year old", 360),
        ("twelve months", 360),
        ("about 1.5 years ago", 540),
        ("a 3-week-old filter", 21),
        ("for years", None),
        ("two days or three weeks", None),
    ],
)
def test_one_length_of_time_is_read_in_days(text, days):
    assert duration_in(load_language("en"), text) == days


@pytest.mark.parametrize(
    ("answer", "fix"), [("It is five weeks old", RINSE), ("The filter is eleven months old", REPLACE)]
)
def test_a_length_of_time_is_compared_with_that_in_the_question(jug, customer_of, answer, fix):
    assert customer_of(jug).say(OPENING[0], "no", answer) == fix


def test_weights_from_before_the_newest_feature_still_read(jug):
    (scenario,) = jug.scenarios.values()
    step = next(step for step in scenario.steps.values() if step.reply.text == AGE)
    reading = Reading(jug.knowledge, scenario, step, jug.knowledge.message("It is not old at all"), None)
    options, chances = zip(*reading.chances(jug.answer_weights[:-1], jug.branch_bar), strict=True)
    assert options[np.argmax(chances)].answer == "no"


def test_a_first_yes_to_a_question_about_danger_is_urgent(jug, customer_of):
    customer = customer_of(jug)
    assert "keep clear" in customer.say(OPENING[0], "yes")
    assert customer.handoff == "urgent"
