"""`firstline evaluate`"""

import json
from dataclasses import fields
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from firstline.errors import FirstlineError
from firstline.transcripts import read_folder

from .bot import CONFIG, LANGUAGES, TRANSCRIPTS, read_config, require_bot
from .terminal import count, note, progress

if TYPE_CHECKING:
    from firstline.dialogue import Settings

REPORT = Path("results", "evaluation.html")
RASA_SETTINGS = ("name", "priority", "intent_threshold")
"""The policy's settings that matter only inside Rasa."""


def evaluate(
    output: Annotated[Path, typer.Option(help="Where to write the HTML report.")] = REPORT,
    as_json: Annotated[bool, typer.Option("--json", help="Print the figures as JSON.")] = False,
    seed: Annotated[int, typer.Option(help="Chooses the chats that are held out.")] = 0,
) -> None:
    """Tell from held-out transcripts what the bot would do, and how often rightly. Needs no model."""
    require_bot()
    if output.suffix != ".html" or output.is_dir():
        raise FirstlineError(f"The report cannot go to {output}. Give --output a file that ends in .html.")
    transcripts, settings = read_folder(TRANSCRIPTS), _read_settings()
    output.parent.mkdir(parents=True, exist_ok=True)
    from firstline import dialogue, evaluation
    from firstline.review import Reviewer, read_decisions

    decisions = read_decisions(Path())
    with progress() as report:
        result = evaluation.evaluate(
            transcripts,
            lambda some: (
                Reviewer(dialogue.train(some, settings, LANGUAGES, suggests=False)).apply(decisions).model
            ),
            seed,
            report,
        )
    output.write_text(evaluation.render_report(result), encoding="utf-8")
    figures = evaluation.figures(result)
    print(json.dumps(figures, indent=2) if as_json else _summary(figures))
    note(f"\nWrote {output}, with each scenario's map and the worst mistakes.")


def _read_settings() -> "Settings":
    from firstline.dialogue import Settings

    config = read_config()
    policies = config.get("policies")
    for policy in policies if isinstance(policies, list) else []:
        if isinstance(policy, dict) and str(policy.get("name")).endswith("ScenarioPolicy"):
            given = {name: value for name, value in policy.items() if name not in RASA_SETTINGS}
            known = [field.name for field in fields(Settings)]
            if unknown := [name for name in given if name not in known]:
                raise FirstlineError(
                    f"ScenarioPolicy has no setting {unknown[0]!r}. {CONFIG} may give: {', '.join(known)}."
                )
            given["language"] = config.get("language") or "en"
            return Settings(**given)
    raise FirstlineError(
        f"{CONFIG} has no ScenarioPolicy, so there is nothing to evaluate. "
        "List `- name: firstline.components.policy.ScenarioPolicy` under `policies:`."
    )


def _summary(figures: dict[str, Any]) -> str:
    from firstline.evaluation import ENDINGS

    lines = [
        f"\n{count(figures['played'], 'held-out chat')} of {figures['transcripts']:,}, "
        f"at error_rate {figures['error_rate']}, with 95% intervals"
    ]
    for ending, label in ENDINGS.items():
        share = figures["endings"][ending]
        lines.append(f"  {label:27} {share['share']:4.0%}  ({share['low']:.0%} to {share['high']:.0%})")
    for title, key in (("Handoffs", "handoffs"), ("Mistakes", "mistakes"), ("Not judged", "unjudged")):
        if figures[key]:
            lines += [f"\n{title}", *(f"  {row['chats']:5}  {row['meaning']}" for row in figures[key])]
    lines.append(
        f"\nTo finish is to do what the agent did. Of {figures['endings']['finished']['chats']} finished "
        f"chats, {figures['finished_and_confirmed']} are known to have been resolved,\n"
        f"and {figures['finished_on_implied_answers']} rest on an answer that the transcript only implies."
    )
    return "\n".join(lines)
