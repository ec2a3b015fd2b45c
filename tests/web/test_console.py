"""The console of one real server: access, the inbox, review and reports."""

import io
import json
import re
import sqlite3
import time
from html import unescape

import PIL.Image
import pytest
from playwright.sync_api import expect
from sanic import Sanic

from firstline.desk import Desk, Image, Incoming, Message, Origin, accounts, passwords
from firstline.desk.conversations import locked
from firstline.desk.handoffs import hand_off
from firstline.desk.intake import store
from firstline.review import read_decisions
from firstline.web import console as pages

PRINTER, QUESTION = "the printer does not print", "Is the light on the front of the printer on?"
FIX, PERSON = "Cancel all jobs in the print queue and print again.", "I want to talk to a person"
MARKUP = """</textarea>"'><img src=x id=injected>{{7*7}}"""
OPEN_TO_ANYONE = {"/login", "/setup/x", "/static/x"}


@pytest.fixture(scope="module")
def console(copy_bot, serve_console):
    with serve_console(copy_bot(desk={"proxies": 1, "timezone": "Europe/Berlin"})) as console:
        yield console
        assert "Traceback" not in console.server.output()


@pytest.fixture(scope="module")
def page(console, browser):
    with console.open(browser) as page:
        yield page


@pytest.fixture(scope="module")
def colleague(console):
    return console.invite("noor")


@pytest.fixture(autouse=True)
def no_decisions(console):
    yield
    (console.server.folder / "review.yml").write_text("version: 1\n")


def sql(console, statement, *values):
    with sqlite3.connect(console.server.folder / "firstline.db", timeout=60) as database:
        return database.execute(statement, values).fetchall()


def routes():
    app = Sanic(f"routes-{time.monotonic_ns()}")
    pages.mount(app)
    for route in app.router.routes:
        path = re.sub(r"<[^>]+>", "x", re.sub(r"<\w+:int>", "1", route.path)).removeprefix("console")
        yield from ((method, path.rstrip("/")) for method in route.methods)


def reply_path(console, text, status="live"):
    listing = unescape(console.admin.get("/replies", status=status).text)
    return re.search(rf'href="/console(/replies/\w+)">\s*<span[^>]*>{re.escape(text)}', listing)[1]


def printer_path(console):
    return re.search(r'href="/console(/scenarios/[\w-]+)">[^<]*print', console.admin.get("/scenarios").text)[
        1
    ]


def suggested(console, sender):
    return console.admin.get(f"{console.chat_of(sender)}/suggestions").json()["replies"]


def test_the_printed_link_sets_up_one_admin(console, browser):
    link = re.search(r"\n  set up .*: (http\S+)", console.server.output())[1]
    assert "no admin yet" in console.client().get().text
    assert "10 to 200 characters" in console.client().follow_link(link, password="short").text
    with browser.new_page() as page:
        page.goto(link)
        for label, value in (
            ("^Name", console.name),
            ("Email", console.login),
            ("Password", console.password),
        ):
            page.get_by_label(re.compile(label)).fill(value)
        page.keyboard.press("Enter")
        expect(page.get_by_text("Nobody is waiting")).to_be_visible()
        [cookie] = [cookie for cookie in page.context.cookies() if cookie["name"] == "firstline_session"]
    assert (cookie["httpOnly"], cookie["sameSite"], cookie["secure"]) == (True, "Lax", False)
    late = console.client()
    late.get("/login")
    assert "has been used" in late.follow_link(link, login="second").text
    stored = str(sql(console, "SELECT * FROM operators") + sql(console, "SELECT * FROM tokens"))
    assert "$argon2id$" in stored and console.password not in stored and cookie["value"] not in stored
    assert pages.setup_link(Desk(console.server.folder), "") is None


