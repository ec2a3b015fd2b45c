"""`chat`, `serve`, `scenarios` and `suggest`."""

import json
import socket
import subprocess
import sys

import pytest
import requests

QUESTION = "Is the headset listed in the sound settings?"
FIX = "Move the headset to another USB port on the dock."


def test_chat_talks_offers_buttons_and_hands_off(firstline, bot):
    typed = [
        "my headset is silent",
        "no",
        "get me a person now",
        "/new",
        "",
        "opening times",
        "1",
        "",
        "/stop",
        "hi",
    ]
    run = firstline(bot, "chat", typed="\n".join(typed))
    lines = iter(run.stdout.splitlines())
    for expected in (QUESTION, FIX, "-- Handoff", "1. Badge", "Which name goes on the badge?"):
        assert any(expected in line for line in lines), run.stdout
    assert list(lines) == ["you: ", "you: /stop"]
    assert "you: \nbot" not in run.stdout, "Enter alone is no message."
    assert len(run.stderr.splitlines()) == 2, run.stderr


def test_chat_explains(firstline, bot):
    output = firstline(bot, "chat", "--explain", typed="my headset is silent\nare you a bot?\n").stdout
    decode = json.JSONDecoder().raw_decode
    mined, ruled = (decode(part)[0] for part in output.split("\nwhy: ")[1:])
    assert (mined["policy"], bool(mined["why"])) == ("ScenarioPolicy", True)
    assert (ruled["policy"], ruled["intent"]["name"]) == ("RulePolicy", "ask_if_bot")


def test_scenarios_are_listed(firstline, bot):
    scenarios = json.loads(firstline(bot, "scenarios", "--json").stdout)
    assert all(scenario.keys() >= {"id", "title", "transcripts", "steps"} for scenario in scenarios)
    assert "chat-0" in {name for scenario in scenarios for name in scenario["transcripts"]}
    outline = firstline(bot, "scenarios").stdout
    assert all(text in outline for text in (scenarios[0]["title"], QUESTION, FIX, "reliability"))


def test_suggest_answers_each_line_in_order_without_rasa(bot, tmp_path):
    chats = [
        ["my headset is silent"],
        ["my headset is silent", QUESTION, "no"],
        ["book a restaurant table for four on Friday evening"],
        [],
    ]
    with (tmp_path / "open.jsonl").open("w") as file:
        for number, texts in enumerate(chats):
            messages = [{"role": ("customer", "agent")[i % 2], "text": text} for i, text in enumerate(texts)]
            print(json.dumps({"id": number, "messages": messages}), file=file)
    command = [sys.executable, "-X", "importtime", "-m", "firstline.cli", "suggest", file.name]
    run = subprocess.run(command, cwd=bot, capture_output=True, text=True, check=True)
    lines = [json.loads(line) for line in run.stdout.splitlines()]
    assert [line["id"] for line in lines] == ["0", "1", "2", "3"]
    assert [line["replies"][0]["text"] for line in lines[:2]] == [QUESTION, FIX]
    assert [line["handoff"] for line in lines[:3]] == [False, False, True]
    assert lines[2]["replies"]
    assert " rasa\n" not in run.stderr


@pytest.mark.parametrize("command", ["chat", "serve", "scenarios", "suggest"])
def test_a_damaged_or_missing_model_is_explained(firstline, own_bot, export, command):
    arguments = [command, export] if command == "suggest" else [command]
    (archive,) = own_bot.glob("models/*.tar.gz")
    archive.write_bytes(archive.read_bytes()[: archive.stat().st_size // 2])
    assert f"{archive.name} is damaged" in firstline(own_bot, *arguments, succeeds=False).stderr
    archive.unlink()
    assert "firstline train" in firstline(own_bot, *arguments, succeeds=False).stderr


def test_a_busy_port_is_explained(firstline, bot):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        assert f"port {port}" in firstline(bot, "serve", "--port", port, succeeds=False).stderr


def test_serve_refuses_to_start_without_our_nlg(firstline, own_bot):
    (own_bot / "endpoints.yml").write_text("# nothing\n")
    assert "FirstlineNLG" in firstline(own_bot, "serve", "--port", 0, succeeds=False).stderr


def test_rest_is_off_without_a_token_and_the_server_stops_cleanly(bot, serve):
    with serve(bot) as server:
        assert server.url.startswith("http://127.0.0.1:")
        assert requests.get(f"{server.url}/healthz", timeout=60).ok
        reply = requests.post(f"{server.url}/webhooks/rest/webhook", json={"sender": "a"}, timeout=60)
        assert (reply.status_code, "FIRSTLINE_API_TOKEN" in reply.text) == (404, True)
        server.terminate()
        server.wait()
        lines = server.output().splitlines()
    assert server.returncode == 0
    assert all(line.startswith(("Loading", "Ready", "  ")) for line in lines), lines
