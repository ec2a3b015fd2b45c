"""From agents' messages to habits: the replies that recur, each screened for an operator's use."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence

from pydantic import BaseModel

from ...language import Language, normalise
from ...mining.merging import Floats
from ...mining.scenario import MIN_CHATS, wording_id
from ...mining.slots import SLOT
from ...mining.wording import MANY_CHATS
from ...screening import Screen, split_units
from ...screening.shapes import shape_concerns
from .grouping import group_lines
from .lines import Line
from .wording import Wording, chats_of, word_uses

MAX_HABITS = 800
MAX_VARIANTS = 40
NEVER_SUGGESTED = frozenset({"secret", "mask"})


class Habit(BaseModel):
    text: str | None
    """None if it may not be suggested. It still tells where a chat stands."""
    group: int
    """Habits of one group are wordings of one step."""
    variants: list[str]
    """Ids of its wordings, as a mined reply has them, by which the team's decisions find it."""
    uses: int
    """How many messages its group has."""
    fillers: dict[int, list[str]] = {}
    """For some of its gaps, values that may fill them if this chat has named them."""


def _split_templates(lines: Sequence[Line], rows: list[int]) -> Iterator[list[int]]:
    """Each much-used wording apart, as "no flights match" and "no hotels match" suit different chats."""
    by_frame = defaultdict(list)
    for row in rows:
        by_frame[lines[row].frame].append(row)
    main, *others = sorted(by_frame.values(), key=lambda copies: -len(copies))
    templates = [copies for copies in others if len(copies) >= max(MANY_CHATS, len(main) / 10)]
    apart = {row for copies in templates for row in copies}
    yield [row for row in rows if row not in apart]
    yield from templates


def _variants(lines: Sequence[Line]) -> list[str]:
    wordings = Counter(line.turn.text if line.turn else line.bare for line in lines)
    return [wording_id(text) for text, _ in wordings.most_common(MAX_VARIANTS)]


def _screened(language: Language, screen: Screen, texts: list[str], chats: list[int]) -> Iterator[str | None]:
    """A person may claim a deed or make an offer, but asks for no secret and signs no other's name."""
    units = {unit: SLOT.sub("it", unit) for text in texts for unit in split_units(text)}
    verdicts = dict(zip(units, screen.judge(list(units.values())), strict=True))
    for text, count in zip(texts, chats, strict=True):
        concerns = {verdicts[unit] for unit in split_units(text)}
        for unit in split_units(text):
            # In a sentence with gaps, or one that many chats share, the classifier's "personal" is mistaken.
            is_general = count >= MANY_CHATS or SLOT.search(unit)
            if {"personal", "mask"} & {*shape_concerns(units[unit]), None if is_general else verdicts[unit]}:
                text = text.replace(unit, "").strip()
        words = normalise(SLOT.sub("", text))
        is_padding = concerns == {"hold"} or not language.without(
            words, "acknowledgement", "filler", "wait", "greeting", "thanks"
        )
        is_mostly_gaps = len(SLOT.findall(text)) > len(words.split()) / 2
        yield None if concerns & NEVER_SUGGESTED or is_padding or is_mostly_gaps else text


def find_habits(
    language: Language, screen: Screen, lines: Sequence[Line], vectors: Floats, common: set[str]
) -> list[tuple[Habit, list[int]]]:
    """Each habit with the rows of its lines, the most used first."""
    groups = [rows for rows in group_lines(lines, vectors) if chats_of([lines[r] for r in rows]) >= MIN_CHATS]
    parts = [(number, part) for number, rows in enumerate(groups) for part in _split_templates(lines, rows)]
    parts = sorted(parts, key=lambda part: -len(part[1]))[:MAX_HABITS]
    members, everywhere = [[lines[row] for row in rows] for _, rows in parts], word_uses(lines)
    texts = [
        Wording(language, own, [lines[row] for row in groups[number]], everywhere, common).best(vectors[rows])
        for (number, rows), own in zip(parts, members, strict=True)
    ]
    screened = _screened(language, screen, texts, [chats_of(own) for own in members])
    return [
        (Habit(text=text, group=number, variants=_variants(own), uses=len(groups[number])), rows)
        for (number, rows), own, text in zip(parts, members, screened, strict=True)
    ]
