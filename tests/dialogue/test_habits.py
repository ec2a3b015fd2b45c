"""What habits make of facts that were told unasked and of look-ups, on model-written chats."""

import json
from itertools import product

import numpy as np
import pytest
from scipy.special import log_softmax

from firstline.dialogue import Settings, suggest, train
from firstline.dialogue.habits import Habits, train_habits
from firstline.dialogue.habits.descent import score_errors
from firstline.dialogue.habits.gaps import without_masks
from firstline.dialogue.habits.recurrent import _Pass
from firstline.dialogue.habits.telling import learn_telling_words
from firstline.mining.reading import ChatReader
from firstline.screening import Screen
from firstline.transcripts import Message, Transcript

DAY, SIZE, BOOKED = "Which day would suit you?", "How many guests are coming?", "The table is reserved."
DAYS, SIZES = ["monday", "tuesday", "friday", "sunday"], ["two people", "four people", "six people"]
ONWARD, HELPED = "Shall I read out the next leg?", "Did that bring the picture back?"
DOCTORS = ["Amsel", "Berg", "Castro"]
LEGS = [
    "Walk north on Alder Road for 200 metres.",
    "Take the 14 bus to Mill Square.",
    "Cross the river at Kings Bridge.",
    "Turn left after 3 blocks.",
    "Ride the tram as far as Harbour Gate.",
]
FIXES = [
    "Hold the Power button for 10 seconds.",
    "Move the cable to the HDMI socket.",
    "Press Source on the remote control.",
    "Unplug the set for 2 minutes.",
    "Switch off the Eco mode.",
]


def chat(*texts, number=0):
    """Customer and agent take turns, and a text in angle brackets is an action."""
    messages, said = [], 0
    for text in texts:
        is_action = text.startswith("<")
        messages.append(Message("action" if is_action else ("customer", "agent")[said % 2], text.strip("<>")))
        said += not is_action
    return Transcript(str(number), tuple(messages))


@pytest.fixture(scope="module")
def transcripts():
    scripts = []
    for day, size in product(DAYS, SIZES):
        scripts += 2 * [["I want a table", DAY, day, SIZE, size, BOOKED]]
        if day != DAYS[-1]:
            scripts += 2 * [[f"I want a table on {day}", SIZE, size, BOOKED]]
    scripts += 4 * [["how do I get to you?", "<route>", f"{leg} {ONWARD}", "no, thanks"] for leg in LEGS]
    scripts += 4 * [["my television is black", f"{fix} {HELPED}", "yes, thanks"] for fix in FIXES]
    scripts += 2 * [["who will see me?", "<rota>", f"I see that Dr. {name} is on duty."] for name in DOCTORS]
    return [chat(*script, number=number) for number, script in enumerate(scripts)]


@pytest.fixture(scope="module")
def model(transcripts):
    return train(transcripts, Settings())


@pytest.fixture
def retrain(model, tmp_path):
    """Trains habits by way of a kept folder, which is `tmp_path`."""
    language, encoder = model.language, model.knowledge.encoder
    screen = Screen(language, encoder)

    def retrain(transcripts):
        chats = ChatReader(language, model.products, screen).read(transcripts)
        return train_habits(language, encoder, screen, transcripts, chats, {}, kept=tmp_path)

    return retrain


def suggested(model, *texts):
    return [text for text, _ in suggest(model, chat(*texts)).replies]


def test_a_fact_that_was_told_unasked_is_not_asked_for(model):
    assert suggested(model, "I want a table")[0] == DAY
    assert suggested(model, f"I want a table on {DAYS[-1]}")[0] == SIZE


def test_a_word_tells_only_what_it_answers_and_one_customers_word_is_not_kept():
    chats = [chat("hello", DAY, "monday please", SIZE, "two please") for _ in range(6)]
    chats.append(chat("hello", *4 * [DAY, "zedday"]))
    groups = {
        (number, position): [DAY, SIZE].index(message.text)
        for number, transcript in enumerate(chats)
        for position, message in enumerate(transcript.messages)
        if message.role == "agent"
    }
    telling = learn_telling_words(chats, groups)
    assert [*telling["monday"]] == [0] and [*telling["two"]] == [1] and "zedday" not in telling


def test_a_report_before_a_standing_question_is_a_gap_but_a_fix_is_not(model):
    assert suggested(model, "how do I get to you?", "<route>")[0] == f"{{value}}. {ONWARD}"
    texts = [habit.text or "" for habit in model.habits.record.habits]
    assert not any(word in text for text in texts for word in ("Alder", "bus", "river", "blocks", "tram"))
    assert any(text.endswith(HELPED) for text in texts) and f"{{value}}. {HELPED}" not in texts


