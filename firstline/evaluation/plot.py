"""Laying out the plot of coverage against error."""

from dataclasses import dataclass
from typing import Any

WIDTH, HEIGHT = 440, 300
LEFT, RIGHT, TOP, BOTTOM = 46, 420, 14, 256
TICKS = 5
STEPS = (0.005, 0.01, 0.02, 0.04, 0.05, 0.1, 0.2)
LABEL_ROOM = 34


@dataclass(frozen=True)
class Point:
    error_rate: float
    x: float
    finished: float
    """A height, as is `covered`, which adds the chats that the bot starts."""
    covered: float
    is_current: bool
    has_label: bool


@dataclass(frozen=True)
class Plot:
    points: list[Point]
    x_ticks: list[tuple[float, float]]
    """Each share with its place."""
    y_ticks: list[tuple[float, float]]
    interval: tuple[float, float]
    """Where the current setting's share of wrong chats may lie."""
    width: int = WIDTH
    height: int = HEIGHT


def lay_out_plot(figures: dict[str, Any]) -> Plot:
    wrong = figures["endings"]["wrong"]
    most = max(wrong["high"], *(point["endings"]["wrong"]["share"] for point in figures["curve"]))
    step = next(step for step in STEPS if step * TICKS >= most)

    def x(share: float) -> float:
        return round(LEFT + (RIGHT - LEFT) * share / (step * TICKS), 1)

    def y(share: float) -> float:
        return round(BOTTOM - (BOTTOM - TOP) * share, 1)

    points, labelled = [], [x(wrong["share"])]
    for point in figures["curve"]:
        shares = {ending: figure["share"] for ending, figure in point["endings"].items()}
        place, is_current = x(shares["wrong"]), point["error_rate"] == figures["error_rate"]
        has_room = all(abs(place - other) >= LABEL_ROOM for other in labelled)
        labelled += [place] * has_room
        heights = y(shares["finished"]), y(shares["finished"] + shares["started"])
        points.append(Point(point["error_rate"], place, *heights, is_current, is_current or has_room))
    return Plot(
        points,
        [(tick * step, x(tick * step)) for tick in range(TICKS + 1)],
        [(tick / TICKS, y(tick / TICKS)) for tick in range(TICKS + 1)],
        (x(wrong["low"]), x(wrong["high"])),
    )
