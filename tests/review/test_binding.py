"""Bound steps in the engine, which only ever returns the call."""

import shutil
from pathlib import Path

import pytest

from firstline.dialogue import ActionResult, ChatState, Settings, conclude, suggest, summarise, train
from firstline.errors import FirstlineError
from firstline.review import Reviewer, read_decisions, with_decisions
from firstline.transcripts import Message, Transcript, read_folder

ROOT = Path(__file__).parents[2]
DEED, FIX = "I have refunded your order.", "Screw the bulb in firmly."
ON_ITS_WAY = "I checked, and your parcel is on its way."
REPLACED = "I have sent you a free replacement, as the carrier lost it."
REFUND = {
    "action": "refund",
    "wordings": [DEED],
    "needs": ["order", "email"],
    "fills": ["amount"],
    "results": {
        "done": {"say": "{wording} You get {amount} for {order}.", "then": "end"},
        "too_old": {"say": "That order is too old for me to refund.", "then": "handoff"},
        "unknown": {"say": "I cannot find {order}.", "then": "ask_again"},
    },
}
TRACK = {
    "action": "track",
    "wordings": [ON_ITS_WAY],
    "needs": ["order"],
    "results": {"moving": {"step": ON_ITS_WAY}, "lost": {"step": REPLACED}},
}
ASK_REFUND = ("I want a refund", "55120", "mia@example.com")


def finish(customer, *result, **fault):
    """What the bot says once the action has ended so."""
    customer.last = conclude(customer.model, customer.state, ActionResult(*result, **fault))
    customer.state = ChatState.from_json(customer.last.state.to_json())
    return " ".join(customer.model.texts(customer.last))


@pytest.fixture
def refunding(decided, customer_of):
    customer = customer_of(decided(actions=[REFUND]))
    customer.say(*ASK_REFUND)
    return customer


def test_the_details_come_first_and_only_success_says_the_deed(refunding):
    assert "email" in refunding.heard[-1] and DEED not in " ".join(refunding.heard)
    call = refunding.last.call
    assert (call.action, call.slots["order"], call.slots["email"]) == ("refund", "55120", "mia@example.com")
    assert finish(refunding, "done", {"amount": "{email}"}) == f"{DEED} You get {{email}} for 55120."
    assert "dimmer" in refunding.say("my lamp flickers")


@pytest.mark.parametrize("result", [(None, {}, "timed out"), ("failed",), ("surprise",), ("done",)])
def test_anything_but_a_whole_listed_result_hands_off_and_claims_nothing(refunding, result):
    assert "refund" not in finish(refunding, *result) and refunding.handoff == "action_failed"
    summary = summarise(refunding.model, refunding.state)
    assert summary["actions"] == [f"refund: {result[0] or 'timed out'}"] and "steps" not in summary


def test_a_result_that_never_comes_hands_off(refunding):
    refunding.say("thanks")
    assert refunding.handoff == "action_failed" and refunding.last.call is None


def test_a_result_may_hand_off_or_ask_again_twice(refunding, customer_of):
    for _ in range(2):
        assert finish(refunding, "unknown") == "I cannot find 55120. What is your order number?"
        refunding.say("55120", "mia@example.com")
    finish(refunding, "unknown")
    assert refunding.handoff == "needs_agent"
    other = customer_of(refunding.model)
    other.say(*ASK_REFUND)
    assert "too old" in finish(other, "too_old") and other.handoff == "needs_agent"
    assert "refunded" not in str(summarise(other.model, other.state))


@pytest.mark.parametrize("last", ["I don't have one", "mia@example.com, and get me a real person"])
def test_no_call_without_its_details_or_against_a_demand_for_a_person(decided, customer_of, last):
    customer = customer_of(decided(actions=[REFUND]))
    customer.say(*ASK_REFUND[:2], last)
    assert customer.handoff and customer.last.call is None


