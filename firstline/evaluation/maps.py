"""Laying out a scenario's graph.

Steps stand in one column, each under the step from which most agents came to it, so that no tangle can
make boxes overlap. The other ways between steps are arcs at the side.
"""

import textwrap
import unicodedata
from collections import Counter, defaultdict
from dataclasses import dataclass, field
from typing import Any

from ..dialogue.describe import describe_scenario
from ..mining.scenario import END, MIN_CHATS, START, Scenario

WIDTH, RIGHT = 760, 680
INDENT, MAX_DEPTH = 26, 9
GAP, PADDING, LINE, CHARACTER = 30, 12, 18, 6.7
MAX_LINES, MAX_ANSWER = 3, 44
MAX_STEPS, MAX_ARCS = 30, 14
ARC_LANES = 5


@dataclass(frozen=True)
class Edge:
    source: str
    target: str
    answer: str
    count: int


@dataclass(frozen=True)
class Box:
    x: int
    y: int
    lines: list[str]
    step: dict[str, Any] | None
    """As `firstline scenarios --json` describes it. None is the opening."""
    facts: str

    @property
    def width(self) -> int:
        return RIGHT - self.x

    @property
    def height(self) -> int:
        return 2 * PADDING + LINE * (len(self.lines) + 1)


@dataclass(frozen=True)
class Link:
    path: str
    label: str
    x: float
    y: float
    weight: float


@dataclass
class Map:
    boxes: list[Box] = field(default_factory=list)
    links: list[Link] = field(default_factory=list)
    arcs: list[Link] = field(default_factory=list)
    hidden_steps: int = 0
    width: int = WIDTH

    @property
    def height(self) -> int:
        return self.boxes[-1].y + self.boxes[-1].height + 2


def _wrap(text: str, pixels: float, lines: int) -> list[str]:
    is_wide = any(unicodedata.east_asian_width(character) == "W" for character in text)
    return textwrap.wrap(text, int(pixels / CHARACTER / (1 + is_wide)), max_lines=lines, placeholder=" …")


def _edges(scenario: Scenario, steps: dict[str, dict[str, Any]]) -> list[Edge]:
    """One for each pair of steps, the most travelled first."""
    answers: dict[tuple[str, str], Counter[str]] = defaultdict(Counter)
    for target in scenario.entry.targets:
        answers[START, target.step][""] += target.count
    for step in steps.values():
        for way in step["branches"]:
            answers[step["id"], way["step"]][way["answer"]] += way["count"]
    edges = [
        Edge(source, target, counts.most_common(1)[0][0], counts.total())
        for (source, target), counts in answers.items()
        if target in steps and target != source
    ]
    return sorted(edges, key=lambda edge: -edge.count)


def _spanning_tree(steps: list[str], edges: list[Edge]) -> dict[str, list[Edge]]:
    """Each step's children. A step that agents only reached from a rare one hangs from the opening."""
    children: dict[str, list[Edge]] = {START: []}
    while missing := [step for step in steps if step not in children]:
        onward = (edge for edge in edges if edge.source in children and edge.target in missing)
        edge = next(onward, Edge(START, missing[0], "", 0))
        children[edge.source].append(edge)
        children[edge.target] = []
    return children


def _facts(scenario: Scenario, step: dict[str, Any]) -> str:
    exits: Counter[bool] = Counter()
    for way in step["branches"]:
        if way["step"] not in scenario.steps:
            exits[way["step"] == END] += way["count"]
    judged: Counter[str] = Counter()
    for branch in scenario.steps[step["id"]].branches:
        judged[branch.answer] += branch.count
    tried = judged["yes"] + judged["no"] if step["kind"] == "advise" else 0
    facts = [
        f"{step['count']}×",
        step["action"] and f"runs {step['action']}",
        tried and f"worked {judged['yes'] / tried:.0%} ({judged['yes']} of {tried})",
        exits[True] and f"{exits[True]} ended here",
        exits[False] and f"{exits[False]} went off the map",
    ]
    return " · ".join(fact for fact in facts if fact)


def _label(edge: Edge) -> str:
    if not edge.count:
        return "after a rare step"
    answer = "" if edge.answer == "any" else "".join(_wrap(edge.answer, MAX_ANSWER * CHARACTER, 1))
    return " · ".join(filter(None, [answer, f"{edge.count}×"]))


def lay_out_map(scenario: Scenario) -> Map:
    described = sorted(describe_scenario(scenario)["steps"], key=lambda step: -step["count"])
    steps = {step["id"]: step for step in described[:MAX_STEPS]}
    edges = _edges(scenario, steps)
    children = _spanning_tree(list(steps), edges)
    chats = len(scenario.transcripts)
    opening = _wrap(f"“{scenario.entry.examples[0]}”", RIGHT - 2 * PADDING, MAX_LINES)
    boxes = {START: Box(1, 1, opening, None, f"{chats}×")}
    result = Map([boxes[START]], hidden_steps=len(described) - len(steps))

    def weight(edge: Edge) -> float:
        return round(1 + 2 * min(1, edge.count / chats), 1)

    def place_children(source: str, depth: int) -> None:
        parent, forks = boxes[source], len(children[source]) > 1
        depth = min(MAX_DEPTH, depth + forks)
        for edge in children[source]:
            step, x, y = steps[edge.target], 1 + depth * INDENT, result.height + GAP
            lines = _wrap(step["reply"], RIGHT - x - 2 * PADDING, MAX_LINES)
            boxes[edge.target] = Box(x, y, lines, step, _facts(scenario, step))
            result.boxes.append(boxes[edge.target])
            stem = parent.x + INDENT // 3
            end = f"V{y + 12}q0 8 8 8H{x - 1}" if x > parent.x else f"V{y - 1}"
            path = f"M{stem} {parent.y + parent.height}{end}"
            result.links.append(Link(path, _label(edge), x + 20, y - 8, weight(edge)))
            place_children(edge.target, depth)

    place_children(START, 0)
    others = [edge for edge in edges if edge not in children[edge.source] and edge.count >= MIN_CHATS]
    for number, edge in enumerate(others[:MAX_ARCS]):
        source, target, lane = boxes[edge.source], boxes[edge.target], number % ARC_LANES
        start, end, x = (
            source.y + source.height - 10 - 3 * lane,
            target.y + 12 + 3 * lane,
            RIGHT + 22 + 13 * lane,
        )
        turn = 8 if end > start else -8
        path = f"M{RIGHT} {start}H{x - 8}q8 0 8 {turn}V{end - turn}q0 {turn} -8 {turn}H{RIGHT + 1}"
        result.arcs.append(Link(path, _label(edge), x, start, weight(edge)))
    return result