def test_no_route_works_without_a_login_or_a_token(console, colleague):
    stranger, all_routes = console.client(), list(routes())
    assert len(all_routes) > 25 and {path for _, path in all_routes} > OPEN_TO_ANYONE
    stranger.get("/login")
    for method, path in all_routes:
        url, options = console.url + path, {"allow_redirects": False}
        if path not in OPEN_TO_ANYONE:
            refused = stranger.session.request(method, url, data={"csrf": stranger.csrf}, **options)
            assert refused.status_code == 303 and refused.headers["Location"].startswith("/console/login"), (
                path
            )
            assert (
                stranger.session.request(method, url, headers={"X-Requested-With": "fetch"}).status_code
                == 401
            )
        for fields in ({}, {"csrf": "é"}, {"csrf": colleague.csrf}) if method == "POST" else ():
            refused = console.admin.session.post(url, data=fields, **options)
            assert refused.status_code == 403 and "out of date" in refused.text, path
            assert "script-src 'self';" in refused.headers["Content-Security-Policy"]


def test_only_an_admin_changes_the_bot_or_the_team(console, colleague):
    reply = reply_path(console, FIX)
    for path in ("/scenarios", printer_path(console), "/replies", reply, "/team", "/team/1"):
        fields = {"mode": "off", "decision": "block", "approved_only": "true", "action": "deactivate"}
        assert "Only an admin" in colleague.post(path, **fields).text
    assert colleague.get("/team").status_code == 403
    assert colleague.get(reply).ok and 'name="decision"' not in colleague.get(reply).text


def test_sessions_end_and_lead_back_only_into_the_console(console):
    client = console.client()
    assert client.log_in(" SAM@example.com", next="/console/reports?days=1").url.endswith("/reports?days=1")
    token = client.session.cookies["firstline_session"]
    client.post("/logout")
    client.session.cookies.set("firstline_session", token, domain="127.0.0.1", path="/console")
    assert not client.is_in
    assert client.log_in(next="//elsewhere.invalid/console").url == console.url
    sql(console, "UPDATE tokens SET expires_at = 0 WHERE expires_at = (SELECT max(expires_at) FROM tokens)")
    assert not client.is_in and console.admin.is_in
    behind_tls = console.client().session.get(f"{console.url}/login", headers={"X-Forwarded-Proto": "https"})
    assert "Secure" in behind_tls.headers["Set-Cookie"]