@pytest.mark.parametrize(("result", "said"), [("moving", ON_ITS_WAY), ("lost", REPLACED)])
def test_the_result_chooses_among_the_mined_steps(decided, customer_of, result, said):
    customer = customer_of(decided(actions=[TRACK]))
    customer.say("where is my parcel", "55120")
    assert finish(customer, result) == said
    customer.say("thanks")
    assert (customer.did, customer.last.call) == ("end", None)


def test_a_result_may_lead_to_another_action(decided, customer_of):
    replace = {"action": "replace", "wordings": [REPLACED], "results": {"sent": {"step": REPLACED}}}
    customer = customer_of(decided(actions=[TRACK, replace]))
    customer.say("where is my parcel", "55120")
    assert finish(customer, "lost") == "" and customer.last.call.action == "replace"
    assert finish(customer, "sent") == REPLACED


def test_no_action_runs_where_agents_part_ways(decided, customer_of):
    replace = {"action": "replace", "wordings": [REPLACED], "results": {"sent": {"step": REPLACED}}}
    customer = customer_of(decided(actions=[replace]))
    customer.say("where is my parcel", "55120")
    assert customer.handoff == "needs_agent" and customer.last.call is None


def test_a_block_beats_a_binding_and_a_result(decided, customer_of):
    customer = customer_of(decided(actions=[REFUND]))
    customer.say(*ASK_REFUND[:2])
    customer.model = decided(actions=[REFUND, TRACK], replies=[{"block": DEED}, {"block": REPLACED}])
    customer.say(ASK_REFUND[2])
    assert customer.handoff and customer.last.call is None
    other = customer_of(customer.model)
    other.say("where is my parcel", "55120")
    assert "replacement" not in finish(other, "lost") and other.handoff


def test_no_result_unlocks_a_request_for_a_secret(shop, decided, customer_of, tmp_path):
    asking = {"action": "a", "wordings": ["What is your password?"]}
    customer = customer_of(
        decided(actions=[asking | {"results": {"ok": {"say": "{wording}", "then": "end"}}}])
    )
    customer.say("I cannot sign in")
    assert customer.handoff and "secret" in Reviewer(shop).apply(read_decisions(tmp_path)).notes[0]


def test_suggest_goes_past_a_bound_step(decided):
    chat = Transcript("1", (Message("customer", "my lamp flickers"),))
    bound = {"action": "a", "wordings": ["Is the lamp on a dimmer?"], "results": {"ok": {"step": FIX}}}
    assert suggest(decided(actions=[bound]), chat).replies[0][0] == "Is the lamp on a dimmer?"


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"needs": ["password"]}, "cannot collect 'password'"),
        ({"fills": []}, r"nothing fills \{amount\}"),
        ({"fills": ["result"]}, "cannot be a slot"),
        ({"timeout": 0}, "timeout"),
        ({"results": {"failed": {"say": "Done!", "then": "end"}}}, "always hands off"),
        ({"results": {"done": {"say": "Done."}}}, "either `then`"),
        ({"results": {"done": {"then": "end"}}}, "needs `say`"),
    ],
)
def test_a_faulty_binding_is_named(decided, change, message):
    with pytest.raises(FirstlineError, match=message):
        decided(actions=[REFUND | change])


def test_the_demo_opens_a_ticket_wherever_it_escalates(customer_of, tmp_path):
    shutil.copy(ROOT / "review.yml", tmp_path)
    mined = train(read_folder(ROOT / "data" / "transcripts"), Settings())
    assert Reviewer(mined).apply(read_decisions(tmp_path)).notes == []
    model = with_decisions(mined, tmp_path)
    steps = [step for scenario in model.scenarios.values() for step in scenario.steps.values()]
    escalations = [
        s for s in steps if s.kind == "act" and "second" in s.reply.text and "ticket" not in s.needs
    ]
    assert len(escalations) >= 8 and all(step.binding for step in escalations)
    customer = customer_of(model)
    customer.say("I can't connect to the wifi", "yes", "mia@example.com")
    assert "Your ticket number is 7." in finish(customer, "opened", {"ticket": "7"}) and customer.handoff
