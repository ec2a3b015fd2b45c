"""One running server, from handoffs to lessons and to a retrained bot. The tests go on from each other."""

import re
from contextlib import closing

import pytest
from playwright.sync_api import expect

from firstline.desk import Database
from firstline.evaluation.comparing import Replays
from firstline.learning.served import read_ratings
from firstline.rollout import Shelf
from firstline.transcripts import read_folder

PRINTER = "the printer does not print"
LIGHT = "Is the light on the front of the printer on?"
QUEUE = "Cancel all jobs in the print queue and print again."
CABLE = "Plug the printer's power cable into the wall socket."
JAM = "Open the front cover and pull out the jammed paper."
COVER = "Slide the privacy cover away from the webcam lens."
BATTERY = "Put a new battery into the mouse."
PERSON = "I want to talk to a person"
WEBCAM = [
    "my webcam shows a black picture",
    "the webcam picture is completely black",
    "people only see a black image from my webcam",
    "webcam video is black in every meeting",
]
MOUSE = ["my wireless mouse stopped moving", "the wireless mouse is dead", "my mouse has stopped working"]


@pytest.fixture(scope="module")
def console(serve_console, copy_bot):
    with serve_console(copy_bot()) as console:
        yield console


def hand_off(console, sender, *texts):
    if "handoff" not in console.say(sender, *texts):
        console.say(sender, PERSON)
    return console.chat_of(sender)


def solve(console, sender, texts, reply, closing_words="that worked, thanks", action="close_solved"):
    chat = hand_off(console, sender, *texts)
    assert console.admin.post(f"{chat}/reply", text=reply).ok
    if closing_words:
        console.say(sender, closing_words)
    assert console.admin.post(chat, action=action).ok


def served_transcripts(console):
    chats = read_folder(console.server.folder / "data/transcripts")
    return [[message.text for message in chat.messages] for chat in chats if chat.id.startswith("served-")]


def test_a_handoff_is_taught_in_the_browser_and_the_next_chat_follows(console, browser):
    said = "<b>it</b> is blinking orange"
    for sender in ("blink-1", "blink-2"):
        solve(console, sender, [PRINTER, said], JAM, None, "close_unsolved")
    with console.open(browser) as page:
        page.get_by_role("link", name="Teach").click()
        stop = page.locator(".stop", has_text=LIGHT)
        expect(stop).to_contain_text("2 customers")
        expect(stop.locator("blockquote")).to_have_text(said)
        stop.get_by_role("link", name="Teach").click()
        expect(page.locator(".option", has_text=QUEUE)).to_be_visible()
        page.get_by_label("The customer says").fill("it is blinking orange")
        page.get_by_role("button", name="Use this").click()
        page.get_by_role("button", name="Teach it").click()
        expect(page.locator("#notice")).to_contain_text("Taught")
        expect(page.locator(".stop", has_text=LIGHT)).to_have_count(0)
        assert JAM in console.say("blink-3", PRINTER, "the light keeps blinking orange")

        page.goto(console.url + console.chat_of("blink-3"))
        page.locator(".message", has_text=JAM).get_by_role("link", name="Teach").click()
        page.get_by_label(CABLE).check()
        page.get_by_role("button", name="Teach it").click()
        page.get_by_role("link", name="Lessons").click()
        assert CABLE in console.say("blink-4", PRINTER, "the light keeps blinking orange")
        for left in (1, 0):
            page.get_by_role("button", name="Remove").first.click()
            expect(page.locator(".lesson")).to_have_count(left)
    with closing(Database("firstline.db", console.server.folder)) as database, database.transaction() as read:
        rated = [(rating.reply, rating.is_right) for rating in read_ratings(read)]
    assert sorted(rated[:3]) == [(QUEUE, False), (JAM, True), (CABLE, False)]
    assert sorted(rated[3:]) == [(QUEUE, False), (CABLE, True)]


def test_only_an_admin_with_a_fresh_form_changes_the_bot(console):
    path, lesson = "/teach" + console.chat_of("blink-1"), {"pick": "write", "text": JAM}
    assert console.client().get("/teach").url.endswith("next=%2Fconsole%2Fteach")
    assert console.admin.post(path, **lesson, csrf="stale").status_code == 403
    refused = console.admin.post(path, pick="write", text="What is your password?")
    assert (refused.status_code, "another secret" in refused.text) == (400, True)
    operator = console.invite("kim")
    assert "Your rating is saved" in operator.post(path, **lesson).text
    assert operator.post("/teach/proposals/p1", decision="accept").status_code == 403
    for gap in ("{value}", "{agent}"):
        assert operator.post(f"{hand_off(console, 'gap', PERSON)}/reply", text=gap).status_code == 400
    assert "No lessons yet" in operator.get("/teach/lessons").text


