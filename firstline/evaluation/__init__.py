"""Telling from a team's own held-out transcripts what the bot would do, and how often rightly."""

from .evaluating import Evaluation, evaluate
from .figures import figures
from .report import render_report
from .verdicts import ENDINGS

__all__ = ["ENDINGS", "Evaluation", "evaluate", "figures", "render_report"]
