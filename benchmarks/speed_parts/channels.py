"""The time from a customer's first message to the first reply, on each channel.

The wait for the rest of a burst is set to 0. Telegram and Slack are the tests' fakes, with webhooks.
"""

import json
import sys
import time
import urllib.request
from collections.abc import Callable
from functools import partial
from importlib import import_module
from pathlib import Path
from statistics import median
from typing import Any

from chats import WEBHOOK

from .bots import NO_LIMIT, Bot, authorization
from .customers import Unseen, cases
from .table import Figures

REPOSITORY = Path(__file__).parents[2]
CHATS, PATIENCE_SECONDS = 100, 60
AT_ONCE = {"burst_seconds": 0}
TELEGRAM_WEBHOOK = {"webhook_url": "https://example.com/webhook", "webhook_secret": "s" * 16}


def time_channels(bot: Bot, folder: Path) -> Figures:
    sys.path.append(str(REPOSITORY))
    fake_telegram, fake_slack = (import_module(f"tests.messengers.fake_{n}") for n in ("telegram", "slack"))
    with fake_telegram.FakeTelegram(_until) as telegram, fake_slack.FakeSlack(_until) as slack:
        channels = {
            "web.WebChannel": {"address_conversations_per_minute": NO_LIMIT},
            "telegram.TelegramChannel": telegram.settings | TELEGRAM_WEBHOOK,
            "slack.SlackChannel": slack.settings | {"signing_secret": fake_slack.SIGNING_SECRET},
        }
        credentials = {f"firstline.components.{name}": given | AT_ONCE for name, given in channels.items()}
        with bot.copy(folder, credentials).serving() as server:
            telegram.deliver_to = f"{server.url}/webhooks/telegram/webhook"
            slack.deliver_to = f"{server.url}/webhooks/slack/webhook"
            ways: dict[str, Callable[[str], float]] = {
                "REST": partial(_over_rest, server.url),
                "Web": partial(_in_widget, server.url),
                "Telegram": partial(_in_messenger, telegram),
                "Slack": partial(_in_messenger, slack),
            }
            unseen = Unseen()
            rounds = [[way(unseen(texts[0])) for way in ways.values()] for texts in cases(CHATS)]
    return {name: 1000 * median(seconds) for name, *seconds in zip(ways, *rounds, strict=True)}


def _post(url: str, **fields: object) -> Any:
    request = urllib.request.Request(url, json.dumps(fields).encode(), authorization())
    with urllib.request.urlopen(request, timeout=PATIENCE_SECONDS) as response:
        return json.load(response)


def _over_rest(url: str, text: str) -> float:
    start = time.perf_counter()
    _post(url + WEBHOOK, sender=str(start), message=text)
    return time.perf_counter() - start


def _in_widget(url: str, text: str) -> float:
    api = f"{url}/webhooks/web"
    token = _post(f"{api}/start")["token"]
    start = time.perf_counter()
    after = _post(f"{api}/send", token=token, key="first", text=text)["message"]["id"]
    _until(lambda: _post(f"{api}/news", token=token, after=after, state="answering")["messages"])
    return time.perf_counter() - start


def _in_messenger(service: Any, text: str) -> float:
    customer = service.customer()
    start = time.perf_counter()
    customer.say(text)
    _until(lambda: customer.inbox)
    return time.perf_counter() - start


def _until(condition: Callable[[], Any]) -> Any:
    deadline = time.monotonic() + PATIENCE_SECONDS
    while not (value := condition()):
        if time.monotonic() > deadline:
            sys.exit("A message got no reply.")
        time.sleep(0.001)
    return value
