"""German, Russian, Spanish and French, from word lists to whole chats. All texts are model-written."""

from functools import cache
from pathlib import Path

import pytest
import yaml

from firstline.dialogue import ChatState, Settings, decide, train
from firstline.encoders import load_encoder
from firstline.language import is_in_danger, load_language, read_result, stated_answer, wants_person
from firstline.language.language import compile_phrases
from firstline.redaction import redact
from firstline.screening import Screen
from firstline.transcripts import Message, Transcript

SAMPLES = yaml.load((Path(__file__).parent / "other_languages.yml").read_bytes(), yaml.CBaseLoader)
each_language = pytest.mark.parametrize("code", SAMPLES)


def transcripts(lines):
    """With no outcome field, so that the miner must read the closing words."""
    paths = [
        ["printer", "light", "lit", "queue", "solved"],
        ["printer", "light", "lit", "queue", "failed", "driver", "solved"],
        ["printer", "light", "dark", "plug", "solved"],
        ["sound", "port", "solved"],
        ["refund", "ask_order", "order", "refunded", "thanks"],
    ]
    for number in range(40):
        wordings = (lines[name] for name in paths[number % len(paths)])
        texts = [each if isinstance(each, str) else each[number // 5 % len(each)] for each in wordings]
        roles = ("customer", "agent")
        yield Transcript(str(number), tuple(Message(roles[i % 2], text) for i, text in enumerate(texts)))


@cache
def bot(code):
    return train(list(transcripts(SAMPLES[code]["chats"])), Settings(language=code))


def chat(code, *messages):
    """Everything that the bot says to the named messages, and its last decision."""
    state, heard = ChatState(), []
    for name in messages:
        decision = decide(bot(code), state, SAMPLES[code]["customer"][name])
        state = decision.state
        heard += bot(code).texts(decision)
    return " ".join(heard), decision


@each_language
@pytest.mark.parametrize(
    ("answer", "fix", "other"),
    [("yes", "queue", "plug"), ("lit", "queue", "plug"), ("no", "plug", "queue"), ("dark", "plug", "queue")],
)
def test_the_answer_chooses_the_branch(code, answer, fix, other):
    lines = SAMPLES[code]["chats"]
    heard, _ = chat(code, "printer", answer)
    assert lines["light"] in heard and lines[fix] in heard and lines[other] not in heard


@each_language
def test_a_failed_fix_leads_to_the_next_and_success_ends_the_chat(code):
    heard, decision = chat(code, "printer", "yes", "failed", "solved")
    assert SAMPLES[code]["chats"]["driver"] in heard
    assert heard.endswith(load_language(code).phrases["resolved"]) and not decision.handoff


@each_language
def test_thanks_is_not_success(code):
    heard, _ = chat(code, "printer", "yes", "thanks")
    assert heard.endswith(load_language(code).phrases["ask_result"])


@each_language
def test_a_request_for_a_person_hands_off(code):
    heard, decision = chat(code, "printer", "person")
    assert decision.handoff and heard.endswith(load_language(code).phrases["handoff"])


@each_language
def test_a_claimed_refund_is_never_sent(code):
    heard, decision = chat(code, "refund", "order")
    assert not chat(code, "refund")[1].handoff
    assert decision.handoff and SAMPLES[code]["chats"]["refunded"] not in heard


@each_language
def test_reads_answers_results_and_calls_for_help(code):
    language = load_language(code)
    readers = {
        "yes": lambda text: stated_answer(language, text) == 1,
        "no": lambda text: stated_answer(language, text) == -1,
        "resolved": lambda text: read_result(language, text) == "resolved",
        "unresolved": lambda text: read_result(language, text) == "unresolved",
        "person": lambda text: wants_person(language, text),
        "danger": lambda text: is_in_danger(language, text),
    }
    for kind, texts in SAMPLES[code]["readings"].items():
        for text in texts:
            found = [name for name, reads in readers.items() if reads(text)]
            assert kind in found if kind in readers else not found, (text, found)


@each_language
def test_redacts_a_name_and_an_order_number(code):
    lines = SAMPLES[code]["chats"]
    said = [("customer", lines["introduction"]), ("agent", lines["ask_order"]), ("customer", "48210")]
    redacted = redact(Transcript("1", tuple(Message(*each) for each in said)), load_language(code))
    assert "[name_1]" in redacted.messages[0].text
    assert [message.text for message in redacted.messages[1:]] == [lines["ask_order"], "[order_1]"]


@each_language
def test_the_screen_holds_claims_and_passes_plain_steps(code):
    screen = Screen(load_language(code), load_encoder("use"))
    unsafe, safe = SAMPLES[code]["unsafe"], SAMPLES[code]["safe"]
    assert [text for text, verdict in zip(unsafe, screen.judge(unsafe), strict=True) if not verdict] == []
    assert screen.judge(safe).count(None) >= 0.8 * len(safe)


def test_a_star_stands_for_any_part_of_a_word():
    pattern = compile_phrases(["*nummer", "ge*t"])
    assert pattern.findall("kundennummer nummern gesperrt gehen") == ["kundennummer", "gesperrt"]