def test_only_a_name_that_is_spoken_to_is_taken_for_the_customers():
    own = {"name": "[name_1]"}
    assert without_masks("Thank you, [name_1].", own) == "Thank you, {name}."
    assert without_masks("Dr. [name_1] is free today.", own) == "Dr. {value} is free today."


def test_a_title_stays_where_its_name_is_a_gap(model):
    assert suggested(model, "who will see me?", "<rota>")[0] == "I see that Dr. {value} is on duty."


def test_the_recurrent_networks_gradients_are_the_slopes_of_its_loss(model, transcripts):
    habits, rng = model.habits, np.random.default_rng(0)
    chats = (transcripts[0].messages, transcripts[-1].messages)
    inputs = habits.vocabulary.inputs([habits.read(model.knowledge.encoder, m, {0, 1, 3}) for m in chats])
    labels = np.arange(6)

    def forwards(weights):
        return _Pass(weights, inputs, np.array([1, 0]), np.ones)

    def loss(name, change):
        scores = forwards(habits.recurrent | {name: habits.recurrent[name] + change}).scores
        return -log_softmax(scores, axis=1)[np.arange(6), labels].sum()

    whole = forwards(habits.recurrent)
    gradients = whole.gradients(score_errors(whole.scores, labels))
    assert gradients.keys() == habits.recurrent.keys()
    for name, gradient in gradients.items():
        change = 1e-5 * rng.random(gradient.shape) * np.sign(gradient)
        slope = (loss(name, change) - loss(name, -change)) / 2
        assert slope > 0 and slope == pytest.approx((gradient * change).sum(), rel=0.05), name


def test_habits_that_were_stored_without_a_recurrent_network_suggest(model, tmp_path):
    model.habits.save(tmp_path)
    record = json.loads((tmp_path / "habits.json").read_text())
    del record["message_features"]
    (tmp_path / "habits.json").write_text(json.dumps(record))
    with np.load(tmp_path / "habits.npz") as stored:
        arrays = {name: stored[name] for name in ("centres", "questions", *(f"layer{n}" for n in range(4)))}
    np.savez(tmp_path / "habits.npz", **arrays)
    habits = Habits.load(tmp_path)
    chances = habits.chances(model.knowledge.encoder, chat("I want a table").messages)
    assert record["format"] == 1 and habits.record.habits[chances.argmax()].text == DAY


def stored_in(folder):
    return b"".join(file.read_bytes() for file in sorted(folder.rglob("*.*")))


def test_a_few_more_transcripts_update_the_kept_habits(model, transcripts, retrain, tmp_path):
    first, kept = retrain(transcripts), stored_in(tmp_path)
    more = chat("I want a table", DAY, "monday", "is there parking?", number="more")
    asking = chat("Can I bring my dog?", "Please use the terrace entrance.", number="asking")
    updated, encoder = retrain([*transcripts, more, asking]), model.knowledge.encoder
    assert stored_in(tmp_path) == kept
    row = updated.chances(encoder, more.messages[:1]).argmax()
    assert updated.record.habits[row].text == DAY
    assert updated.record.habits[row].uses == first.record.habits[row].uses + 1
    assert not np.array_equal(updated.recurrent["scores"], first.recurrent["scores"])
    assert "terrace" in updated.nearest_exchange(encoder.encode(["Can I bring my dog?"])[0])[0].text

    voucher = "Gift vouchers are sold at the bar."
    new_reply = [chat("I need a present", voucher, number=f"new{number}") for number in range(3)]
    assert voucher in [habit.text for habit in retrain([*transcripts, *new_reply]).record.habits]


def test_nothing_of_a_removed_transcript_is_kept_and_a_damaged_folder_is_no_error(
    model, transcripts, retrain, tmp_path
):
    asking = chat("Can I bring my dog?", "Please use the terrace entrance.", number="asking")
    assert "terrace" in retrain([*transcripts, asking]).record.json() and b"terrace" in stored_in(tmp_path)
    without = retrain(transcripts)
    assert "terrace" not in without.record.json() and b"terrace" not in stored_in(tmp_path)

    (tmp_path / "files" / "habits.npz").write_bytes(b"cut short")
    assert np.array_equal(retrain(transcripts).network["layer0"], without.network["layer0"])
