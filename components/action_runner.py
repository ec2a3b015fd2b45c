"""Runs the bot's rasa-sdk actions in this process, away from the server's event loop."""

import asyncio
import importlib
import logging
import pkgutil
import sys
import threading
from collections import Counter
from concurrent.futures import Future
from functools import cache
from pathlib import Path
from typing import Any

from rasa.shared.core.trackers import DialogueStateTracker, EventVerbosity
from rasa_sdk.executor import ActionExecutor

from firstline.dialogue import ActionResult, Call
from firstline.errors import FirstlineError
from firstline.review import REVIEW_FILE, read_decisions

logger = logging.getLogger(__name__)

PACKAGE = "actions"
RESULT_SLOT = "result"
MAX_RUNNING = 32
"""For each action. A thread cannot be stopped, so one that hangs must not pile them up for ever."""
MAX_VALUE = 1000

_running: Counter[str] = Counter()
_lock = threading.Lock()


@cache
def _executor() -> ActionExecutor:
    if not (Path(PACKAGE).is_dir() or Path(f"{PACKAGE}.py").is_file()):
        raise FirstlineError(f"{REVIEW_FILE} binds an action, but the bot has no folder {PACKAGE}/. Add it.")
    if (folder := str(Path.cwd())) not in sys.path:
        sys.path.append(folder)
    executor = ActionExecutor()
    try:
        # The executor would end the process at an ImportError.
        package = importlib.import_module(PACKAGE)
        for module in pkgutil.walk_packages(getattr(package, "__path__", []), f"{PACKAGE}."):
            importlib.import_module(module.name)
        executor.register_package(package)
    except Exception as error:
        cause = f"{type(error).__name__}: {error}"
        raise FirstlineError(f"Cannot load {PACKAGE}/: {cause}. Fix it and start the bot again.") from error
    return executor


def _require(action: str) -> None:
    if action not in (known := _executor().actions):
        raise FirstlineError(
            f"{REVIEW_FILE} binds {action!r}, but no action in {PACKAGE}/ has that name. "
            f"There are: {', '.join(sorted(known)) or 'none'}. A new one needs a restart."
        )


def check_bound_actions() -> None:
    for entry in read_decisions().actions:
        _require(entry.action)


def _work(call: Call, request: Any, outcome: "Future[Any]") -> None:
    """Even an `async def` may block, so each call has a thread and a loop of its own."""
    try:
        _require(call.action)
        response = asyncio.run(asyncio.wait_for(_executor().run(request), call.timeout))
        outcome.set_result(_read(call.action, response or {}))
    except asyncio.TimeoutError:
        outcome.set_result(ActionResult(fault="timed out"))
    except BaseException as error:
        logger.error("%s failed: %s", call.action, error, exc_info=not isinstance(error, FirstlineError))
        outcome.set_result(ActionResult(fault="error"))
    finally:
        with _lock:
            _running[call.action] -= 1


def _read(action: str, response: dict[str, Any]) -> ActionResult:
    if response["responses"]:
        logger.warning("%s uttered a message, which is not sent. Use `say` in %s.", action, REVIEW_FILE)
    given = {event["name"]: event["value"] for event in response["events"] if event["event"] == "slot"}
    slots = {
        name: str(value)
        for name, value in given.items()
        if isinstance(value, str | int | float) and 0 < len(str(value)) <= MAX_VALUE
    }
    if RESULT_SLOT not in slots:
        raise FirstlineError(f'It gave no result. Return `[SlotSet("{RESULT_SLOT}", "...")]`.')
    return ActionResult(slots.pop(RESULT_SLOT), slots)


async def run_action(call: Call, tracker: DialogueStateTracker, responses: dict[str, Any]) -> ActionResult:
    state = tracker.current_state(EventVerbosity.AFTER_RESTART)
    state["slots"] |= call.slots
    request = {"next_action": call.action, "tracker": state, "domain": {"responses": responses}}
    with _lock:
        if _running[call.action] >= MAX_RUNNING:
            logger.error("%s was not run, as %d calls of it have not ended.", call.action, MAX_RUNNING)
            return ActionResult(fault="not run")
        _running[call.action] += 1
    outcome: Future[ActionResult] = Future()
    outcome.set_running_or_notify_cancel()
    # A daemon, or an action that hangs would keep the process from ending.
    threading.Thread(target=_work, args=(call, request, outcome), name=call.action, daemon=True).start()
    try:
        result = await asyncio.wait_for(asyncio.wrap_future(outcome), call.timeout)
    except asyncio.TimeoutError:
        result = ActionResult(fault="timed out")
    if result.fault == "timed out":
        logger.error("%s timed out, so the chat is handed off. It may still take effect.", call.action)
    return result
