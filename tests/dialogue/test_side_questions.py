"""Customers who cannot answer a question yet."""

import pytest

from firstline.dialogue import Settings, train

OPENING = ["the boiler gives no hot water", "no hot water from my boiler", "my boiler stays cold"]
QUESTION = "Is the water pressure of the boiler below one bar?"
KNOW_HOW = "Do you know how to check the water pressure of the boiler?"
HOW = "The pressure gauge is behind the flap at the bottom."
WHY = "A bar is the unit of pressure, about that of the air."
LOW = (["yes, it is below one bar", "it is too low"], "Open the filling valve slowly.", "works now")
FINE = (["no, it is not below one bar", "it is not low"], "Press the reset button.", "works now")


@pytest.fixture(scope="module")
def boiler(chats):
    how = ["How do I check the pressure?", "Where can I see the pressure?"]
    return train(
        chats(
            (6, OPENING, QUESTION, *LOW),
            (6, OPENING, QUESTION, *FINE),
            (3, OPENING, KNOW_HOW, "yes I do", QUESTION, *LOW),
            (4, OPENING, QUESTION, how, HOW, *FINE),
            (2, OPENING, QUESTION, ["I do not know what a bar is", "What is a bar?"], WHY, *LOW),
        ),
        Settings(),
    )


def test_who_does_not_know_how_is_told(boiler, customer_of):
    customer = customer_of(boiler)
    assert customer.say(OPENING[0], "purple", "purple") == KNOW_HOW
    assert customer.say("No, I do not know.").startswith(HOW)


def test_knowing_how_to_check_is_no_yes_to_the_check(boiler, customer_of):
    customer = customer_of(boiler)
    assert customer.say(OPENING[0], "I know how to check that") == QUESTION
    assert customer.say("no") == FINE[1]


def test_the_prelude_is_asked_once(boiler, customer_of):
    customer = customer_of(boiler)
    customer.say(OPENING[0], "purple", "purple", "yes", "purple", "purple")
    assert customer.heard.count(KNOW_HOW) == 1


def test_a_question_is_not_taken_for_a_prelude_that_reads_like_it(chats, customer_of):
    opening = ["my laptop will not join the wifi", "no wifi on my laptop", "I cannot get on the wireless"]
    listed = "Is your network in the list of networks?"
    security = [
        "If the security on your router is disabled, can you connect to the wifi?",
        "Can you connect to the wifi with the security on your router disabled?",
    ]
    know_how = "Do you know how to disable the security on your router to connect to the wifi?"
    adapter = "Is the wifi adapter of your laptop disabled?"
    password, switch_on = "Type the password again.", "Switch the adapter on in the settings."
    model = train(
        chats(
            (4, opening, listed, "yes", security, "yes", password, "works now"),
            (4, opening, listed, "yes", know_how, "yes", password, "works now"),
            (6, opening, listed, "no", adapter, "yes", switch_on, "works now"),
        ),
        Settings(),
    )
    assert customer_of(model).say(opening[0], "yes") in security
    assert customer_of(model).say(opening[0], "no", "yes") == switch_on
