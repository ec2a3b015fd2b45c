"""`firstline review`, and the other commands with its decisions."""

import json
import signal
import subprocess
import sys
from urllib.request import Request, urlopen

from firstline.review import read_decisions

PRINTER, QUESTION = "the printer does not print", "Is the light on the front of the printer on?"
FIX = "Cancel all jobs in the print queue and print again."


def test_walking_through_the_replies_with_piped_answers(own_bot, firstline):
    assert "No reply is held" in firstline(own_bot, "review").stdout
    held = json.loads(firstline(own_bot, "review", "--approved-only", "--json").stdout)
    assert [item["uses"] for item in held] == [20] * 3 + [10] * 6
    typed = "a\n?\nb\ne\nIs {it} lit?\ne\nIs it lit?\n\n"
    shown = firstline(own_bot, "review", typed=typed).stdout
    for part in ("Only approved replies", "Type one of", "nothing fills {it}", "agent: ", "still held: 6"):
        assert part in shown
    assert [(entry.verb, entry.wording) for entry in reversed(read_decisions(own_bot).replies)] == [
        (verb, item["text"]) for verb, item in zip(("approve", "block", "edit"), held, strict=False)
    ]
    firstline(own_bot, "review", "--scenarios", typed="\no\nq\n")
    outline = firstline(own_bot, "scenarios").stdout
    assert outline.count("switched off") == 1 and "blocked]" in outline
    assert " off " not in firstline(own_bot, "review", "--on", "scenario-2", "--scenarios", "--list").stdout


def test_ctrl_c_loses_nothing(own_bot):
    command = [sys.executable, "-u", "-m", "firstline.cli", "review", "--all"]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen(command, cwd=own_bot, text=True, bufsize=1, **pipes) as review:
        review.stdin.write("b\n")
        next(line for line in review.stdout if line.startswith("2 of"))
        review.send_signal(signal.SIGINT)
        assert "Decisions are saved" in review.stdout.read()
    assert review.returncode == 0 and len(read_decisions(own_bot).replies) == 1


def test_a_running_server_follows_the_file(own_bot, firstline, serve):
    with serve(own_bot, token="token") as server:

        def say(sender, text):
            body = json.dumps({"sender": sender, "message": text}).encode()
            request = Request(f"{server.url}/webhooks/rest/webhook", body, {"Authorization": "Bearer token"})
            return urlopen(request).read().decode()

        assert QUESTION in say("early", PRINTER)
        decisions = ("--block", "front of the printer", "--edit", FIX, "--to", "Empty the queue.")
        assert f"Blocked: {QUESTION}" in firstline(own_bot, "review", *decisions).stderr
        assert "Empty the queue." in say("early", "yes")
        assert "needs_agent" in say("late", PRINTER)
        (own_bot / "review.yml").write_text("version: 1\nreplies: [")
        assert "needs_agent" in say("later", PRINTER)
    error = firstline(own_bot, "chat", succeeds=False).stderr
    assert "review.yml is not valid YAML" in error and "firstline train" not in error
