"""`firstline review`"""

import json
from dataclasses import asdict
from enum import Enum
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from firstline.errors import FirstlineError

from .bot import require_bot
from .models import ModelOption, find_model, load_mined
from .terminal import count, note, one_line, printable

if TYPE_CHECKING:
    from firstline.review import Reviewed
    from firstline.review.making import Review


class Then(str, Enum):
    handoff = "handoff"
    continue_ = "continue"


class BotMode(str, Enum):
    on = "on"
    suggest_only = "suggest-only"
    off = "off"


def _flag(name: str, help: str, metavar: str | None = None) -> Any:
    return typer.Option(name, help=help, metavar=metavar, rich_help_panel="Deciding without questions")


def review(
    everything: Annotated[bool, typer.Option("--all", help="Every reply, not only the held ones.")] = False,
    scenarios: Annotated[bool, typer.Option("--scenarios", help="Scenarios, to set their modes.")] = False,
    as_list: Annotated[bool, typer.Option("--list", help="Only list them, with their ids.")] = False,
    as_json: Annotated[bool, typer.Option("--json", help="Only list them, as JSON.")] = False,
    approve: Annotated[list[str] | None, _flag("--approve", "Let the bot send it.", "REPLY")] = None,
    block: Annotated[list[str] | None, _flag("--block", "Never send it.", "REPLY")] = None,
    edit: Annotated[str | None, _flag("--edit", "Send the text of --to in its place.", "REPLY")] = None,
    to: Annotated[str | None, _flag("--to", "The new text.", "TEXT")] = None,
    then: Annotated[Then | None, _flag("--then", "What follows the new text.")] = None,
    undo: Annotated[list[str] | None, _flag("--undo", "Forget the decision on it.", "REPLY")] = None,
    off: Annotated[list[str] | None, _flag("--off", "Hand its chats off.", "SCENARIO")] = None,
    suggest_only: Annotated[
        list[str] | None, _flag("--suggest-only", "Hand its chats off, but suggest its replies.", "SCENARIO")
    ] = None,
    on: Annotated[list[str] | None, _flag("--on", "Switch it on again.", "SCENARIO")] = None,
    bot: Annotated[BotMode | None, _flag("--bot", "Switch the whole bot.")] = None,
    approved_only: Annotated[
        bool | None, _flag("--approved-only/--no-approved-only", "Send only what the team has approved.")
    ] = None,
    model: ModelOption = None,
) -> None:
    """Approve, edit or block the replies that are held. Name one by its id or by some of its words."""
    require_bot()
    if (edit is None) != (to is None) or (then and edit is None):
        raise FirstlineError("An edit needs both --edit REPLY and --to TEXT.")
    mined = load_mined(find_model(model))
    from firstline.review import REVIEW_FILE
    from firstline.review.decisions import MODE_LABELS
    from firstline.review.making import Review

    team = Review(mined, Path())
    for done, change, names in (
        ("Undone", team.undo, undo),
        ("Approved", team.approve, approve),
        ("Blocked", team.block, block),
    ):
        for name in names or []:
            note(f"{done}: {printable(one_line(change(name)))}")
    if edit is not None and to is not None:
        warning = team.edit(edit, to, then and then.value)
        note(f"Edited: {printable(edit)}" + (f"\nWarning: {warning}" if warning else ""))
    for mode, label in MODE_LABELS.items():
        for name in {"on": on, "suggest_only": suggest_only, "off": off}[mode] or []:
            note(f"{label}: {printable(team.switch(name, mode).title)}")
        if bot and bot.name == mode:
            team.switch_bot(mode)
            note(f"{label}: the whole bot")
    if approved_only is not None:
        team.set_approved_only(approved_only)
        note("The bot sends approved replies only." if approved_only else "The bot sends safe replies too.")

    if (as_list or as_json) and scenarios:
        _list_scenarios(team.current(), as_json)
    elif as_list or as_json:
        _list_replies(team.current(), everything, as_json)
    elif not any([undo, approve, block, edit, on, suggest_only, off, bot, approved_only is not None]):
        _walk(team, everything, scenarios)
    for text in team.current().notes:
        note(f"In {REVIEW_FILE}: {printable(text)}")


def _walk(team: "Review", everything: bool, scenarios: bool) -> None:
    from firstline.review import REVIEW_FILE
    from firstline.review.items import list_items

    from .review_prompts import walk_replies, walk_scenarios

    try:
        if scenarios:
            walk_scenarios(team)
        else:
            walk_replies(team, everything)
    except (EOFError, KeyboardInterrupt):
        print()
    held = sum(item.status == "held" for item in list_items(team.current()))
    print(f"\nDecisions are saved in {REVIEW_FILE} and apply at once. Replies still held: {held:,}.")


def _list_replies(reviewed: "Reviewed", everything: bool, as_json: bool) -> None:
    from firstline.review.items import list_items

    items = [item for item in list_items(reviewed) if everything or item.status == "held"]
    if as_json:
        print(json.dumps([asdict(item) for item in items], indent=2))
        return
    for item in items:
        print(printable(f"{item.id}  {item.status:8} {item.uses:4}x  {one_line(item.sends or item.text)}"))
        if item.why:
            print(f"{'':29}{item.why}")
    if not items:
        note("No reply is held. --all lists the others.")


def _list_scenarios(reviewed: "Reviewed", as_json: bool) -> None:
    scenarios = reviewed.model.scenarios.values()
    if as_json:
        listed = [
            s.dict(include={"id", "title", "is_on"}) | {"mode": reviewed.modes[s.id]} for s in scenarios
        ]
        print(json.dumps(listed, indent=2))
        return
    for scenario in scenarios:
        size = count(len(scenario.transcripts), "transcript")
        mode = reviewed.modes[scenario.id].replace("_", "-")
        print(printable(f"{scenario.id:12} {mode:12}  {scenario.title} ({size})"))
