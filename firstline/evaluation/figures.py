"""An evaluation in numbers, as JSON. The terminal summary and the report both show these."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import asdict
from typing import Any

from scipy.stats import binomtest

from .evaluating import Evaluation
from .verdicts import ENDINGS, MISTAKES, REASONS, Verdict

FORMAT = 1
MISTAKES_SHOWN = 12
MISTAKES_OF_A_KIND = 4


def _share(count: int, total: int) -> dict[str, float]:
    interval = binomtest(count, total).proportion_ci(method="wilson")
    shares = {"share": count / total, "low": interval.low, "high": interval.high}
    return {"chats": count} | {name: round(float(value), 4) for name, value in shares.items()}


def _endings(verdicts: Sequence[Verdict]) -> dict[str, dict[str, float]]:
    counts = Counter(verdict.ending for verdict in verdicts)
    return {ending: _share(counts[ending], len(verdicts)) for ending in ENDINGS}


def _reasons(verdicts: Sequence[Verdict], *endings: str) -> list[dict[str, Any]]:
    counts = Counter(verdict.reason for verdict in verdicts if verdict.ending in endings)
    return [
        {"reason": reason, "meaning": REASONS[reason], "chats": count}
        for reason, count in counts.most_common()
        if reason
    ]


def _worst(verdicts: Sequence[Verdict]) -> list[dict[str, Any]]:
    """The gravest kinds first, and of each those that the bot was surest of."""
    surest = sorted(verdicts, key=lambda verdict: -verdict.confidence)
    worst = [
        {
            "transcript": verdict.transcript,
            "reason": reason,
            "meaning": meaning,
            "chat": [asdict(line) for line in verdict.lines],
            "agent_said": verdict.agent_said,
        }
        for reason, meaning in MISTAKES.items()
        for verdict in [verdict for verdict in surest if verdict.reason == reason][:MISTAKES_OF_A_KIND]
    ]
    return worst[:MISTAKES_SHOWN]


def figures(evaluation: Evaluation) -> dict[str, Any]:
    verdicts, model = evaluation.verdicts, evaluation.model
    finished = [verdict for verdict in verdicts if verdict.ending == "finished"]
    ending_of = {verdict.transcript: verdict.ending for verdict in verdicts}
    return {
        "format": FORMAT,
        "transcripts": model.record.transcripts,
        "held_out": evaluation.held_out,
        "played": len(verdicts),
        "folds": evaluation.folds,
        "seed": evaluation.seed,
        "error_rate": model.settings.error_rate,
        "endings": _endings(verdicts),
        "finished_and_confirmed": sum(verdict.is_confirmed for verdict in finished),
        "finished_on_implied_answers": sum(verdict.implied_answers > 0 for verdict in finished),
        "asked_for_extra_details": sum(verdict.extra_requests > 0 for verdict in verdicts),
        "handoffs": _reasons(verdicts, "started", "at_once"),
        "mistakes": _reasons(verdicts, "wrong"),
        "unjudged": _reasons(verdicts, "unjudged"),
        "curve": [
            {"error_rate": rate, "endings": _endings(played)}
            for rate, played in evaluation.by_error_rate.items()
        ],
        "scenarios": [
            {
                "id": scenario.id,
                "title": scenario.title,
                "transcripts": len(scenario.transcripts),
                "endings": {
                    ending: sum(ending_of.get(id_) == ending for id_ in scenario.transcripts)
                    for ending in ENDINGS
                },
            }
            for scenario in model.scenarios.values()
        ],
        "worst_mistakes": _worst(verdicts),
        "chats": [{"transcript": v.transcript, "ending": v.ending, "reason": v.reason} for v in verdicts],
    }
