"""Whole chats with the model of the demo's transcripts."""

import json

import pytest

from firstline.dialogue import ChatState, suggest, summarise
from firstline.transcripts import Message, Transcript

VPN = "the vpn won't connect"
TO_FIRST_FIX = (VPN, "yep", "nope")


def test_it_greets_once_and_counts_no_miss_for_greetings(customer):
    assert "bot" in customer.say("hey")
    assert "bot" not in customer.say("anyone?")
    assert customer.state.misses == 0
    assert "websites" in customer.say(VPN)


@pytest.mark.parametrize(
    ("answer", "next_step"), [("yes", "certificate"), ("No sites load at all", "router")]
)
def test_the_answer_chooses_the_branch(customer, answer, next_step):
    assert next_step in customer.say(VPN, answer)


def test_it_works_fine_is_a_no_to_a_question_about_trouble(customer):
    assert "queue" in customer.say("my printer won't print", "yes", "it looks fine")


def test_it_waits_then_offers_the_next_fix_until_none_is_left(customer):
    assert "gateway" in customer.say(*TO_FIRST_FIX)
    customer.say("one sec")
    assert customer.did == "wait"
    assert "TCP" in customer.say("thanks, same error")
    for _ in range(4):
        if not customer.handoff:
            customer.say("no")
    assert customer.handoff == "fixes_exhausted" or customer.state.leaving == "fixes_exhausted"


def test_thanks_alone_is_not_success(customer):
    assert "solve" in customer.say(*TO_FIRST_FIX, "thanks")
    customer.say("yes")
    assert customer.did == "resolved"
    assert "printer" in customer.say("my printer won't print")


@pytest.mark.parametrize(
    "report",
    [
        "Done, and it is just as slow.",
        "it crashed halfway",
        "water is pouring everywhere!",
        "ok, be back",
        "Ok I have logged out and logged back in.",
        "now the whole site is down",
    ],
)
def test_a_report_of_trouble_is_never_success(customer, report):
    customer.say(*TO_FIRST_FIX, report)
    assert customer.did != "resolved"


def test_a_denied_choice_is_not_taken_for_that_choice(customer):
    assert "Start menu" not in customer.say(VPN, "yes", "yes", "it isn't Windows")


def test_an_answer_can_be_taken_back(customer):
    assert "certificate" in customer.say(VPN, "no", "sorry, I meant yes")


def test_never_mind_ends_a_chat_only_where_that_is_all(customer):
    customer.say(VPN, "never mind the websites, just fix it")
    assert customer.state.steps
    customer.say("never mind, it works now")
    assert customer.did == "end"


def test_a_side_question_is_answered_and_the_scenario_resumes(customer):
    answer = customer.say("second monitor is black", "yes", "what is a dock?")
    assert "box" in answer and answer.endswith("?")
    assert "input" in customer.say("no")


def test_it_skips_what_the_opening_answered(customer):
    assert "unlock" in customer.say("my account is locked")
    assert customer.last.trace["skipped"]


def test_it_does_not_skip_on_an_opening_that_denies_it(customer):
    assert "unlock" not in customer.say("I can't log in. It isn't locked.")


def test_it_skips_a_fix_that_the_opening_tried(customer):
    assert "TCP" in customer.say("VPN won't connect, I already switched to the backup gateway", "yes", "no")


@pytest.mark.parametrize("noise", ["osifhaskdnkauer", "", "😀", "{}", "/restart"])
def test_noise_is_asked_about_twice_then_handed_off(customer, noise):
    for _ in range(2):
        customer.say(noise)
        assert customer.did == "re-ask"
    customer.say(noise)
    assert customer.handoff


@pytest.mark.parametrize("doubt", ["I don't know", "maybe", "bananas are yellow"])
def test_doubt_is_taken_for_neither_yes_nor_no(customer, doubt):
    customer.say("my printer won't print", doubt)
    assert customer.did == "re-ask"


def test_a_sentence_that_arrives_twice_answers_one_question(customer):
    customer.say(VPN, "yes, ordinary websites open", "yes, ordinary websites open")
    assert customer.did == "re-ask"


@pytest.mark.parametrize(
    ("messages", "reason"),
    [
        (["Please book me a table for four at an Italian restaurant"], "new_problem"),
        ([VPN, "Third time asking. Person, now"], "person_requested"),
        ([VPN, "this is useless"], "frustration"),
        (["second monitor is black", "yes", *["what is a dock?"] * 3], "loop"),
        ([VPN, "purple", "purple", "purple"], "not_understood"),
    ],
)
def test_a_handoff_has_its_reason_and_is_final(customer, messages, reason):
    customer.say(*messages)
    assert customer.handoff == reason
    customer.say(VPN)
    assert customer.did == "with_team" and not customer.handoff


def test_danger_is_handed_off_at_once_and_the_card_is_kept_nowhere(customer, demo):
    customer.say("Charger is smoking, refund card 4111 1111 1111 1111")
    assert customer.handoff == "urgent"
    assert "4111" not in json.dumps(
        [customer.state.to_json(), summarise(demo, customer.state), customer.heard]
    )


def test_a_second_problem_waits_its_turn(customer):
    assert "Automatic replies" in customer.say("How do I set an out of office? Also my printer won't print")
    assert "printer" in customer.say("that worked")


def test_a_handoff_lists_both_problems(customer, demo):
    customer.say("How do I set an out of office? Also my printer won't print", "get me a person")
    first, second = summarise(demo, customer.state)["problems"]
    assert "out of office" in first and "printer" in second


def test_a_decision_says_why_without_the_customers_words(customer):
    customer.say(VPN, "yes, websites like Wikipedia open")
    trace = customer.last.trace
    assert trace["answer"] == "yes" and trace["confidence"] >= trace["confidence_needed"]
    assert {"frequency", "reliability", "efficiency", "score"} <= trace["candidates"][0].keys()
    assert "Wikipedia" not in json.dumps(trace)


def chat(*texts):
    return Transcript("1", tuple(Message(("customer", "agent")[i % 2], text) for i, text in enumerate(texts)))


def test_suggestions_follow_an_operators_own_wording(demo):
    found = suggest(demo, chat(VPN, "Do normal websites load for you without the VPN?", "they do"))
    assert "certificate" in found.replies[0][0] and not found.handoff
    assert [score for _, score in found.replies] == sorted((s for _, s in found.replies), reverse=True)


def test_suggestions_are_ranked_even_where_the_bot_would_hand_off(demo):
    found = suggest(demo, chat("Please book me a table for four at an Italian restaurant"))
    assert found.handoff and len(found.replies) > 1


@pytest.mark.parametrize("remark", ["I like pizza", "my dog is asleep", "the river freezes every winter"])
def test_an_unrelated_remark_answers_no_question(demo, customer_of, remark):
    asked = 0
    for scenario in demo.scenarios.values():
        for step in scenario.steps.values():
            if step.kind == "ask" and step.is_yes_or_no:
                customer, asked = customer_of(demo), asked + 1
                customer.state = ChatState(hypotheses={scenario.id: 1.0}, steps=(step.id,), model=demo.id)
                customer.say(remark)
                assert customer.state.steps == (step.id,), step.title
    assert asked > 10
