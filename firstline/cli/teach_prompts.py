"""The questions of `firstline teach`. Each lesson is saved before the next is asked."""

from dataclasses import replace

from firstline.desk import Desk
from firstline.dialogue import REASON_LABELS, ChatState, Decision, decide
from firstline.dialogue.details import hear
from firstline.dialogue.lessons import Afterwards
from firstline.errors import FirstlineError
from firstline.review import CurrentModel
from firstline.teaching.agenda import DAYS, Agenda, Problem, Stop
from firstline.teaching.options import SHOWN, Choices, choices_at
from firstline.teaching.points import Point, redacted
from firstline.teaching.teacher import (
    AFTERWARDS,
    Pick,
    Teacher,
    describe,
    guess_afterwards,
    holds_in_any_words,
    record_ratings,
)

from .terminal import ask, count, note, one_line, printable

KINDS = {"ask": "question", "advise": "fix", "aside": "side answer", "act": "action", "explain": "answer"}
MENU = "[Enter] leave it  [number] pick  [w] write  [h] hand off  [m] more  [q] quit > "
STOPS_SHOWN = 15


def _shown(text: str) -> str:
    return printable(one_line(text))


def _number(answer: str, most: int) -> int | None:
    """A typed number's place in a list."""
    return next((at for at in range(most) if answer == str(at + 1)), None)


def _list(choices: Choices, start: int, end: int | None) -> None:
    for number, option in list(enumerate(choices.options, 1))[start:end]:
        print(f"  {number:2}. {min(option.score, 1):4.0%}  {_shown(option.text)} ({KINDS[option.kind]})")


class Classroom:
    def __init__(self, current: CurrentModel, desk: Desk) -> None:
        self._current, self._desk = current, desk

    def play(self) -> None:
        note("Write as a customer would. /new starts another chat, and /stop ends this.")
        state = ChatState()
        while (text := ask("\nyou: ")) != "/stop":
            if text == "/new":
                state = ChatState()
                continue
            model = self._current.get()
            self._say(decision := decide(model, state, text))
            if text and not state.awaiting:
                point = Point(replace(state, model=model.id), redacted(model, hear(model, state, text).text))
                if self._teach(point):
                    self._say(decision := decide(self._current.get(), state, text))
            if (state := decision.state).handed_off or decision.call:
                print("-- A new chat starts.")
                state = ChatState()

    def go_through_handoffs(self) -> None:
        agenda = Agenda(self._desk.secret)
        while True:
            with self._desk.database.transaction(writes=False) as connection:
                recent = agenda.read(connection)
            problems = agenda.problems(self._current.reviewed(), recent)
            stops = [(problem, stop) for problem in problems for stop in problem.stops]
            stops = sorted(stops, key=lambda pair: -pair[1].customers)[:STOPS_SHOWN]
            if not stops:
                print(f"No handoff of the last {DAYS} days is left to teach.")
                return
            print("\nWhere the bot handed off")
            for number, (problem, stop) in enumerate(stops, 1):
                size = count(stop.customers, "customer")
                where = f"after “{stop.after}”" if stop.after else "at the opening"
                print(f"  {number:2}. {_shown(f'{problem.title}, {where}')} ({size})")
            while (at := _number(answer := ask("[number] teach it  [q] quit > "), len(stops))) is None:
                if answer.lower() in ("q", ""):
                    return
            self._take_up(*stops[at])

    def _take_up(self, problem: Problem, stop: Stop) -> None:
        example = stop.examples[0]
        print(f"\n{_shown(problem.title)}, chat #{example.point.chat_id}")
        for speaker, text in (
            ("bot", stop.after),
            ("customer", example.point.said),
            ("operator", example.answer),
        ):
            if text:
                print(f"{speaker}: {_shown(text)}")
        self._teach(example.point, example.answer)

    def _say(self, decision: Decision) -> None:
        for text in self._current.get().texts(decision):
            print(f"bot: {printable(text)}")
        if decision.handoff:
            print(f"-- Handoff. {REASON_LABELS[decision.handoff]}.")
        if decision.call:
            print(f"-- Here the bot would run {printable(decision.call.action)}.")

    def _teach(self, point: Point, operators_reply: str | None = None) -> bool:
        """Whether a lesson was made."""
        reviewed = self._current.reviewed()
        if (choices := choices_at(reviewed, point)).needs_person:
            return False
        _list(choices, 0, SHOWN)
        while pick := self._pick(point, choices, operators_reply):
            try:
                entry = Teacher(reviewed, self._desk.folder).teach(point, choices, pick)
            except FirstlineError as error:
                print(f"  {printable(str(error))}")
                continue
            with self._desk.database.transaction() as connection:
                record_ratings(connection, point, choices, pick, None)
            print(f"Taught as {entry.id}. {printable(', '.join(describe(entry)))}.")
            return True
        return False

    def _pick(self, point: Point, choices: Choices, operators_reply: str | None) -> Pick | None:
        menu = "[o] the operator's reply  " * bool(operators_reply) + MENU
        while answer := ask(menu).lower():
            if answer == "q":
                raise EOFError
            if answer == "m":
                _list(choices, SHOWN, None)
            elif answer == "h":
                return self._scoped(point, choices, Pick())
            elif (at := _number(answer, len(choices.options))) is not None:
                return self._scoped(point, choices, Pick(choices.options[at]))
            elif text := operators_reply if answer == "o" else answer == "w" and ask("  The reply > "):
                return self._scoped(point, choices, Pick(None, text, self._afterwards(point, text)))
        return None

    def _afterwards(self, point: Point, text: str) -> Afterwards:
        guess = guess_afterwards(self._current.get(), point, text)
        keys = {name[0]: name for name in AFTERWARDS}
        print(*(f"  [{key}] {AFTERWARDS[name]}" for key, name in keys.items()), sep="\n")
        while (answer := ask(f"  Which? Enter is {guess[0]} > ").lower()[:1] or guess[0]) not in keys:
            print(f"  Type one of: {', '.join(keys)}.")
        return keys[answer]

    def _scoped(self, point: Point, choices: Choices, pick: Pick) -> Pick:
        if choices.answer is None or holds_in_any_words(self._current.get(), point, choices, pick.option):
            return pick
        answer = ask(f"  For any {choices.answer} here, and not only for answers like this one? [y/N] > ")
        return replace(pick, any_words=answer.lower() in ("y", "yes"))
