"""Sorting what followed a step into branches, one for each kind of customer answer."""

from collections import Counter, defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass

import numpy as np

from ..encoders import Encoder
from ..language import (
    Language,
    Question,
    asking_sentence,
    only_asks,
    read_result,
    read_stance,
    wants_yes_or_no,
)
from .chats import Chat
from .samples import separation, spread_sample
from .scenario import END, PERSON, STRAY, Answer, Branch, Kind, Target
from .visits import Visit, is_repeated

MAX_OPENINGS = 30
CLEAR_LEAN = 1.0
PLAIN_STATEMENT = 0.6
SEPARATION = 3.5
"""Standard deviations by which two sets of answers must differ from shuffled ones."""

Related = Callable[[str, str], bool]
"""Whether agents ever went from one of two steps to the other."""


@dataclass
class _Group:
    visits: list[Visit]
    lean: float
    answer: Answer = "other"


def make_branch(answer: Answer, examples: list[str], moves: Sequence[tuple[str, str, Chat]]) -> Branch:
    """`moves` holds the step before this one, the step after it, and the chat that went so."""
    targets = [
        Target(
            step=step,
            count=count,
            after=Counter(before for before, after, _ in moves if after == step),
            openings=spread_sample((chat.opening for _, after, chat in moves if after == step), MAX_OPENINGS),
        )
        for step, count in Counter(after for _, after, _ in moves).most_common()
    ]
    return Branch(answer=answer, examples=examples, targets=targets)


def _are_separable(encoder: Encoder, first: Sequence[Visit], second: Sequence[Visit]) -> bool:
    """Whether the answers foretell which way the agent went."""
    answers = [spread_sample(visit.answer for visit in visits) for visits in (first, second)]
    return separation(encoder, *answers).deviations > SEPARATION


def _is_mixed(leans: Sequence[float]) -> bool:
    yes, no = sum(lean >= 1.5 for lean in leans), sum(lean <= -2.5 for lean in leans)
    return min(yes, no) >= max(2, 0.3 * (yes + no))


def _name_yes_and_no(groups: Sequence[_Group], related: Related) -> None:
    for group in groups:
        group.answer = "yes" if group.lean > 0 else "no"
    main = [
        group for group in groups if is_repeated(group.visits) and group.visits[0].next not in (PERSON, STRAY)
    ]
    if len({group.answer for group in main}) == 1:
        # Two separate ways on from a yes-or-no question are its yes and its no, though one is told obliquely.
        vague, clear = min(main, key=lambda g: abs(g.lean)), max(main, key=lambda g: abs(g.lean))
        apart = not related(vague.visits[0].next, clear.visits[0].next)
        if apart and abs(vague.lean) < CLEAR_LEAN and abs(clear.lean - vague.lean) > CLEAR_LEAN / 2:
            vague.answer = "no" if vague.answer == "yes" else "yes"


def _typical(leans: Sequence[float]) -> float:
    """Between the mean, which one stray answer can turn, and the median, which ignores how sure each is."""
    return float(np.mean(leans) + np.median(leans)) / 2


def _group_by_next(visits: Sequence[Visit], lean: dict[str, float]) -> list[_Group]:
    # One-off turns have nothing in common, so their answers are split by what they say.
    by_next = defaultdict(list)
    for visit in visits:
        by_next[visit.next, visit.next in (PERSON, STRAY, END) and lean[visit.answer] > 0].append(visit)
    groups = [
        _Group(group, _typical([lean[answer] for answer in dict.fromkeys(v.answer for v in group)]))
        for group in by_next.values()
    ]
    return sorted(groups, key=lambda group: -len(group.visits))


def _question_groups(
    language: Language, visits: Sequence[Visit], related: Related
) -> tuple[list[_Group], bool]:
    """The answers grouped by next step and named, and whether the question offers a choice."""
    wordings = [visit.turn.text for visit in [v for v in visits if not v.turn.is_prelude] or visits]
    question = Question.of(language, wordings)
    stances = {visit.answer: read_stance(language, question, visit.answer) for visit in visits}
    groups = _group_by_next(
        visits,
        # A statement that neither repeats nor denies the question is as often a no as a yes.
        {
            answer: stance.lean - PLAIN_STATEMENT * (1 - stance.echo) * (stance.lean > 0)
            for answer, stance in stances.items()
        },
    )
    if 2 * sum(wants_yes_or_no(language, wording) for wording in wordings) <= len(wordings):
        return groups, False
    main = [group for group in groups if is_repeated(group.visits)]
    offers_two = sum(language.has(asking_sentence(language, w) or "", "alternative") for w in wordings)
    if (
        len(main) > 1
        and 3 * offers_two > 2 * len(wordings)
        and np.mean([stance.stated != 0 for stance in stances.values()]) < 0.15
        and not min(group.lean for group in main) < -CLEAR_LEAN < CLEAR_LEAN / 2 < max(g.lean for g in main)
    ):
        return groups, True
    if not all(_is_mixed([stances[visit.answer].lean for visit in group.visits]) for group in main or groups):
        _name_yes_and_no(groups, related)
    return groups, False


def _advice_groups(language: Language, visits: Sequence[Visit]) -> list[_Group]:
    def lean(answer: str) -> float:
        result = read_result(language, answer)
        return (
            -1.0 if result == "unresolved" or (not result and language.has(answer, "negation", "no")) else 1.0
        )

    groups = _group_by_next([v for v in visits if v.next != END], {v.answer: lean(v.answer) for v in visits})
    # Advice that seldom ends a chat and draws no complaint is one part of a procedure.
    is_whole_fix = sum(visit.next == END for visit in visits) >= 0.2 * len(visits)
    for group in groups:
        group.answer = "no" if is_whole_fix or group.lean < 0.5 else "other"
    endings: list[tuple[str, Answer]] = [("resolved", "yes"), ("unresolved", "no")]
    for outcome, answer in endings:
        if ended := [visit for visit in visits if visit.next == END and visit.chat.outcome == outcome]:
            groups.append(_Group(ended, 0.0, answer))
    return groups


def find_branches(
    language: Language, encoder: Encoder, kind: Kind, visits: Sequence[Visit], related: Related
) -> list[tuple[Branch, list[Visit]]]:
    answered = [visit for visit in visits if visit.answer]
    is_choice = False
    if kind == "advise":
        groups = _advice_groups(language, answered)
    elif kind == "ask":
        answered = [visit for visit in answered if visit.next != END]
        groups, is_choice = _question_groups(language, answered, related) if answered else ([], False)
    else:
        groups = _group_by_next(answered, defaultdict(float))

    def belongs(group: _Group, other: _Group) -> bool:
        alike = group.answer == other.answer and not is_choice
        return alike and not _are_separable(encoder, group.visits, other.visits)

    merged: list[_Group] = []
    for group in groups:
        if home := next((other for other in merged if belongs(group, other)), None):
            home.visits += group.visits
        elif is_repeated(group.visits) or not is_choice:
            merged.append(group)
    return [
        (
            make_branch(
                group.answer,
                spread_sample(
                    visit.answer for visit in group.visits if not only_asks(visit.answer) or kind != "ask"
                ),
                [(visit.previous, visit.next, visit.chat) for visit in group.visits],
            ),
            group.visits,
        )
        for group in merged
    ]
