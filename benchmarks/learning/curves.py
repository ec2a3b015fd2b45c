"""Plotting the learning curves. Matplotlib comes with Rasa."""

from collections.abc import Mapping, Sequence
from pathlib import Path

import numpy as np
from figures import margin
from matplotlib.figure import Figure  # type: ignore[import-untyped]

MEASURES = ("Chats resolved within two fixes, %", "The bot's turns a chat")
DASHES = (":", "--", "-.")


def draw_curves(
    curves: Mapping[str, Sequence[Sequence[tuple[float, float]]]],
    baselines: Sequence[str],
    chats_a_round: int,
    drift_after: int,
    path: Path,
) -> None:
    """`curves` holds each seed's two figures for each round. Bands are 95% intervals of the mean."""
    figure = Figure(figsize=(11, 4.4), dpi=90, layout="constrained")
    for measure, axes in enumerate(figure.subplots(1, 2)):
        for name, seeds in curves.items():
            values = np.array(seeds)[:, :, measure] * (1 if measure else 100)
            chats, mean = chats_a_round * np.arange(values.shape[1]), values.mean(axis=0)
            style = {"color": "0.25", "linestyle": DASHES[baselines.index(name)]} if name in baselines else {}
            [line] = axes.plot(chats, mean, label=name, **style)
            width = np.array([margin(column) for column in values.T])
            axes.fill_between(chats, mean - width, mean + width, color=line.get_color(), alpha=0.07, lw=0)
        axes.axvline(chats_a_round * drift_after, color="0.6", lw=0.8)
        axes.annotate(" drift", (chats_a_round * drift_after, 0.01), xycoords=("data", "axes fraction"))
        axes.set(xlabel="Served chats", title=MEASURES[measure])
        axes.spines[["top", "right"]].set_visible(False)
    axes.legend(loc="center left", bbox_to_anchor=(1, 0.5), frameon=False)
    figure.savefig(path)