def test_guessing_is_throttled_but_locks_out_no_known_browser(console):
    owner = console.invite("ivo")
    for number in range(passwords.ATTEMPTS_FOR_ACCOUNT):
        assert console.client(f"192.0.2.{number}").log_in("ivo", "a wrong guess").status_code == 403
    refused = console.client("192.0.2.99").log_in("ivo")
    assert refused.status_code == 429 and 0 < int(refused.headers["Retry-After"]) <= passwords.WINDOW_SECONDS
    assert owner.log_in("ivo").ok
    sql(console, "DELETE FROM login_attempts")
    for number in range(passwords.ATTEMPTS_FOR_ADDRESS // 4):
        assert console.client(f"2001:db8::{number}").log_in(f"nobody-{number}").status_code == 403
    for _ in range(2):  # Quicker than hashing each guess.
        sql(console, "INSERT INTO login_attempts SELECT * FROM login_attempts")
    assert console.client("2001:db8::99").log_in("ivo").status_code == 429
    assert console.client("192.0.2.99").log_in("ivo").ok
    sql(console, "UPDATE login_attempts SET time = time - ?", passwords.WINDOW_SECONDS)
    assert console.client("2001:db8::99").log_in("ivo").ok


def test_resetting_and_deactivating(console, firstline):
    admin, member, folder = console.admin, console.invite("lena"), console.server.folder
    [(lena,)] = sql(console, "SELECT id FROM operators WHERE login = 'lena'")
    assert "already has an account" in admin.post("/team", login="Lena", name="Again").text
    assert "needs an admin" in admin.post("/team/1", action="demote").text
    first = admin.post(f"/team/{lena}", action="reset").text
    assert not member.is_in and not member.log_in("lena").ok
    second = firstline(folder, "operators", "--reset", "Lena").stdout
    assert not member.follow_link(first).ok and member.follow_link(second, "Lena").ok
    console.say("of-lena", PERSON)
    member.post(chat := console.chat_of("of-lena"), action="claim")
    admin.post(f"/team/{lena}", action="deactivate")
    assert not member.is_in and not member.log_in("lena").ok
    assert "put the chat back" in admin.get(chat).text
    assert re.search(r"lena +operator +deactivated", firstline(folder, "operators").stdout)


def test_a_chat_from_the_queue_to_its_end(console, page):
    page.goto(console.url)
    console.say("maya", PRINTER, "yes", f"{PERSON}, my email is maya@example.com")
    console.say("kofi", "my charger is smoking")
    expect(page.locator(".entry").first).to_contain_text(re.compile("kofi.*Urgent", re.S))
    expect(page).to_have_title(re.compile(r"^\(\d+\) Inbox"))
    page.locator(".entry.unread", has_text="maya").click()
    for fact in ("asked for a person", PRINTER, "Unverified", "maya@example.com", QUESTION):
        expect(page.get_by_label("About this chat")).to_contain_text(fact)
    page.get_by_text("Why this reply?").nth(1).click()
    composer = page.get_by_label("Your reply")
    composer.fill("Hello Maya, I")
    console.say("maya", "are you there?")
    expect(page.get_by_role("log")).to_contain_text("are you there?")
    expect(page.get_by_text("It read the answer as a yes")).to_be_visible()
    expect(page.locator(".entry[aria-current]:not(.unread)")).to_be_visible()
    expect(composer).to_be_focused()
    page.get_by_role("button", name="Claim").click()
    expect(page.get_by_role("button", name="Put back")).to_be_visible()
    expect(composer).to_have_value("Hello Maya, I")
    composer.press("Enter")
    expect(page.locator(".message.operator")).to_have_count(1)
    expect(composer).to_have_value("")
    assert console.heard("maya") == ["Hello Maya, I"]
    console.finish(page, "Hand back to the bot")
    assert QUESTION in console.say("maya", PRINTER)
    assert suggested(console, "kofi") == []
    console.answer(page, "kofi", "Unplug it and step away.")
    console.finish(page, "Close as not solved")
    page.get_by_role("link", name="Closed").click()
    expect(page.locator(".entry", has_text="kofi")).to_contain_text("Not solved")
    assert (
        "Other chats" in (later := console.admin.get(console.chat_of("maya")).text) and "Handed off" in later
    )


def test_a_suggestion_is_a_keystroke_away_and_its_gap_must_be_filled(console, page):
    console.admin.post(reply_path(console, FIX), decision="edit", text="Cancel the jobs of order {order}.")
    console.say("ola", PRINTER)
    console.admin.post(chat := console.chat_of("ola"), action="claim")
    console.say("ola", "yes, the light is on")
    page.goto(console.url + chat)
    expect(page.locator(".suggestion").first).to_contain_text("Cancel the jobs")
    page.keyboard.press("Alt+1")
    expect(page.get_by_role("button", name="Send")).to_be_disabled()
    assert console.admin.post(f"{chat}/reply", text="Order {order}").status_code == 400
    page.keyboard.type("55120")
    page.keyboard.press("Enter")
    expect(page.locator(".message.operator")).to_be_visible()
    assert console.heard("ola") == ["Cancel the jobs of order 55120."]


def test_two_operators_do_not_answer_at_once(console, colleague):
    console.say("shared", PERSON)
    admin, chat = console.admin, console.chat_of("shared")
    for _ in range(2):
        assert colleague.post(f"{chat}/reply", text="On it.", key="twice").ok
    assert f"{chat}?" in admin.get(view="others").text and f"{chat}?" in colleague.get(view="mine").text
    assert admin.post(f"{chat}/reply", text="Me too.").status_code == 409
    for action in ("claim", "release", "close_solved"):
        assert "A colleague has this chat" in admin.post(chat, action=action).text
    assert admin.post(chat, action="take_over").ok and admin.post(chat, action="release").ok
    assert f"{chat}?" in admin.get(view="waiting").text and console.heard("shared") == ["On it."]


def test_an_open_console_counts_as_someone_in_unless_away(console, page, until):
    def last_seen():
        return sql(console, "SELECT seen_at FROM operators WHERE id = 1")[0][0]

    sql(console, "UPDATE operators SET seen_at = 1")
    page.goto(f"{console.url}/reports")
    until(lambda: last_seen() > 1)
    switch = page.get_by_role("switch", name="Available")
    switch.click()
    expect(switch).not_to_be_checked()
    assert console.admin.post("/pulse").json()["is_away"] and last_seen() is None
    switch.click()
    until(last_seen)


def test_edits_and_blocks_apply_from_the_next_message(console, page):
    console.say("early", PRINTER)
    page.goto(console.url + printer_path(console))
    page.locator(".map a", has_text=FIX).click()
    expect(page.locator("#why")).to_contain_text("Chosen in 10 of 10 chats")
    for text in ("Empty {it}.", "Empty the queue."):
        page.get_by_label("Your own wording").fill(text)
        page.get_by_role("button", name="Save the wording").click()
        expect(page.get_by_text("nothing fills {it}" if "{" in text else "Saved.")).to_be_visible()
    expect(page.locator(".map")).to_contain_text("Empty the queue.")
    assert "Empty the queue." in console.say("early", "yes")
    console.admin.post("/replies", approved_only="true")
    assert "needs_agent" in console.say("held", PRINTER)
    question = reply_path(console, QUESTION, "held")
    for decision, answer in (("approve", QUESTION), ("block", "needs_agent")):
        console.admin.post(question, decision=decision)
        assert answer in console.say(decision, PRINTER)
    console.admin.post(question, decision="undo")
    assert [entry.verb for entry in read_decisions(console.server.folder).replies] == ["edit"]


@pytest.mark.parametrize(("whole_bot", "reason"), [(False, "needs_agent"), (True, "bot_off")])
def test_modes_apply_at_once(console, page, whole_bot, reason):
    def switch(mode):
        page.goto(console.url + ("/scenarios" if whole_bot else printer_path(console)))
        button = page.locator(".modes").first.get_by_role("button", name=mode, exact=True)
        button.click()
        expect(button).to_have_attribute("aria-pressed", "true")

    console.say(f"{reason}-under-way", PRINTER)
    switch("Suggest only")
    assert reason in console.say(f"{reason}-under-way", "yes")
    assert reason in console.say(f"{reason}-new", PRINTER)
    assert suggested(console, f"{reason}-under-way")[0] == FIX
    assert suggested(console, f"{reason}-new")[0] == QUESTION
    assert ("Nine to five" in console.say(f"{reason}-rule", "what are your opening hours?")) != whole_bot
    switch("Off")
    assert suggested(console, f"{reason}-under-way") == suggested(console, f"{reason}-new") == []
    switch("On")
    assert QUESTION in console.say(f"{reason}-later", PRINTER)


def test_a_switch_on_a_page_from_before_a_training_finds_its_own_scenario(console):
    admin, path = console.admin, printer_path(console)
    name = re.search(r'name="scenario" value="([^"]+)"', admin.get(path).text)[1]
    other = "scenario-2" if path.endswith("-1") else "scenario-1"
    renumbered = " ".join([other, *name.split()[1:]])
    assert admin.post(f"/scenarios/{other}", mode="off", scenario=renumbered).url.endswith(path)
    [entry] = read_decisions(console.server.folder).scenarios_off
    assert "print" in entry.title.lower()
    assert admin.post(path, mode="off", scenario=f"{other} t0123456789").status_code == 404
    assert admin.post(path, mode="on").ok


def test_source_chats_that_were_put_in_place_by_hand_are_shown_redacted(console):
    [file] = (console.server.folder / "data" / "transcripts").glob("*.jsonl")
    file.write_text(file.read_text().replace("that worked", "my card is 4111 1111 1111 1111 and that worked"))
    shown = console.admin.get(f"{printer_path(console)}/sources").text
    assert "[card_1]" in shown and "4111" not in shown


def test_reports_count_served_chats(console, page):
    def figures():
        page.goto(f"{console.url}/reports")
        return [int(text) for text in page.locator(".figures b").all_inner_texts()] or [0] * 4

    before = figures()
    console.say("solved", PRINTER, "yes", "that worked, thanks")
    console.say("left", PRINTER, "never mind")
    console.say("impatient", PERSON)
    assert [now - then for now, then in zip(figures(), before, strict=True)] == [1, 1, 0, 1]
    expect(page.locator("#reasons")).to_contain_text("The customer asked for a person")
    expect(page.locator("#by-scenario")).to_contain_text("print")


@pytest.mark.parametrize(
    "path",
    ["?view=x", "?start=-1", "/chats/99999", f"/chats/{10**30}", "/images/x", "/scenarios/x", "/replies/x"]
    + ["/reports?days=0", "/reports?from=0001-01-01&to=0001-01-02", "/reports?from=x", "/static/x"],
)
def test_a_bad_address_gets_a_plain_answer(console, path):
    response = console.admin.get(path)
    assert response.status_code in (400, 404) and 'role="alert"' in response.text


def test_markup_stays_text_and_every_page_fits_a_phone(console, page):
    admin, folder, picture = console.admin, console.server.folder, io.BytesIO()
    PIL.Image.new("RGB", (30, 20)).save(picture, "PNG")
    desk, origin = Desk(folder), Origin("web", MARKUP, "pull", name=MARKUP)
    with desk.database.transaction() as connection, locked(connection, desk.office, origin) as conversation:
        store(conversation, Incoming(origin, MARKUP, "1", (Image.of(picture.getvalue()),), unread=MARKUP))
        edit, _ = store(conversation, Incoming(origin, f"Or {MARKUP}", edits="1"))
        conversation.add(Message("operator", MARKUP, author=MARKUP, failure=MARKUP))
        forecast = {"resolves": 0.25, "next_steps": [{"title": MARKUP, "chance": 0.5}]}
        summary = dict.fromkeys(["problems", "steps", "actions"], [MARKUP]) | {"forecast": forecast}
        conversation.chat.set(summary=summary | {"unverified_details": {"name": MARKUP}})
        conversation.row.set(handled_to=edit.id)
        hand_off(conversation, MARKUP, [])
        accounts.add_account(connection, "markup", MARKUP, False)
    [file] = (folder / "data" / "transcripts").glob("*.jsonl")
    file.write_text(file.read_text().replace(json.dumps(FIX), json.dumps(MARKUP)))
    admin.post(reply := reply_path(console, FIX), decision="edit", text=MARKUP.replace("{{7*7}}", ""))
    chat, scenario = f"/chats/{conversation.chat.id}", printer_path(console)
    page.set_viewport_size({"width": 375, "height": 700})
    others = ["", "?q=injected", "/reports", "/team", scenario, f"{scenario}/sources", reply]
    for path in [*others, "/replies?status=approved", chat]:
        page.goto(console.url + path)
        assert "<img src=x id=injected>" in page.locator("main").text_content(), path
        assert page.locator("#injected").count() == 0, path
        assert page.locator("main").evaluate("main => main.scrollWidth") <= 375, path
    admin.post(f"{chat}/reply", text=f"Live {MARKUP}")
    for text in (f"Live {MARKUP}", "Edited an earlier message", "Not delivered"):
        expect(page.get_by_role("log")).to_contain_text(text)
    assert page.locator("#injected").count() == 0
    shown = page.get_by_alt_text("A picture from the customer")
    shown.scroll_into_view_if_needed()
    expect(shown).to_have_js_property("naturalWidth", 30)
    page.get_by_role("button", name="Details").click()
    expect(page.get_by_text("25%")).to_be_visible()