def proposal_for(console, reply):
    cards = console.admin.get("/teach").text.split("<section")
    found = (re.search(r"/console(/teach/proposals/\w+)", card) for card in cards if reply in card)
    return next((match[1] for match in found if match), None)


def test_a_problem_of_several_customers_is_proposed_and_one_customers_is_not(console):
    for opening in WEBCAM[:3]:
        solve(console, "same-person", [opening, opening], COVER)
    assert proposal_for(console, COVER) is None
    solve(console, "cam-1", [f"{WEBCAM[1]}. Write to mia@example.com", "hello?"], COVER, action="hand_back")
    solve(console, "cam-2", [WEBCAM[2]], COVER, None)
    solve(console, "cam-3", ["my headset webcam has no picture, and I hear nothing"], COVER)
    solve(console, "silent", [WEBCAM[3]], COVER, None, "hand_back")
    assert "Accepted" in console.admin.post(proposal_for(console, COVER), decision="accept").text
    assert COVER in console.say("cam-4", "the picture from my webcam is black")

    for number, opening in enumerate(MOUSE):
        solve(console, f"mouse-{number}", [opening], BATTERY)
    assert "Dismissed" in console.admin.post(proposal_for(console, BATTERY), decision="dismiss").text
    assert proposal_for(console, BATTERY) is None


def test_the_page_shows_what_has_happened_in_a_chat_since_the_last_visit(console):
    chat = hand_off(console, "late", "the coffee machine leaks")
    assert "coffee machine" in console.admin.get("/teach").text
    console.admin.post(f"{chat}/reply", text="Empty the drip tray.")
    assert "Empty the drip tray." in console.admin.get("/teach").text


def test_the_terminal_teaches_from_the_handoffs(console, firstline):
    output = firstline(console.server.folder, "teach", "--handoffs", typed="1\no\n\nq\n").stdout
    assert "at the opening (3 customers)" in output
    assert BATTERY in console.say("mouse-9", "the wireless mouse stopped working")


def test_learn_adds_each_solved_chat_once_and_the_server_takes_the_new_model(console, firstline, until):
    folder = console.server.folder
    solve(console, "further", [PRINTER, "purple", "yes", "it still does not print"], JAM)
    before = sorted(folder.glob("models/*.tar.gz"))
    assert re.search(r"new as transcripts +5\n", firstline(folder, "learn", "--dry-run").stdout)
    assert (served_transcripts(console), sorted(folder.glob("models/*.tar.gz"))) == ([], before)

    output = firstline(folder, "learn", "--split", 30).stdout
    assert "A split is running" in firstline(folder, "learn", succeeds=False).stderr
    assert (shelf := Shelf(folder / "models")).lineup().split.share == 0.3
    shelf.end_split()
    assert "(a new scenario)" in output
    assert len(list(folder.glob("models/*.tar.gz"))) == len(before) + 1
    thanks = "that worked, thanks"
    assert served_transcripts(console) == [
        [WEBCAM[0], COVER, thanks],
        [f"{WEBCAM[1]}. Write to [email_1]", COVER, thanks],
        [WEBCAM[2], COVER],
        ["my headset webcam has no picture, and I hear nothing", COVER, thanks],
        [PRINTER, LIGHT, "yes", QUEUE, "it still does not print", JAM, thanks],
    ]
    until(lambda: "has since learned this problem" in console.admin.get("/teach/lessons").text)
    assert COVER in console.say("cam-5", "the picture from my webcam is black")

    assert (
        "Removed 1 served chat of rest:cam-2 and 1 transcript"
        in firstline(folder, "forget", "rest:cam-2").stdout
    )
    assert "Kept " in firstline(folder, "learn").stdout
    assert len(served_transcripts(console)) == 4


def test_a_retrained_bot_is_worse_only_beyond_chance_and_never_trades_mistakes():
    assert not Replays(["finished"] * 50, ["finished"] * 48 + ["wrong"] * 2).is_worse
    assert Replays(["finished"] * 50, ["finished"] * 44 + ["at_once"] * 6).is_worse
    assert Replays(["at_once"] * 50, ["finished"] * 44 + ["wrong"] * 6).is_worse
